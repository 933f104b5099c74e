#pragma once

#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/error.hpp"
#include "bowline/core/registry.hpp"
#include "bowline/core/vectorizer.hpp"

namespace bowline::test {

/// The built-in plugins.
const Registry& plugins();

/// A vectorizer that has not been fitted.
Vectorizer vectorizer(std::string_view tokenizer = "words,lowercase",
                      std::string_view weighting = "tfidf");

/// The strings with a bar between each two, which is easy to compare and to read in a failure.
std::string joined(const Strings& strings);

/// Passes if `text` holds `part`; shows both if not.
boost::test_tools::predicate_result contains(std::string_view text, std::string_view part);

/// Passes if the numbers agree to the six decimals in which results are quoted.
boost::test_tools::predicate_result near(double actual, double expected, double margin = 1e-6);

/// The message of the `Thrown` that `action` throws, or "no error".
template <class Thrown = Error>
std::string error_from(const std::function<void()>& action) {
  try {
    action();
  } catch (const Thrown& error) {
    return error.what();
  }
  return "no error";
}

/// A file's bytes.
std::string bytes_of(const std::filesystem::path& file);

/// The project's top folder, and the one that it is built in.
std::filesystem::path source_folder();
std::filesystem::path build_folder();

/// A public data set's path under BOWLINE_DATA.
std::filesystem::path data_path(std::string_view name);
/// Decorates a test so that it reports itself skipped without that data set.
boost::unit_test::precondition needs_data(std::string_view name);

/// What a command did.
struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// A folder of a test's own, which is removed afterwards. It can serve as a fixture.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name) const;
  /// Writes a file, and any folders above it, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;
  std::string read(std::string_view name) const { return bytes_of(path(name)); }
  /// Runs a shell command in the folder, with the built programs on its PATH.
  Outcome run(std::string_view command) const;

 private:
  std::filesystem::path folder_;
};

/// One key's value on each line of JSON Lines, with a bar between each two. Strings lose their
/// quotes; other values are as they were written.
std::string jsonl_values(std::string_view lines, std::string_view key);
/// One key's number on each line of JSON Lines.
std::vector<double> jsonl_numbers(std::string_view lines, std::string_view key);

}  // namespace bowline::test
