#include "bowline/io/readers/messages.hpp"

#include <fmt/format.h>

#include "bowline/core/documents.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string place_in(std::string_view file, std::uint64_t line) {
  return fmt::format("{}, line {}", file, line);
}

Error cannot_read(std::string_view name, std::error_code why) {
  const bool is_missing = why == std::errc::no_such_file_or_directory;
  return Error(fmt::format("cannot read {}: {}{}", name, why.message(),
                           is_missing ? "; check the path" : ""));
}

void require_name_for_id(std::string_view path) {
  if (is_valid_utf8(path)) return;
  throw Error(
      fmt::format("the name {} is not valid UTF-8, so it cannot be an id; rename it", path));
}

Error too_large(std::string_view place) {
  return Error(
      fmt::format("{}: a document starts here that is larger than the limit of {} MiB; split it, "
                  "or close any quote or bracket that it leaves open",
                  place, max_document_bytes >> 20));
}

void LineTally::report(std::string_view file, const ReadOptions& options) {
  if (count_ == 0) return;
  options.note(fmt::format("{}: {} {} {}{} on line {}", file, deed_, count_, noun_,
                           count_ == 1 ? "," : "s, the first", first_line_));
  count_ = 0;
}

}  // namespace bowline
