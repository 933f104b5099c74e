// Runs each `sh` block of the README and the manual, among the files of docs/samples. A `text`
// block straight after one must be what it prints. The `bash` blocks build and install Bowline;
// tests/package/check.sh runs those.

#include <optional>
#include <sstream>

#include "bowline/core/unicode.hpp"
#include "support/support.hpp"

using namespace bowline::test;
namespace fs = std::filesystem;

namespace {

struct Example {
  std::string commands;
  std::optional<std::string> output;
};

std::vector<Example> examples_in(const fs::path& page) {
  std::vector<Example> examples;
  std::istringstream lines(bytes_of(page));
  bool follows_commands = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.empty()) continue;
    const std::string fence = line;
    std::string block;
    while (fence.starts_with("```") && std::getline(lines, line) && line != "```")
      block += line + '\n';
    if (fence == "```sh") examples.push_back({block});
    if (fence == "```text" && follows_commands) examples.back().output = block;
    follows_commands = fence == "```sh";
  }
  return examples;
}

std::vector<fs::path> pages() {
  std::vector<fs::path> found = {source_folder() / "README.md"};
  for (const auto& entry : fs::directory_iterator(source_folder() / "docs")) {
    if (entry.path().extension() == ".md") found.push_back(entry);
  }
  return found;
}

}  // namespace

BOOST_AUTO_TEST_CASE(every_command_in_the_docs_does_what_they_show) {
  std::size_t count = 0;
  for (const fs::path& page : pages()) {
    const Scratch folder;
    fs::copy(source_folder() / "docs/samples", folder.path(""), fs::copy_options::recursive);
    for (const Example& example : examples_in(page)) {
      const std::string& commands = example.commands;
      const std::optional<std::string>& shown = example.output;
      BOOST_TEST_CONTEXT(page.filename() << ":\n" << commands) {
        // As on a terminal, the notes on standard error may be shown too.
        const Outcome outcome = folder.run("set -e\n" + commands);
        BOOST_CHECK_MESSAGE(outcome.status == 0, outcome.err);
        const auto is_shown = [&](const std::string& printed) {
          return bowline::trim(printed) == bowline::trim(*shown);
        };
        BOOST_CHECK_MESSAGE(!shown || is_shown(outcome.out) ||
                                is_shown(outcome.err + outcome.out) ||
                                is_shown(outcome.out + outcome.err),
                            "it prints:\n"
                                << outcome.err << outcome.out);
        ++count;
      }
    }
  }
  BOOST_CHECK_GT(count, 20);
}
