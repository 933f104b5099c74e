#pragma once

#include <string>
#include <string_view>

namespace bowline {

/// A name's extension in lower case, before any .gz: ".csv" for "Sales.CSV.gz".
std::string inner_extension(const std::string& path);

/// Throws NotText, which says what the file is and how to get its text, if its opening bytes are
/// those of a spreadsheet, a PDF or another well-known kind of file.
void refuse_known_binary(const std::string& name, std::string_view opening);

}  // namespace bowline
