#include "bowline/core/buffer.hpp"

#include <sys/mman.h>

namespace bowline {
namespace {

constexpr std::size_t huge_page = std::size_t{1} << 21;
constexpr std::align_val_t cache_line{64};

bool is_large(std::size_t bytes) { return bytes >= huge_page / 2; }

std::size_t in_huge_pages(std::size_t bytes) { return (bytes + huge_page - 1) & ~(huge_page - 1); }

}  // namespace

void* allocate_block(std::size_t bytes) {
  if (!is_large(bytes)) return ::operator new(bytes, cache_line);
  // Mapped directly, so that freeing gives the memory back at once. Only an aligned range gets
  // huge pages: map a page too many, and trim both ends.
  const std::size_t size = in_huge_pages(bytes);
  void* mapped =
      mmap(nullptr, size + huge_page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapped == MAP_FAILED) throw std::bad_alloc();
  const auto address = reinterpret_cast<std::size_t>(mapped);
  const std::size_t before = in_huge_pages(address) - address;
  char* block = static_cast<char*>(mapped) + before;
  if (before > 0) munmap(mapped, before);
  munmap(block + size, huge_page - before);
  madvise(block, size, MADV_HUGEPAGE);
  return block;
}

void free_block(void* block, std::size_t bytes) noexcept {
  if (is_large(bytes)) {
    munmap(block, in_huge_pages(bytes));
  } else {
    ::operator delete(block, cache_line);
  }
}

}  // namespace bowline
