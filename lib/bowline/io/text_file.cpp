#include "bowline/io/text_file.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

#include "bowline/core/documents.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/io/binary_files.hpp"
#include "bowline/io/wording.hpp"

namespace bowline {

namespace {

constexpr std::size_t npos = std::string_view::npos;
/// How many bytes are decoded at a time: few enough to stay in the cache.
constexpr std::size_t piece_bytes = std::size_t{1} << 16;
/// How many of a file's opening bytes tell whether it is text.
constexpr std::size_t opening_bytes = 1024;

/// Reads past a byte order mark, and returns the encoding that it stands for, or "".
std::string take_byte_order_mark(ByteReader& bytes) {
  const std::string_view opening = bytes.peek(4).substr(0, 4);
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t length = 0;
  const char* name = ucnv_detectUnicodeSignature(opening.data(), opening.size(), &length, &status);
  // ICU also knows marks that ordinary text can start with, such as "+/v8" for UTF-7.
  const std::string encoding = name == nullptr ? "" : name;
  if (!encoding.starts_with("UTF-") || encoding == "UTF-7" || encoding == "UTF-EBCDIC") return "";
  bytes.skip(length);
  return encoding;
}

/// How many of the bytes are whole UTF-8 characters, before the first that is not.
std::size_t valid_length(std::string_view bytes) {
  for (std::size_t position = 0; position < bytes.size();) {
    const std::size_t start = position;
    UChar32 character = 0;
    U8_NEXT(bytes.data(), position, bytes.size(), character);
    if (character < 0) return start;
  }
  return bytes.size();
}

std::size_t count_lone_returns(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = text.find('\r'); at != npos; at = text.find('\r', at + 1)) {
    count += static_cast<std::size_t>(text.substr(at + 1, 1).find_first_of("\r\n") == npos);
  }
  return count;
}

}  // namespace

/// Turns the bytes of one encoding into UTF-8.
class TextReader::Decoder {
 public:
  /// What became of some bytes.
  struct Result {
    std::size_t used = 0;
    std::size_t written = 0;
    bool is_valid = true;  ///< If not, what was written is the text before the fault.
  };

  explicit Decoder(std::string encoding) : name(std::move(encoding)) {
    if (ucnv_compareNames(name.c_str(), "UTF-8") == 0) return;
    UErrorCode status = U_ZERO_ERROR;
    from_.adoptInstead(ucnv_open(name.c_str(), &status));
    to_.adoptInstead(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from_.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    if (U_FAILURE(status)) {
      throw UsageError(fmt::format(
          "unknown --encoding '{}'; common ones are utf-8, windows-1252, macintosh and utf-16le",
          name));
    }
    const UConverterType type = ucnv_getType(from_.getAlias());
    if (type == UCNV_UTF16 || type == UCNV_UTF32) {
      throw UsageError(fmt::format(
          "without a byte order mark, --encoding {0} must say which order: {0}le or {0}be", name));
    }
  }

  /// Whether it is UTF-8, UTF-16 or UTF-32.
  bool is_unicode() const { return from_.isNull() || ucnv_getMinCharSize(from_.getAlias()) > 1; }

  /// The most that so many bytes can turn into.
  std::size_t room_for(std::size_t bytes) const {
    return from_.isNull() ? bytes : 12 * bytes + sizeof pivot_;
  }

  Result decode(std::string_view bytes, bool is_last, char* text) {
    return from_.isNull() ? copy(bytes, is_last, text) : convert(bytes, is_last, text);
  }

  const std::string name;

 private:
  static Result copy(std::string_view bytes, bool is_last, char* text) {
    // The last character may go on in the next piece, so it waits for that.
    for (int left = U8_MAX_LENGTH; !is_last && left > 0; --left) {
      is_last = !U8_IS_TRAIL(bytes.back());
      bytes.remove_suffix(1);
    }
    const bool is_valid = is_valid_utf8(bytes);
    const std::size_t length = bytes.copy(text, is_valid ? bytes.size() : valid_length(bytes));
    return {length, length, is_valid};
  }

  Result convert(std::string_view bytes, bool is_last, char* text) {
    const char* source = bytes.data();
    char* target = text;
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, text + room_for(bytes.size()),
                   &source, source + bytes.size(), pivot_.data(), &pivot_source_, &pivot_target_,
                   pivot_.data() + pivot_.size(), /*reset=*/0, static_cast<UBool>(is_last),
                   &status);
    const bool is_valid = U_SUCCESS(status) != 0;
    // The text just before a fault is still in the pivot, and its lines count towards the place.
    if (!is_valid)
      target = std::fill_n(target, std::count(pivot_source_, pivot_target_, u'\n'), '\n');
    return {bytes.size(), static_cast<std::size_t>(target - text), is_valid};
  }

  icu::LocalUConverterPointer from_;
  icu::LocalUConverterPointer to_;
  std::array<UChar, 1024> pivot_ = {};
  UChar* pivot_source_ = pivot_.data();
  UChar* pivot_target_ = pivot_.data();
};

TextReader::TextReader(const std::string& path, const std::string& encoding)
    : TextReader(ByteReader(path), encoding) {}

TextReader::TextReader(ByteReader bytes, const std::string& encoding) : bytes_(std::move(bytes)) {
  refuse_known_binary(bytes_.name(), bytes_.peek(opening_bytes));
  std::string name = take_byte_order_mark(bytes_);
  if (name.empty()) name = encoding;
  decoder_ = std::make_unique<Decoder>(name.empty() ? "UTF-8" : name);
  const std::string_view opening = bytes_.peek(opening_bytes).substr(0, opening_bytes);
  const bool may_have_zeros = !name.empty() && decoder_->is_unicode();
  // One zero byte may be a stray, as scraped text has.
  if (!may_have_zeros && std::count(opening.begin(), opening.end(), '\0') > 1) {
    throw NotText(
        fmt::format("{} holds zero bytes, so it is a binary file or UTF-16; if it is text, name "
                    "its encoding, as in --encoding utf-16le or --encoding utf-8",
                    bytes_.name()));
  }
}

TextReader::TextReader(TextReader&& other) noexcept = default;
TextReader::~TextReader() = default;

std::optional<std::string_view> TextReader::next_line() {
  std::size_t length = window().find('\n');
  while (length == npos && fetch()) length = window().find('\n');
  if (window().empty()) return std::nullopt;
  std::string_view line = window().substr(0, length);
  start_ = std::min(start_ + line.size() + 1, end_);
  ++line_;
  while (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

bool TextReader::fetch() {
  const std::size_t before = window().size();
  if (before > max_document_bytes) throw too_large(place(line_));
  // Doubling keeps the work linear for a caller that looks through the whole window each time.
  const std::size_t goal = std::min(2 * before, max_document_bytes);
  while (window().size() <= goal && decode_piece()) {
  }
  return window().size() > before;
}

bool TextReader::decode_piece() {
  const std::string_view bytes = bytes_.peek(piece_bytes).substr(0, piece_bytes);
  if (bytes.empty() && std::exchange(has_ended_, true)) return false;
  make_room(decoder_->room_for(bytes.size()));
  const Decoder::Result result =
      decoder_->decode(bytes, bytes.size() < piece_bytes, text_.data() + end_);
  bytes_.skip(result.used);
  settle_line_ends(std::exchange(end_, end_ + result.written));
  if (result.is_valid) return true;
  if (lines_end_with_cr_.value_or(false) && window().ends_with('\r')) ++line_;
  skip(window().size());
  throw Error(fmt::format(
      "{}: the text is not valid {}; save the file as UTF-8, or name its encoding, as in "
      "--encoding {}",
      place(line_), decoder_->name, decoder_->name == "UTF-8" ? "windows-1252" : "utf-8"));
}

void TextReader::make_room(std::size_t bytes) {
  if (end_ + bytes + padding <= text_.size()) return;
  const std::string_view kept = window();
  const std::size_t needed = kept.size() + bytes + padding;
  if (needed <= text_.size()) {
    std::memmove(text_.data(), kept.data(), kept.size());
  } else {
    Buffer<char> larger(needed + kept.size());
    kept.copy(larger.data(), kept.size());
    text_.swap(larger);
  }
  start_ = 0;
  end_ = kept.size();
}

void TextReader::settle_line_ends(std::size_t from) {
  const std::string_view added(text_.data() + from, end_ - from);
  if (!lines_end_with_cr_) {
    if (const std::size_t returns = count_lone_returns(added); returns > 0) {
      lines_end_with_cr_ = std::cmp_greater(returns, std::count(added.begin(), added.end(), '\n'));
    } else if (added.find('\n') != npos) {
      lines_end_with_cr_ = false;
    }
  }
  if (!lines_end_with_cr_.value_or(false)) return;
  // A CR at the very end waits until it is known what follows it.
  for (std::size_t at = std::max(from, start_ + 1); at < end_; ++at) {
    if (text_[at - 1] == '\r' && text_[at] != '\n') text_[at - 1] = '\n';
  }
}

void TextReader::skip(std::size_t bytes) {
  const std::string_view skipped = window().substr(0, bytes);
  for (std::size_t at = skipped.find('\n'); at != npos; at = skipped.find('\n', at + 1)) ++line_;
  start_ += skipped.size();
}

std::string TextReader::place(std::uint64_t line) const { return place_in(bytes_.name(), line); }

std::string read_text_file(const std::string& path, const std::string& encoding) {
  TextReader reader(path, encoding);
  while (reader.fetch()) {
  }
  return std::string(reader.window());
}

}  // namespace bowline
