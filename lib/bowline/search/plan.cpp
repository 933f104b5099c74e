#include "bowline/search/plan.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace bowline {
namespace {

// These trade postings read against documents examined. They change the speed, never the hits.

/// What is left out may be worth this share of the threshold.
constexpr double share_left_out = 0.6;
/// What is looked up should be worth at most this share of the floor.
constexpr double share_looked_up = 0.6;
/// At most one document in so many counts as an outlier of a common term.
constexpr std::size_t documents_per_outlier = 256;

}  // namespace

Terrain::Terrain(MatrixView rows, const IndexView& saved, Measure direction)
    : documents(rows), index(saved), measure(direction), common(saved.postings) {
  if (index.offsets.empty()) return;
  offsets.resize(common.column_size(), 0);
  std::copy(index.offsets.begin(), index.offsets.end(), offsets.begin());

  // An empty document is in no posting list, and its offset would only loosen the bounds.
  const auto highest = std::find_if(index.by_offset.begin(), index.by_offset.end(), [&](auto id) {
    return documents.row(id).size() > 0 || measure == Measure::similarity;
  });
  if (highest == index.by_offset.end()) return;
  highest_offset = index.offsets[*highest];
  lowest_offset = index.offsets[index.by_offset.back()];
}

bool Plan::make(const Terrain& terrain, Vector query, Goal wanted) {
  goal = wanted;
  walks.clear();
  lookups.clear();
  terms_.clear();
  for (std::size_t i = 0; i < query.size(); ++i) {
    const Vector list = terrain.index.postings.row(query.terms[i]);
    if (list.size() > 0) terms_.push_back({query.terms[i], query.weights[i], list});
  }

  double reach = 0;
  double assured = 0;  // At least `top` documents get this much from one term alone.
  bool can_be_negative = false;
  for (const QueryTerm& term : terms_) {
    const double first = term.contribution(0);
    const double last = term.contribution(term.list.size() - 1);
    reach += std::max(std::abs(first), std::abs(last));
    can_be_negative = can_be_negative || term.weight < 0 || term.list.weights.back() < 0;
    if (term.list.size() >= goal.top) assured = std::max(assured, term.contribution(goal.top - 1));
  }
  if (!(reach + std::abs(terrain.lowest_offset) + std::abs(terrain.highest_offset) < max_reach)) {
    return false;
  }
  std::sort(terms_.begin(), terms_.end(),
            [](const QueryTerm& a, const QueryTerm& b) { return a.list.size() < b.list.size(); });
  doubt = {.error = rounding_error(2 * terms_.size(), reach)};
  if (terrain.measure == Measure::distance) doubt.error += distance_error(query);
  unwalked = terrain.highest_offset;

  if (!can_be_negative && assured > 0) {
    goal.floor = std::max(goal.floor, assured + terrain.lowest_offset - doubt.error);
  }
  // A similarity must tell a document that shares a term from one that does not. Columns can do
  // that only if a hit needs clearly more than a dot product of 0.
  const double clearly = 1e-3 * (reach + std::abs(terrain.highest_offset)) + 4 * doubt.error;
  const bool needs_dot = goal.floor > terrain.highest_offset + clearly;
  if (!can_be_negative && (needs_dot || terrain.measure == Measure::distance)) {
    prune(terrain, needs_dot && wanted.floor == goal.floor);
  } else {
    walk(terms_);
  }
  return true;
}

void Plan::prune(const Terrain& terrain, bool has_threshold) {
  const std::span<const QueryTerm> terms = terms_;
  const std::size_t rare = std::count_if(terms.begin(), terms.end(), [&](const QueryTerm& term) {
    return !terrain.common.is_common(term.list.size());
  });
  const std::size_t walked = has_threshold ? leave_out(terrain, rare) : rare;
  walk(terms.first(walked));
  const double looked_up = look_up(terrain, terms.subspan(rare));

  double squares = 0;
  for (const QueryTerm& term : terms.subspan(walked)) squares += double{term.weight} * term.weight;
  unwalked += std::min(looked_up + doubt.missing, std::sqrt(squares) * terrain.index.longest);
}

/// Returns how many of the rare terms remain to be walked.
std::size_t Plan::leave_out(const Terrain& terrain, std::size_t rare) {
  // Some terms can add no more than the sum of their largest contributions, nor more than the
  // length of their part of the query times that of the longest document (Cauchy-Schwarz).
  struct Bound {
    double sum = 0;
    double squares = 0;

    void add(const QueryTerm& term) {
      sum += term.contribution(0);
      squares += double{term.weight} * term.weight;
    }
    double value(double longest) const { return std::min(sum, std::sqrt(squares) * longest); }
  };

  const double room = share_left_out * (goal.floor - terrain.highest_offset);
  Bound not_walked;
  Bound left_out;
  for (const QueryTerm& term : std::span(terms_).subspan(rare)) not_walked.add(term);
  for (; rare > 0; --rare) {
    not_walked.add(terms_[rare - 1]);
    if (not_walked.value(terrain.index.longest) > room) break;
    left_out.add(terms_[rare - 1]);
  }
  doubt.missing = left_out.value(terrain.index.longest);
  return rare;
}

/// Returns the most that the lookups can add.
double Plan::look_up(const Terrain& terrain, std::span<const QueryTerm> common) {
  const auto most_beyond = [&](std::size_t depth) {
    double sum = 0;
    for (const QueryTerm& term : common) sum += term.contribution(depth);
    return sum;
  };
  const double room = share_looked_up * (goal.floor - terrain.highest_offset);
  std::size_t depth = 0;
  for (std::size_t next = 8; next <= terrain.index.postings.columns / documents_per_outlier;
       next *= 2) {
    if (doubt.missing > 0 || room <= 0 || most_beyond(depth) <= room) break;
    depth = next;
  }

  for (const QueryTerm& term : common) {
    const WeightColumn column = terrain.common.column(term.id);
    const float most = term.weight * term.list.weights[depth];
    lookups.push_back({column.steps, term.weight * column.step, most});
    doubt.error += 0.51 * lookups.back().step;
    if (depth > 0)
      walks.push_back({term.list.terms.first(depth), term.list.weights, term.weight, -most});
  }
  std::sort(lookups.begin(), lookups.end(), [](auto& a, auto& b) { return a.most > b.most; });
  float most_after = 0;
  for (ColumnShare& share : std::views::reverse(lookups)) {
    share.most_after = most_after;
    most_after += share.most;
  }
  return most_after;
}

void Plan::walk(std::span<const QueryTerm> terms) {
  for (const QueryTerm& term : terms) {
    walks.push_back({term.list.terms, term.list.weights, term.weight, 0});
  }
}

}  // namespace bowline
