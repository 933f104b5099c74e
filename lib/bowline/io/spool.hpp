#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "bowline/io/output_file.hpp"
#include "bowline/io/temporary_file.hpp"

namespace bowline {

/// Bytes that must wait their turn in an output, as when its header states their number. All but
/// the last few wait on the output's own disk, since the usual temporary folder may be memory.
class Spool {
 public:
  explicit Spool(const OutputFile& destination);

  void write(std::string_view bytes);
  std::uint64_t size() const { return stored_ + buffer_.size(); }
  /// Hands over the bytes in order, in pieces that split no array of 8-byte numbers.
  void replay(const std::function<void(std::string_view)>& receive) const;

 private:
  Error failure(int code) const;

  std::string folder_;
  std::optional<TemporaryFile> file_;
  std::uint64_t stored_ = 0;
  std::string buffer_;
};

}  // namespace bowline
