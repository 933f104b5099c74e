#pragma once

#include <string>
#include <vector>

#include "bowline/cli/arguments.hpp"
#include "bowline/io/output_file.hpp"
#include "bowline/report/records.hpp"

namespace bowline::cli {

/// `--format` and `-o`.
/// @param more_formats The command's own formats, named as their extensions: "trec", "html".
OptionGroup output_options(const std::vector<std::string>& more_formats = {});

/// `-o` alone, for a command that saves one kind of file: `OutputFile(arguments.text("output"))`.
OptionGroup save_options(std::string help);

/// Opens a .bowline file to write. Throws UsageError at a terminal, or if its name promises another
/// format.
OutputFile open_saved_file(const std::string& path);

/// `-o`, or "-" for standard output.
std::string read_output_path(const Arguments& arguments);
/// `--format`, or the format that the extension of `-o` names. Throws UsageError if it names none,
/// or if the two disagree.
std::string read_format(const Arguments& arguments);

/// Where a command's results go, and in what format. Make it before the work, so that a bad path
/// fails early.
///
///     Output output(arguments);
///     RecordWriter records = output.records({"rank", "id", "score"});
///     records.write({1, "doc7", 0.25});
///     records.finish();
///     output.commit();
class Output {
 public:
  explicit Output(const Arguments& arguments);

  /// "table", "tsv", "csv", "jsonl", or one of the command's own formats.
  const std::string& format() const { return format_; }
  bool is_table() const { return format_ == "table"; }
  /// The file, or standard output, for whatever is not records.
  OutputFile& file() { return file_; }
  /// The size of the terminal that file() is, if it is one.
  Screen screen() const;

  /// Throws UsageError unless the format is one of the four that every command has.
  Format record_format() const;
  /// Starts a list of records in that format.
  RecordWriter records(std::vector<Column> columns);

  /// Puts the results in place. Without it, an earlier file stays as it was.
  void commit() { file_.commit(); }

 private:
  std::string format_;
  OutputFile file_;
};

}  // namespace bowline::cli
