#include "bowline/cli/second_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "bowline/cli/input_options.hpp"
#include "bowline/core/error.hpp"
#include "bowline/io/corpus.hpp"

namespace bowline::cli {
namespace {

/// The readers' advice names `--text` and `--id`, which would change how the inputs are read.
template <class Read>
auto with_own_options(const std::string& prefix, Read read) {
  try {
    return read();
  } catch (const Error& error) {
    const std::string_view message = error.what();
    if (message.find("--text") == message.npos && message.find("--id") == message.npos) throw;
    const std::string advice =
        fmt::format("{0}. For this file, the options are --{1}-text and --{1}-id", message, prefix);
    if (dynamic_cast<const UsageError*>(&error) != nullptr) throw UsageError(advice);
    throw Error(advice);
  }
}

}  // namespace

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
  const std::vector<std::string>& inputs = arguments.inputs();
  if (path == "-" && std::count(inputs.begin(), inputs.end(), "-") > 0) {
    throw UsageError("standard input cannot hold both the documents and --" + option);
  }
  if (arguments.has(prefix + "-text")) {
    options = plain_read_options(arguments);
    options.text = arguments.texts(prefix + "-text");
  }
  if (arguments.has(prefix + "-id")) options.id = arguments.text(prefix + "-id");
  Source source = with_own_options(prefix, [&] { return open_corpus({path}, options); });
  return Source([source = std::move(source), own = prefix](Documents& batch) mutable {
    return with_own_options(own, [&] { return source.next(batch); });
  });
}

}  // namespace bowline::cli
