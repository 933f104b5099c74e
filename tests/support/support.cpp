#include "support/support.hpp"

#include <fmt/format.h>
#include <simdjson.h>
#include <sys/wait.h>

#include <cmath>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "bowline/io/plugin_loader.hpp"

namespace bowline::test {

namespace fs = std::filesystem;

namespace {

void for_each_value(std::string_view lines, std::string_view key,
                    const std::function<void(simdjson::dom::element)>& visit) {
  simdjson::dom::parser parser;
  std::istringstream stream{std::string(lines)};
  for (std::string line; std::getline(stream, line);) visit(parser.parse(line)[key]);
}

}  // namespace

const Registry& plugins() {
  static const Registry registry = [] {
    Registry all = builtin_plugins();
    const auto& program = boost::unit_test::framework::master_test_suite();
    for (int i = 1; i < program.argc; ++i) load_plugin(all, program.argv[i]);
    return all;
  }();
  return registry;
}

Vectorizer vectorizer(std::string_view tokenizer, std::string_view weighting) {
  return Vectorizer({plugins().tokenizer(tokenizer), plugins().weighting(weighting)});
}

std::string joined(const Strings& strings) { return fmt::to_string(fmt::join(strings, "|")); }

boost::test_tools::predicate_result contains(std::string_view text, std::string_view part) {
  boost::test_tools::predicate_result result(text.find(part) != std::string_view::npos);
  result.message() << "looked for '" << part << "' in:\n" << text;
  return result;
}

boost::test_tools::predicate_result near(double actual, double expected, double margin) {
  boost::test_tools::predicate_result result(std::abs(actual - expected) <= margin);
  result.message() << fmt::format("got {}, expected {}", actual, expected);
  return result;
}

std::string bytes_of(const fs::path& file) {
  std::string bytes(fs::file_size(file), '\0');
  std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
  return bytes;
}

fs::path source_folder() { return BOWLINE_SOURCE_DIR; }

fs::path build_folder() { return BOWLINE_BINARY_DIR; }

fs::path data_path(std::string_view name) {
  const char* folder = std::getenv("BOWLINE_DATA");
  return folder == nullptr || *folder == '\0' ? fs::path() : fs::absolute(folder) / name;
}

boost::unit_test::precondition needs_data(std::string_view name) {
  return boost::unit_test::precondition([name = std::string(name)](auto /*test*/) {
    boost::test_tools::assertion_result result(fs::exists(data_path(name)));
    result.message() << "BOWLINE_DATA names no folder with " << name;
    return result;
  });
}

Scratch::Scratch() {
  std::string name = fs::temp_directory_path() / "bowline-test-XXXXXX";
  BOOST_REQUIRE(mkdtemp(name.data()) != nullptr);
  folder_ = name;
  fs::create_directory(folder_ / "files");
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(folder_, ignored);
}

std::string Scratch::path(std::string_view name) const { return folder_ / "files" / name; }

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  fs::create_directories(fs::path(path(name)).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

Outcome Scratch::run(std::string_view command) const {
  std::ofstream(folder_ / "command") << command;
  const std::string shell =
      fmt::format("cd '{}' && PATH='{}':\"$PATH\" bash ../command </dev/null >../out 2>../err",
                  path(""), (build_folder() / "bin").string());
  const int status = std::system(shell.c_str());
  return {WEXITSTATUS(status), bytes_of(folder_ / "out"), bytes_of(folder_ / "err")};
}

std::string jsonl_values(std::string_view lines, std::string_view key) {
  Strings values;
  for_each_value(lines, key, [&](simdjson::dom::element value) {
    values.add(value.is_string() ? std::string(value.get_string().value())
                                 : simdjson::minify(value));
  });
  return joined(values);
}

std::vector<double> jsonl_numbers(std::string_view lines, std::string_view key) {
  std::vector<double> numbers;
  for_each_value(lines, key, [&](auto value) { numbers.push_back(value.get_double()); });
  return numbers;
}

}  // namespace bowline::test
