// Reads any bytes as a corpus. The first byte chooses the options.

#include <array>
#include <cstdint>
#include <set>
#include <vector>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/io/readers/row_parser.hpp"
#include "fuzz.hpp"

namespace {

using namespace bowline;
using fuzz::require;

ReadOptions options_from(std::uint8_t choice) {
  const std::array<ReadOptions, 8> columns = {{{},
                                               {.text = {"1"}},
                                               {.text = {"1"}, .label = "2"},
                                               {.text = {"2", "3"}, .id = "1", .header = true},
                                               {.text = {"text"}, .label = "label", .id = "id"},
                                               {.text = {"text", "3"}},
                                               {.text = {"1"}, .header = false},
                                               {.needs_labels = true, .header = false}}};
  ReadOptions options = columns[choice & 7];
  options.format = (choice & 0x18) == 0x18 ? InputFormat::json : InputFormat::table;
  if ((choice & 0x20) != 0) options.quote = (choice & 8) != 0 ? '"' : ReadOptions::none;
  if ((choice & 0xc0) == 0x40) options.delimiter = ',';
  if ((choice & 0xc0) == 0x80) options.encoding = "shift_jis";
  return options;
}

void check(const Documents& corpus) {
  require(corpus.ids.size() == corpus.size() && corpus.lines.size() == corpus.size(),
          "every document has an id and a line");
  require(corpus.labels.empty() || corpus.labels.size() == corpus.size(), "all labels or none");
  std::set<std::string_view> ids;
  for (const std::string_view id : corpus.ids) require(ids.insert(id).second, "ids are distinct");
  for (const Strings* list : {&corpus.texts, &corpus.ids, &corpus.labels}) {
    for (const std::string_view text : *list) require(is_valid_utf8(text), "text is UTF-8");
  }
}

/// Where a file happens to be cut into pieces must never change a row.
void check_cut(std::string_view text, std::size_t cut) {
  RowParser whole(',', '"');
  RowParser partial(',', '"');
  const auto length = whole.parse(text, /*is_all=*/true);
  const auto early = partial.parse(text.substr(0, cut), /*is_all=*/false);
  require(length && (!early || (early == length && partial.cells() == whole.cells())),
          "a row is given only once it is certain");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
  check_cut(bytes, data[0] % size);
  try {
    check(read_corpus({fuzz::file_with(bytes)}, options_from(data[0])));
  } catch (const Error& error) {
    require(is_valid_utf8(error.what()), "a message is UTF-8");
  }
  return 0;
}
