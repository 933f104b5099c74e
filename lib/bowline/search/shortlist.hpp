#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "bowline/search/scan.hpp"

namespace bowline {

/// What a search is after, in terms of keys (see IndexView).
struct Goal {
  std::size_t top = 1;  ///< At least 1.
  double floor = 0;     ///< No hit has a lower key. It may be minus infinity.
};

/// How far an estimate of a key may be from the truth.
struct Doubt {
  double error = 0;    ///< Either way, from rounding.
  double missing = 0;  ///< The most that the terms which were left out could add.
};

/// A document and an estimate of its key.
struct Candidate {
  DocumentId document = 0;
  float estimate = 0;
};

/// Keeps each candidate that could be among the best, allowing for the doubt in its estimate.
/// The better the candidates so far, the higher the bar for the next ones.
class Shortlist {
 public:
  /// Empties the list, and keeps its memory.
  void start(Goal goal, Doubt doubt);

  /// No hit has a lower key.
  double floor() const { return goal_.floor; }
  /// No hit has a lower estimate.
  float bar() const { return bar_; }

  /// Offers candidates that are not on the list yet.
  void offer(std::span<const Candidate> candidates);
  /// Raises the bar as far as the candidates allow, and returns those that clear it.
  std::span<const Candidate> settle();

 private:
  void raise_floor(double floor);
  void keep_from(std::span<const Candidate> candidates);

  Goal goal_;
  Doubt doubt_;
  float bar_ = 0;
  std::size_t size_ = 0;
  std::size_t settled_size_ = 0;
  std::vector<Candidate> candidates_;  // The first `size_` count.
  std::vector<float> estimates_;
};

/// A bound on the rounding error of a sum of so many floats, whose magnitudes add up to `reach`.
inline double rounding_error(std::size_t count, double reach) {
  return static_cast<double>(count + 8) * (0x1p-23 * reach + 1e-36);
}

/// A distance includes the query's own length, so keys this close may get scores in either order.
inline double distance_error(Vector query) { return 1e-13 * squared_norm(query); }

/// Sums that could reach this size are too near to overflowing a float.
inline constexpr double max_reach = 1e30;

}  // namespace bowline
