#include "bowline/cli/second_file.hpp"

#include <utility>
#include <vector>

#include "bowline/cli/input_options.hpp"
#include "bowline/core/error.hpp"
#include "bowline/io/corpus.hpp"

namespace bowline::cli {

namespace {

/// The input options that a second file has of its own.
std::vector<OptionSpec> own_options(const std::string& prefix) {
  std::vector<OptionSpec> options =
      input_options().without({"label", "input-format", "encoding"}).options;
  for (OptionSpec& option : options) {
    option.help = "As --" + option.name + ", for that file";
    option.name = prefix + '-' + option.name;
  }
  return options;
}

}  // namespace

OptionGroup SecondFile::added_to(OptionGroup group, std::string help) const {
  group.options.push_back({.name = option, .value = "FILE", .help = std::move(help)});
  for (OptionSpec& own : own_options(prefix)) group.options.push_back(std::move(own));
  return group;
}

void SecondFile::require_for_columns(const Arguments& arguments) const {
  if (arguments.has(option)) return;
  for (const OptionSpec& own : own_options(prefix))
    arguments.forbid({own.name}, "without --" + option);
}

Source SecondFile::open(const Arguments& arguments, ReadOptions options) const {
  const std::string& path = arguments.text(option);
  if (arguments.has(prefix + "-text")) {
    options = plain_read_options(arguments);
    options.text = arguments.texts(prefix + "-text");
  }
  if (arguments.has(prefix + "-id")) options.id = arguments.text(prefix + "-id");
  read_layout(arguments, prefix + '-', options);
  options.option_prefix = "--" + prefix + '-';
  return open_corpus({path}, std::move(options));
}

}  // namespace bowline::cli
