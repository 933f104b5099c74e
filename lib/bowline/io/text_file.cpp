#include "bowline/io/text_file.hpp"

#include <fmt/format.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <cstring>
#include <utility>

#include "bowline/core/documents.hpp"
#include "bowline/io/readers/decoder.hpp"
#include "bowline/io/readers/file_kinds.hpp"
#include "bowline/io/readers/messages.hpp"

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
  std::string encoding = name == nullptr ? "" : name;
  if (!encoding.starts_with("UTF-") || encoding == "UTF-7" || encoding == "UTF-EBCDIC") return "";
  bytes.skip(length);
  return encoding;
}

std::size_t count_lone_returns(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = text.find('\r'); at != npos; at = text.find('\r', at + 1)) {
    count += static_cast<std::size_t>(text.substr(at + 1, 1).find_first_of("\r\n") == npos);
  }
  return count;
}

}  // namespace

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
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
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

std::string_view TextReader::fetch_all() {
  while (fetch()) {
  }
  return window();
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
      place(line_), decoder_->name(), decoder_->name() == "UTF-8" ? "windows-1252" : "utf-8"));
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
  return std::string(TextReader(path, encoding).fetch_all());
}

}  // namespace bowline
