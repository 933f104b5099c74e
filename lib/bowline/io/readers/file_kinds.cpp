#include "bowline/io/readers/file_kinds.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>

#include "bowline/io/text_file.hpp"

namespace bowline {

namespace {

using namespace std::string_view_literals;

struct BinaryKind {
  std::string_view signature;
  std::string_view extension;  ///< If it takes this too, to tell the kind.
  std::string_view what;
  std::string_view fix;
};

constexpr std::string_view zip = "PK\x03\x04";
constexpr std::string_view old_office = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";
constexpr std::string_view save_as_csv = "export the sheet with Save As, as CSV UTF-8";
constexpr std::string_view save_as_text = "export it with Save As, as plain text in UTF-8";
constexpr std::string_view unpack = "unpack it first, as only gzip is read directly";

constexpr std::array kinds = std::to_array<BinaryKind>({
    {zip, ".xlsx", "an Excel workbook", save_as_csv},
    {zip, ".ods", "an OpenDocument spreadsheet", save_as_csv},
    {zip, ".docx", "a Word document", save_as_text},
    {zip, ".odt", "an OpenDocument text", save_as_text},
    {zip, ".npz", "a SciPy matrix", "give the documents themselves here"},
    {zip, "", "a zip archive or an office file", "unpack it, or export it as CSV or plain text"},
    {old_office, ".doc", "a Word document", save_as_text},
    {old_office, "", "an Excel workbook or another office file", save_as_csv},
    {"%PDF-1.", "", "a PDF file", "export its text, for instance with pdftotext"},
    {"%PDF-2.", "", "a PDF file", "export its text, for instance with pdftotext"},
    {"{\\rtf1", "", "a Rich Text document", save_as_text},
    {"\x93NUMPY", "", "a NumPy array", "give the documents themselves here"},
    {"PAR1\x15", "", "a Parquet file", "export it as CSV or JSON Lines"},
    {"SQLite format 3\0"sv, "", "an SQLite database", "export a table as CSV"},
    {"BZh", ".bz2", "a bzip2 file", unpack},
    {"\xfd\x37zXZ", "", "an xz file", unpack},
    {"\x28\xb5\x2f\xfd", "", "a Zstandard file", unpack},
    {"\x89PNG", "", "a PNG image", "extract any text in it with an OCR program"},
    {"\xff\xd8\xff", "", "a JPEG image", "extract any text in it with an OCR program"},
    {"\x89\x42OWLINE", "", "a file that Bowline saved", "--help shows where such a file goes"},
});

}  // namespace

std::string inner_extension(const std::string& path) {
  std::filesystem::path name = boost::to_lower_copy(path, std::locale::classic());
  if (name.extension() == ".gz") name.replace_extension();
  return name.extension();
}

void refuse_known_binary(const std::string& name, std::string_view opening) {
  for (const BinaryKind& kind : kinds) {
    if (opening.starts_with(kind.signature) &&
        (kind.extension.empty() || kind.extension == inner_extension(name))) {
      throw NotText(fmt::format("{} is {}, not plain text; {}", name, kind.what, kind.fix));
    }
  }
}

}  // namespace bowline
