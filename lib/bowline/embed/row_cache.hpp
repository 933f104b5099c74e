#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/buffer.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// One thread's view of a table of vectors that several threads are changing.
///
/// A row that another core wrote last takes longer to fetch than to learn from. So the thread works
/// on its own copies of the first rows, which are the commonest words', and adds its changes to the
/// table after every few uses. With one thread, or over nine, it works on the table itself.
class RowCache {
 public:
  /// The other threads together hold back at most so many changes to a row. With many more, each
  /// would correct errors that the others had corrected already, and the vectors would be worse.
  static constexpr std::size_t unseen_changes = 64;

  /// @param table Rows of `stride` numbers, a multiple of 16. It must outlive the cache.
  /// @param most_copies No row after so many is copied.
  RowCache(std::span<float> table, std::size_t stride, std::size_t threads,
           std::size_t most_copies = SIZE_MAX);

  float* row(TermId word) { return (word < uses_.size() ? own_.data() : table_) + word * stride_; }
  /// Tells of a change to a row.
  void note_use(TermId word) {
    if (word < uses_.size() && ++uses_[word] == patience_) [[unlikely]] {
      publish_soon(word);
    }
  }
  /// Adds all the changes that the table does not have yet.
  void publish_all();

 private:
  void publish_soon(TermId word);
  void publish(TermId word);

  float* table_;
  std::size_t stride_;
  std::size_t patience_;
  std::vector<std::uint8_t> uses_;  // Of each copied row.
  Buffer<float> own_;
  Buffer<float> published_;  // Each copy as it last left the table.
  std::array<TermId, 4> waiting_ = {};
  std::size_t turn_ = 0;
};

}  // namespace bowline
