#include "bowline/cli/output_options.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "bowline/core/unicode.hpp"
#include "bowline/io/matrix_file.hpp"

namespace bowline::cli {

namespace {

/// In the order of Format.
constexpr std::array<std::string_view, 4> record_formats = {"table", "tsv", "csv", "jsonl"};

/// Of users' data, which a slip of the hand must not replace with a model.
constexpr std::array text_extensions = {"txt", "md", "csv", "tsv", "json", "jsonl", "ndjson"};

OptionSpec output_option(std::string help) {
  return {
      .name = "output", .value = "FILE", .help = std::move(help), .letter = 'o', .is_output = true};
}

std::string extension_of(std::string_view format) {
  if (format == "markdown") return ".md";
  return format == "table" ? ".txt" : '.' + std::string(format);
}

std::string extensions_of(const std::vector<std::string>& formats) {
  std::vector<std::string> extensions(formats.size());
  std::transform(formats.begin(), formats.end(), extensions.begin(), extension_of);
  return fmt::to_string(fmt::join(extensions, ", "));
}

/// In lower case. Throws UsageError if it promises compression.
std::string output_extension(const std::string& path) {
  std::string extension = to_lower(printable(std::filesystem::path(path).extension().string()));
  if (extension != ".gz") return extension;
  throw UsageError(fmt::format(
      "Bowline does not compress; give - in place of {0}, and add: | gzip > {0}", path));
}

}  // namespace

OptionGroup output_options(const std::vector<std::string>& more_formats) {
  std::vector<std::string> formats(record_formats.begin(), record_formats.end());
  formats.insert(formats.end(), more_formats.begin(), more_formats.end());
  return {"Output",
          {{.name = "format",
            .value = fmt::to_string(fmt::join(formats, "|")),
            .help = "How to write the results",
            .fallback = "table"},
           output_option("Write to a file, in the format of its extension: " +
                         extensions_of(formats))}};
}

OptionGroup save_options(std::string help) { return {"Output", {output_option(std::move(help))}}; }

OutputFile open_saved_file(const std::string& path) {
  const std::string format = output_extension(path).erase(0, 1);
  if (matrix_format(format) || std::ranges::count(text_extensions, format) > 0) {
    throw UsageError(fmt::format("this saves a .bowline file, so do not name it {}; {}", path,
                                 matrix_format(format) ? "for a matrix, use 'bowline vectorize'"
                                                       : "choose a name that ends in .bowline"));
  }
  OutputFile file(path);
  file.refuse_terminal();
  return file;
}

std::string read_output_path(const Arguments& arguments) {
  return arguments.has("output") ? arguments.text("output") : "-";
}

std::string read_format(const Arguments& arguments) {
  const std::string path = read_output_path(arguments);
  const std::string extension = output_extension(path);
  const std::string& chosen = arguments.text("format");
  // Any format may go into a plain text file, or into one with no extension.
  if (extension.empty() || extension == ".txt") return chosen;

  const std::vector<std::string> formats = arguments.find("format")->choices();
  const auto named = std::find_if(formats.begin(), formats.end(), [&](const std::string& format) {
    return extension_of(format) == extension;
  });
  if (!arguments.has("format") && named == formats.end()) {
    throw UsageError(
        fmt::format("cannot tell a format from the name {}; end it with one of {}, "
                    "or add --format",
                    path, extensions_of(formats)));
  }
  if (arguments.has("format") && named != formats.end() && *named != chosen) {
    throw UsageError(
        fmt::format("--format {} contradicts the name {}; leave --format out, or end "
                    "the name with {}",
                    chosen, path, extension_of(chosen)));
  }
  return named == formats.end() ? chosen : *named;
}

Output::Output(const Arguments& arguments)
    : format_(read_format(arguments)), file_(read_output_path(arguments)) {}

Screen Output::screen() const { return screen_of(file_.descriptor()); }

Format Output::record_format() const {
  const auto* found = std::find(record_formats.begin(), record_formats.end(), format_);
  if (found == record_formats.end()) {
    throw UsageError(fmt::format("these results cannot be written as {}; choose one of {}", format_,
                                 fmt::join(record_formats, ", ")));
  }
  return static_cast<Format>(found - record_formats.begin());
}

RecordWriter Output::records(std::vector<Column> columns) {
  return {file_, record_format(), std::move(columns)};
}

}  // namespace bowline::cli
