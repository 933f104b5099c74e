#include "text.hpp"

#include <fmt/core.h>

#include <sstream>

#include "bowline/report/markup.hpp"

namespace bowline::book {

Lines lines_of(std::string_view text) {
  std::istringstream stream{std::string(text)};
  Lines lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string joined(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!text.empty()) text += '\n';
    text += line;
  }
  return text.substr(0, text.find_last_not_of('\n') + 1);
}

std::string raw_block(std::string_view html) {
  std::string block = "\n@htmlonly[block]\n";
  for (const char byte : html) {
    // Doxygen's commands start with these two, and its comments with the third.
    const bool is_special = byte == '@' || byte == '\\' || byte == '*';
    block += is_special ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
  }
  return block + "\n@endhtmlonly\n\n";
}

std::string text_box(std::string_view style, std::string_view text) {
  return raw_block(fmt::format(R"(<pre class="{}">{}</pre>)", style, escape_markup(text)));
}

std::string listing(std::string_view code) {
  return fmt::format("\n@code{{.cpp}}\n{}\n@endcode\n\n", code);
}

}  // namespace bowline::book
