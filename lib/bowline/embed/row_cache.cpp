#include "bowline/embed/row_cache.hpp"

#include <algorithm>
#include <utility>

namespace bowline {
namespace {

/// With fewer uses than this between them, publishing costs more than the copies save.
constexpr std::size_t least_patience = 8;
constexpr std::size_t most_copied_numbers = std::size_t{1} << 22;

constexpr std::size_t line = 16;  // The floats in a cache line.

}  // namespace

RowCache::RowCache(std::span<float> table, std::size_t stride, std::size_t threads,
                   std::size_t most_copies)
    : table_(table.data()),
      stride_(stride),
      patience_(threads > 1 ? unseen_changes / (threads - 1) : 0) {
  if (patience_ < least_patience) return;
  uses_.resize(std::min({table.size() / stride, most_copied_numbers / stride, most_copies}));
  append_to(own_, table.first(uses_.size() * stride));
  append_to(published_, own_);
}

void RowCache::publish_all() {
  for (TermId word = 0; word < uses_.size(); ++word) publish(word);
}

/// Asks memory for this row, and publishes one that has had time to arrive.
void RowCache::publish_soon(TermId word) {
  uses_[word] = 0;
  for (std::size_t i = word * stride_; i < (word + 1) * stride_; i += line) {
    __builtin_prefetch(&table_[i], 1);
    __builtin_prefetch(&published_[i], 1);
  }
  publish(std::exchange(waiting_[turn_++ % waiting_.size()], word));
}

void RowCache::publish(TermId word) {
  for (std::size_t first = word * stride_; first < (word + 1) * stride_; first += line) {
    std::array<float, line> sum;
    for (std::size_t i = 0; i < line; ++i) {
      sum[i] = table_[first + i] + (own_[first + i] - published_[first + i]);
    }
    for (float* copy : {table_, own_.data(), published_.data()})
      std::ranges::copy(sum, copy + first);
  }
}

}  // namespace bowline
