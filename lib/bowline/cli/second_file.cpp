#include "bowline/cli/second_file.hpp"

#include <utility>

#include "bowline/cli/input_options.hpp"
#include "bowline/core/error.hpp"
#include "bowline/io/corpus.hpp"

namespace bowline::cli {

OptionGroup SecondFile::added_to(OptionGroup group, std::string help) const {
  group.options.insert(group.options.end(),
                       {{.name = option, .value = "FILE", .help = std::move(help)},
                        {.name = prefix + "-text",
                         .value = "COLUMN",
                         .help = "The column of that file that holds the text",
                         .repeatable = true},
                        {.name = prefix + "-id",
                         .value = "COLUMN",
                         .help = "The column of that file that holds the id"}});
  return group;
}

void SecondFile::require_for_columns(const Arguments& arguments) const {
  if (arguments.has(option)) return;
  arguments.forbid({prefix + "-text", prefix + "-id"}, "without --" + option);
}

Source SecondFile::open(const Arguments& arguments, ReadOptions options) const {
  const std::string& path = arguments.text(option);
  if (arguments.has(prefix + "-text")) {
    options = plain_read_options(arguments);
    options.text = arguments.texts(prefix + "-text");
  }
  if (arguments.has(prefix + "-id")) options.id = arguments.text(prefix + "-id");
  options.option_prefix = "--" + prefix + '-';
  return open_corpus({path}, std::move(options));
}

}  // namespace bowline::cli
