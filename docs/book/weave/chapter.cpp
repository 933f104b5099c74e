#include "chapter.hpp"

#include <map>
#include <regex>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline::book {
namespace {

/// What a chapter printed, by the title of each section.
using Sections = std::map<std::string, Lines>;

Sections sections_of(const std::string& output) {
  Sections sections;
  std::string title;
  Lines lines;
  const auto end_section = [&] {
    sections[title].insert(sections[title].end(), lines.begin(), lines.end());
    lines.clear();
  };
  for (const std::string& line : lines_of(output)) {
    if (line.starts_with("== ") && line.ends_with(" ==")) {
      if (!title.empty()) end_section();  // What comes before the first heading stays with it.
      title = line.substr(3, line.size() - 6);
    }
    lines.push_back(line);
  }
  end_section();
  return sections;
}

/// The string literal that starts each call of a function.
Lines first_arguments(const std::string& code, const std::string& function) {
  const std::regex call("\\." + function + R"regex(\(\s*"([^"]+)")regex");
  Lines arguments;
  for (std::sregex_iterator match(code.begin(), code.end(), call), end; match != end; ++match) {
    arguments.push_back(match->str(1));
  }
  return arguments;
}

void add_piece(const std::string& code, const std::string& source, Sections& sections, Page& page) {
  if (code.empty()) return;
  page.add(listing(code));
  for (const std::string& title : first_arguments(code, "section")) {
    if (auto section = sections.extract(title))
      page.add(text_box("output", joined(section.mapped())));
  }
  for (const std::string& name : first_arguments(code, "draw")) {
    const bool is_placed = source.find("/// @figure " + name + '\n') != std::string::npos;
    const bool was_drawn = exists(page.shell().folder() / "figures" / (name + ".svg"));
    if (was_drawn && !is_placed) page.add_figure(name);
  }
}

bool is_prose(const std::string& line) { return trim(line).starts_with("///"); }

}  // namespace

void weave_chapter(const std::string& source, Page& page) {
  const std::string number = page.id().substr(page.id().size() - 2);
  Sections sections = sections_of(page.shell().run("./run " + number + " --figures figures"));

  const Lines lines = lines_of(source);
  for (auto line = lines.begin(); line != lines.end();) {
    Lines prose;
    for (; line != lines.end() && is_prose(*line); ++line) {
      prose.push_back(line->substr(std::min(line->size(), line->find("///") + 4)));
    }
    page.add_prose(prose);
    page.add("\n");

    Lines code;
    for (; line != lines.end() && !is_prose(*line); ++line) code.push_back(*line);
    add_piece(joined(code), source, sections, page);
  }
  if (!sections.empty()) {
    throw Error("no string literal starts the section \"" + sections.begin()->first + '"');
  }
}

}  // namespace bowline::book
