#pragma once

#include <span>
#include <vector>

namespace bowline {

/// A difference counts as real when luck alone would give it less often than this.
inline constexpr double significance_level = 0.05;

/// The range in which a true value lies, with 95% confidence.
struct Interval {
  double low = 0;
  double high = 1;
};

double mean(std::span<const double> scores);

/// Student's interval for the mean of scores that lie from 0 to 1.
Interval mean_interval(std::span<const double> scores);
/// Wilson's interval for the share of outcomes that are 1 and not 0.
Interval share_interval(std::span<const double> outcomes);

// These two compare two methods on the same items. Each gives the two-sided p-value: the chance of
// so large a difference if neither method is better.

/// The paired t-test.
double paired_t_test(std::span<const double> a, std::span<const double> b);
/// McNemar's exact test, for outcomes that are 0 or 1.
double mcnemar_test(std::span<const double> a, std::span<const double> b);

/// Holm's correction, in the same order. Many tests give luck many chances; with these p-values,
/// the chance of even one false alarm among them all stays at the significance level.
std::vector<double> holm_correction(std::span<const double> p_values);

}  // namespace bowline
