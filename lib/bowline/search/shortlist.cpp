#include "bowline/search/shortlist.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace bowline {
namespace {

/// Adding an offset, and rounding a key to a float, each err by a share of the key itself.
constexpr double relative_error = 0x1p-21;

/// Moves the values that pass to the front, without a branch, and returns how many they are.
template <class Test>
std::size_t move_to_front(std::span<float> values, Test passes) {
  std::size_t count = 0;
  for (float& place : values) {
    const float value = place;
    place = values[count];
    values[count] = value;
    count += static_cast<std::size_t>(passes(value));
  }
  return count;
}

/// The value that has `rank` others before it in falling order. This is `std::nth_element`
/// without its branches, which are unpredictable and would take a third of a search's time.
float nth_largest(std::span<float> values, std::size_t rank) {
  for (int round = 0; round < 64; ++round) {
    const auto [low, high] = std::minmax(values.front(), values.back());
    const float pivot = std::clamp(values[values.size() / 2], low, high);
    const std::size_t above = move_to_front(values, [=](float value) { return value > pivot; });
    if (rank < above) {
      values = values.first(above);
      continue;
    }
    const std::size_t done =
        above + move_to_front(values.subspan(above), [=](float value) { return value == pivot; });
    if (rank < done) return pivot;
    values = values.subspan(done);
    rank -= done;
  }
  // Only an order that defeats the choice of pivot gets this far.
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(rank);
  std::nth_element(values.begin(), nth, values.end(), std::greater());
  return *nth;
}

}  // namespace

void Shortlist::start(Goal goal, Doubt doubt) {
  goal_ = goal;
  doubt_ = doubt;
  size_ = 0;
  settled_size_ = 0;
  raise_floor(goal.floor);
}

void Shortlist::raise_floor(double floor) {
  goal_.floor = std::max(goal_.floor, floor);
  const double bar =
      goal_.floor - doubt_.missing - doubt_.error - relative_error * std::abs(goal_.floor);
  bar_ = static_cast<float>(std::clamp(bar, -10 * max_reach, 10 * max_reach));
}

void Shortlist::keep_from(std::span<const Candidate> candidates) {
  std::size_t size = size_;
  const float bar = bar_;
  for (const Candidate candidate : candidates) {
    candidates_[size] = candidate;
    size += static_cast<std::size_t>(candidate.estimate >= bar);
  }
  size_ = size;
}

void Shortlist::offer(std::span<const Candidate> candidates) {
  if (candidates_.size() < size_ + candidates.size()) {
    candidates_.resize(2 * (size_ + candidates.size()));
  }
  keep_from(candidates);
  // Waiting for the list to double keeps the work linear, even when ties stop it from shrinking.
  if (size_ / 2 >= std::max(goal_.top, settled_size_)) settle();
}

std::span<const Candidate> Shortlist::settle() {
  if (size_ >= goal_.top && size_ != settled_size_) {
    estimates_.resize(size_);
    for (std::size_t i = 0; i < size_; ++i) estimates_[i] = candidates_[i].estimate;
    const double last = nth_largest(estimates_, goal_.top - 1);
    raise_floor(last - doubt_.error - relative_error * std::abs(last));
    keep_from(std::span(candidates_).first(std::exchange(size_, 0)));
    settled_size_ = size_;
  }
  return std::span(candidates_).first(size_);
}

}  // namespace bowline
