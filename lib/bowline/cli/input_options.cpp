#include "bowline/cli/input_options.hpp"

#include <fmt/format.h>

#include <memory>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/report/progress.hpp"

namespace bowline::cli {

namespace {

char character(const Arguments& arguments, std::string_view option) {
  const std::string& value = arguments.text(option);
  if (value == "none") return ReadOptions::none;
  if (value == "tab" || value == "\\t") return '\t';
  if (value.size() == 1 && (value[0] == '\t' || (value[0] >= ' ' && value[0] <= '~'))) {
    return value[0];
  }
  throw UsageError(
      fmt::format("--{} takes one ASCII character, 'tab' or 'none', not '{}'", option, value));
}

std::string column(const Arguments& arguments, std::string_view option) {
  if (!arguments.has(option)) return "";
  if (!arguments.text(option).empty()) return arguments.text(option);
  throw UsageError(fmt::format("--{} needs a column's name, or its number from 1", option));
}

}  // namespace

OptionGroup input_options() {
  return {
      "Input",
      {{.name = "text",
        .value = "COLUMN",
        .help = "The column or JSON key of the text, by name or by number from 1",
        .repeatable = true},
       {.name = "label", .value = "COLUMN", .help = "The column or key of each document's label"},
       {.name = "id",
        .value = "COLUMN",
        .help = "The column or key of each document's id; 'none' numbers the documents"},
       {.name = "header", .help = "The table starts with the names of its columns"},
       {.name = "no-header", .help = "The table starts with its first document"},
       {.name = "input-format",
        .value = "lines|csv|tsv|jsonl|json",
        .help = "How to read the files, whatever their names"},
       {.name = "delimiter",
        .value = "CHARACTER",
        .help = "What separates a table's cells: a character, 'tab' or 'none'"},
       {.name = "quote", .value = "CHARACTER", .help = "What a cell may be quoted in, or 'none'"},
       {.name = "encoding",
        .value = "NAME",
        .help = "The encoding of text that is not UTF-8, such as windows-1252"}}};
}

ReadOptions plain_read_options(const Arguments& arguments) {
  ReadOptions options;
  if (arguments.has("encoding")) options.encoding = arguments.text("encoding");
  options.on_note = [](const std::string& text) { note(text); };
  options.on_progress = [bar = std::shared_ptr<Progress>()](std::uint64_t bytes,
                                                            std::uint64_t total) mutable {
    if (!bar) bar = std::make_shared<Progress>("Reading");
    std::optional<double> share;
    if (total > 0) share = static_cast<double>(bytes) / static_cast<double>(total);
    bar->update(share, fmt::format("{} MB", bytes / 1'000'000));
  };
  return options;
}

void read_layout(const Arguments& arguments, const std::string& prefix, ReadOptions& options) {
  const std::string delimiter = prefix + "delimiter";
  const std::string quote = prefix + "quote";
  if (arguments.has(delimiter)) options.delimiter = character(arguments, delimiter);
  if (arguments.has(quote)) options.quote = character(arguments, quote);
  if (arguments.has(prefix + "header")) {
    arguments.forbid({prefix + "no-header"}, "with --" + prefix + "header");
    options.header = true;
  }
  if (arguments.has(prefix + "no-header")) options.header = false;
}

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options = plain_read_options(arguments);
  if (arguments.has("text")) options.text = arguments.texts("text");
  options.label = column(arguments, "label");
  options.id = column(arguments, "id");
  read_layout(arguments, "", options);
  if (arguments.has("input-format")) {
    const std::string& format = arguments.text("input-format");
    options.format = format == "lines"            ? InputFormat::lines
                     : format.starts_with("json") ? InputFormat::json
                                                  : InputFormat::table;
    if (format == "tsv" && !options.delimiter) options.delimiter = '\t';
  }
  return options;
}

Source open_inputs(const Arguments& arguments) {
  return open_inputs(arguments, read_options(arguments));
}

Source open_inputs(const Arguments& arguments, ReadOptions options) {
  if (arguments.inputs().empty()) {
    throw UsageError("no input was given; name a file, a folder, or - for standard input");
  }
  return open_corpus(arguments.inputs(), std::move(options));
}

}  // namespace bowline::cli
