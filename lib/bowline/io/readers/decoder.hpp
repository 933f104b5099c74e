#pragma once

#include <unicode/ucnv.h>

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

namespace bowline {

/// Turns the bytes of one encoding into valid UTF-8, a piece at a time.
class Decoder {
 public:
  /// What became of some bytes.
  struct Result {
    std::size_t used = 0;
    std::size_t written = 0;
    bool is_valid = true;  ///< If not, what was written has the lines before the fault.
  };

  /// Throws UsageError unless ICU knows the encoding, and its name gives the order of its bytes.
  explicit Decoder(std::string encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;

  const std::string& name() const { return name_; }
  /// Whether it is UTF-8, UTF-16 or UTF-32.
  bool is_unicode() const { return from_.isNull() || ucnv_getMinCharSize(from_.getAlias()) > 1; }
  /// The most that so many bytes can turn into.
  std::size_t room_for(std::size_t bytes) const {
    return from_.isNull() ? bytes : (12 * bytes) + sizeof pivot_;
  }
  /// Writes to `text`, which has that much room. The bytes that it does not use must come again.
  Result decode(std::string_view bytes, bool is_last, char* text);

 private:
  std::string name_;
  icu::LocalUConverterPointer from_;  // Null for UTF-8, which only needs checking.
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_ = {};
  UChar* pivot_source_ = pivot_.data();
  UChar* pivot_target_ = pivot_.data();
};

}  // namespace bowline
