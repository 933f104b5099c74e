#include "bowline/core/strings.hpp"

#include "bowline/core/error.hpp"

namespace bowline {

Strings::Strings(std::span<const std::uint64_t> ends, std::string_view bytes) {
  if (!std::is_sorted(ends.begin(), ends.end()) ||
      (ends.empty() ? 0 : ends.back()) != bytes.size()) {
    throw Error("a list of strings does not fit its bytes");
  }
  grow(bytes.size());
  std::copy(bytes.begin(), bytes.end(), bytes_.data());
  ends_.assign(ends.begin(), ends.end());
}

void Strings::reserve(std::size_t strings, std::size_t bytes) {
  ends_.reserve(strings);
  if (bytes + padding > bytes_.size()) grow(bytes);
}

void Strings::grow(std::size_t bytes) {
  Buffer<char> larger(std::max(bytes + padding, 2 * bytes_.size()));
  const std::string_view kept = this->bytes();
  std::copy(kept.begin(), kept.end(), larger.data());
  bytes_ = std::move(larger);
}

}  // namespace bowline
