#include "bowline/evaluate/significance.hpp"

#include <algorithm>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace bowline {
namespace {

// Boost's long double code fills tables as the program starts, which every command would pay for.
using Policy = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using StudentsT = boost::math::students_t_distribution<double, Policy>;
using Binomial = boost::math::binomial_distribution<double, Policy>;

/// The distribution of the mean of these scores, in standard errors. It needs two or more.
StudentsT distribution_of_mean(std::span<const double> scores) {
  return {static_cast<double>(scores.size() - 1)};
}

double standard_error(std::span<const double> scores) {
  const double centre = mean(scores);
  double squares = 0;
  for (const double score : scores) squares += (score - centre) * (score - centre);
  const auto n = static_cast<double>(scores.size());
  return std::sqrt(squares / (n - 1) / n);
}

Interval around(double centre, double margin) {
  return {std::max(0.0, centre - margin), std::min(1.0, centre + margin)};
}

}  // namespace

double mean(std::span<const double> scores) {
  if (scores.empty()) return 0;
  return std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
}

Interval mean_interval(std::span<const double> scores) {
  // Equal scores would give an interval of no width, however few they are. Wilson's allows for
  // the widest spread that scores with this mean could have.
  if (scores.size() < 2 || standard_error(scores) < 1e-12) return share_interval(scores);
  const double t = quantile(distribution_of_mean(scores), 1 - significance_level / 2);
  return around(mean(scores), t * standard_error(scores));
}

Interval share_interval(std::span<const double> outcomes) {
  if (outcomes.empty()) return {};
  constexpr double z = 1.959963984540054;  // 95% of a normal distribution is within this.
  const auto n = static_cast<double>(outcomes.size());
  const double share = mean(outcomes);
  return around((n * share + z * z / 2) / (n + z * z),
                z * std::sqrt(n * share * (1 - share) + z * z / 4) / (n + z * z));
}

double paired_t_test(std::span<const double> a, std::span<const double> b) {
  std::vector<double> differences(a.size());
  for (std::size_t i = 0; i < a.size(); ++i) differences[i] = a[i] - b[i];
  const double difference = std::abs(mean(differences));
  if (differences.size() < 2 || difference == 0) return 1;
  const double error = standard_error(differences);
  // If all differences are the same, t is infinite however few they are. Then only their signs say
  // anything, and each is a toss of a coin.
  if (error < 1e-12 * difference) return std::pow(0.5, static_cast<double>(a.size() - 1));
  return 2 * cdf(distribution_of_mean(differences), -difference / error);
}

double mcnemar_test(std::span<const double> a, std::span<const double> b) {
  double only_a = 0;
  double only_b = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (a[i] > b[i]) ++only_a;
    if (b[i] > a[i]) ++only_b;
  }
  if (only_a == only_b) return 1;
  return std::min(1.0, 2 * cdf(Binomial(only_a + only_b, 0.5), std::min(only_a, only_b)));
}

std::vector<double> holm_correction(std::span<const double> p_values) {
  std::vector<std::size_t> ascending(p_values.size());
  std::iota(ascending.begin(), ascending.end(), std::size_t{0});
  std::sort(ascending.begin(), ascending.end(),
            [&](std::size_t a, std::size_t b) { return p_values[a] < p_values[b]; });
  std::vector<double> corrected(p_values.size());
  double highest = 0;
  auto tests_left = static_cast<double>(p_values.size());
  for (const std::size_t test : ascending) {
    highest = std::max(highest, std::min(1.0, p_values[test] * tests_left--));
    corrected[test] = highest;
  }
  return corrected;
}

}  // namespace bowline
