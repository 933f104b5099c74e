#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <vector>

namespace bowline {

/// Memory for Buffer. Large blocks come in huge pages, which spares most of their page faults.
void* allocate_block(std::size_t bytes);
/// Frees what allocate_block() returned for the same size.
void free_block(void* block, std::size_t bytes) noexcept;

/// The allocator of Buffer.
template <class T>
struct BufferAllocator {
  using value_type = T;

  BufferAllocator() = default;
  template <class Other>
  explicit BufferAllocator(const BufferAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) { return static_cast<T*>(allocate_block(count * sizeof(T))); }
  void deallocate(T* block, std::size_t count) noexcept { free_block(block, count * sizeof(T)); }
  void construct(T* place) { ::new (static_cast<void*>(place)) T; }
  bool operator==(const BufferAllocator&) const = default;
};

/// A std::vector for large arrays, aligned to a cache line.
/// `resize(n)` leaves new numbers unset; `resize(n, 0)` clears them.
template <class T>
using Buffer = std::vector<T, BufferAllocator<T>>;

/// Adds the numbers of a contiguous range to the end. With an allocator of its own, std::vector
/// would copy them, and move its old ones, one at a time.
template <class T, class Range>
void append_to(Buffer<T>& buffer, const Range& numbers) {
  const std::size_t size = buffer.size();
  if (size + numbers.size() > buffer.capacity()) {
    Buffer<T> larger;
    // Room that is never touched costs nothing, so a modest buffer can afford long strides.
    const std::size_t growth = size < std::size_t{1} << 22 ? 4 : 2;
    larger.reserve(std::max(size + numbers.size(), growth * size));
    larger.resize(size);
    std::copy(buffer.begin(), buffer.end(), larger.begin());
    buffer = std::move(larger);
  }
  buffer.resize(size + numbers.size());
  std::copy(numbers.begin(), numbers.end(), buffer.data() + size);
}

}  // namespace bowline
