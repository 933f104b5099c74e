#include "page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <optional>
#include <regex>
#include <sstream>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/io/text_file.hpp"
#include "plugin_reference.hpp"

namespace bowline::book {
namespace {

/// The rest of a line that starts with `prefix`.
std::optional<std::string> after(std::string_view prefix, const std::string& line) {
  if (!line.starts_with(prefix)) return std::nullopt;
  return line.substr(prefix.size());
}

/// The text with each run of white space as one space.
std::string squeezed(const std::string& text) {
  std::istringstream stream(text);
  std::string words;
  for (std::string word; stream >> word;) words += ' ' + word;
  return words.empty() ? words : words.substr(1);
}

/// A heading's anchor, as GitHub makes it, so that one link serves there and here.
std::string anchor_of(std::string_view heading) {
  std::string anchor;
  for (const unsigned char byte : trim(heading)) {
    if (byte == ' ' || byte == '-') anchor += '-';
    if (std::isalnum(byte) != 0 || byte == '_') anchor += static_cast<char>(std::tolower(byte));
  }
  return anchor;
}

/// Doxygen reads quotes and commands even between backticks, so it is not shown those.
std::string code_span(const std::string& code) {
  if (code.find_first_of("'\"\\@%") == std::string::npos) return '`' + code + '`';
  std::string html;
  for (const char byte : code) {
    const bool is_plain = std::ispunct(static_cast<unsigned char>(byte)) == 0;
    html += is_plain ? std::string(1, byte) : fmt::format("&#{};", int{byte});
  }
  return "@htmlonly<code>" + html + "</code>@endhtmlonly";
}

/// Doxygen would show the backticks in a link's text, and the book has no copy of a source file.
std::string with_plain_links(const std::string& line) {
  static const std::regex to_source(
      R"(\[([^\]]+)\]\((?![\w-]+\.md\b)[\w./-]*[./][\w-]*(#[\w-]+)?\))");
  static const std::regex with_code(R"(\[([^\]`]*)`([^`]+)`([^\]`]*)\]\()");
  return std::regex_replace(std::regex_replace(line, to_source, "$1"), with_code, "[$1$2$3](");
}

}  // namespace

Page::Page(std::string id, std::vector<std::string> contents, const std::filesystem::path& scratch)
    : id_(std::move(id)), contents_(std::move(contents)), shell_(scratch) {}

void Page::add_prose(const Lines& lines) {
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const auto language = after("```", *line);
    if (!language) {
      add_line(*line);
      continue;
    }
    const auto end = std::find(line + 1, lines.end(), "```");
    if (end == lines.end()) throw Error("a block that starts with " + *line + " never ends");
    add_fenced(*language, Lines(line + 1, end));
    line = end;
  }
}

void Page::add_figure(std::string_view name) { add_picture(fmt::format("figures/{}.svg", name)); }

void Page::add_picture(const std::filesystem::path& file) {
  const std::string picture = read_text_file(shell_.folder() / file);
  add(raw_block(R"(<div class="figure">)" + picture + "</div>"));
}

std::string Page::finish() {
  end_answer();
  const auto here = std::find(contents_.begin(), contents_.end(), id_);
  add("\n<div class=\"turn\">");
  const auto link = [&](std::string_view style, const std::string& page) {
    // Doxygen has one name for declaring the front page, and another for linking to it.
    add(fmt::format(R"(<span class="{}">@ref {} </span>)", style,
                    page == "mainpage" ? "index" : page));
  };
  if (here != contents_.begin()) link("previous", here[-1]);
  if (here + 1 != contents_.end()) link("next", here[1]);
  add("</div>\n");
  return text_;
}

void Page::add_line(const std::string& line) {
  static const std::regex image(R"(!\[.*\]\((.+\.svg)\))");
  if (line.starts_with('#')) {
    add_heading(line);
  } else if (line == "@exercise") {
    end_answer();
    add(fmt::format("\n**Exercise {}.**\n", ++exercises_));
  } else if (line == "@answer") {
    add(raw_block("<details><summary>Answer</summary>"));
    is_in_answer_ = true;
  } else if (const auto name = after("@figure ", line)) {
    add_figure(*name);
  } else if (std::smatch match; std::regex_match(line, match, image)) {
    add_picture("docs/" + match.str(1));
  } else if (const auto file = after("@listing ", line)) {
    add(listing(trim(read_text_file(shell_.folder() / *file))));
  } else if (const auto command = after("@insert ", line)) {
    add_prose(lines_of(shell_.run(*command)));
  } else if (line == "@plugins") {
    add_prose(plugin_reference());
  } else if (line == "@manual") {
    for (const std::string& page : contents_) {
      if (page.starts_with("manual-")) add("- @subpage " + page + '\n');
    }
  } else {
    add(linked(line) + '\n');
  }
}

void Page::add_heading(const std::string& line) {
  end_answer();
  std::string label = id_;
  if (!line.starts_with("# ")) label += '-' + anchor_of(line.substr(line.find(' ') + 1));
  while (text_.find("{#" + label + '}') != std::string::npos) label += "-1";
  // In a heading, Doxygen would show the markup of a code span.
  std::string title = std::regex_replace(line, std::regex("`"), "");
  title = std::regex_replace(title, std::regex("--"), "\\--");
  // And before an ordinary space, it would take a chapter's number for the start of a list.
  title = std::regex_replace(title, std::regex(R"(^(#+ \d+\.) )"), "$1\u00A0");
  add(fmt::format("{} {{#{}}}\n", title, label));
}

void Page::add_fenced(std::string_view language, const Lines& lines) {
  if (language == "run") {
    add_commands(lines);
  } else if (language == "cpp") {
    add(listing(joined(lines)));
  } else if (language == "sh" || language == "bash") {
    add(text_box("command script", joined(lines)));
  } else {
    add(text_box(language == "formula" ? "formula" : "output", joined(lines)));
  }
}

void Page::add_commands(const Lines& lines) {
  std::string command;
  std::string output;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (const auto claim = after("# shows: ", *line)) {
      if (squeezed(output).find(squeezed(*claim)) != std::string::npos) continue;
      throw Error(
          fmt::format("this command does not show \"{}\": {}\n{}", *claim, command, output));
    }
    command = *line;
    while (line + 1 != lines.end() && line[1].starts_with(' ')) command += " \\\n" + *++line;
    output = joined(lines_of(shell_.run(command)));
    add(text_box("command", command));
    if (!output.empty()) add(text_box("output", output));
  }
}

void Page::end_answer() {
  if (std::exchange(is_in_answer_, false)) add(raw_block("</details>"));
}

std::string Page::linked(std::string line) const {
  static const std::regex special(
      R"(`([^`]+)`|\]\(([\w-]+)\.md(?:#([\w-]+))?\)|\]\(#([\w-]+)\)|\[?[Cc]hapter (\d\d?)\b)");
  line = with_plain_links(line);
  std::string result;
  for (std::smatch match; std::regex_search(line, match, special); line = match.suffix()) {
    result += match.prefix();
    const std::string chapter = fmt::format("chapter{:0>2}", match.str(5));
    if (match[1].matched) {
      result += code_span(match[1]);
    } else if (match[2].matched) {
      result +=
          "](@ref manual-" + match.str(2) + (match[3].matched ? "-" : "") + match.str(3) + ')';
    } else if (match[4].matched) {
      result += "](@ref " + id_ + '-' + match.str(4) + ')';
    } else if (!match.str().starts_with('[') && chapter != id_ &&
               std::count(contents_.begin(), contents_.end(), chapter) > 0) {
      result += fmt::format("[{}](@ref {})", match.str(), chapter);
    } else {
      result += match.str();
    }
  }
  return result + line;
}

}  // namespace bowline::book
