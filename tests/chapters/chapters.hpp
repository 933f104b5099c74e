#pragma once

#include <sstream>

#include "support/support.hpp"

namespace bowline::test {

/// Runs chapters, and gives their output with each run of white space as one space.
struct Chapters : Scratch {
  std::string output(const std::string& command) const {
    const Outcome outcome = run(command);
    BOOST_TEST(outcome.status == 0, command << ": " << outcome.err);
    std::istringstream stream(outcome.out);
    std::string words;
    for (std::string word; stream >> word;) words += word + ' ';
    return words;
  }

  void shows(const std::string& command, std::initializer_list<std::string_view> parts) const {
    const std::string words = output(command);
    for (const std::string_view part : parts) BOOST_TEST(contains(words, part));
  }
};

/// The number that follows the first `cue` in a text.
inline double number_after(const std::string& text, std::string_view cue) {
  BOOST_REQUIRE(contains(text, cue));
  return std::stod(text.substr(text.find(cue) + cue.size()));
}

}  // namespace bowline::test
