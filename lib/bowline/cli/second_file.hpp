#pragma once

#include <string>

#include "bowline/cli/arguments.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/io/read_options.hpp"

namespace bowline::cli {

/// A file of documents besides the inputs, with options of its own for its columns and layout.
struct SecondFile {
  std::string option;  ///< That names the file, such as "queries".
  std::string prefix;  ///< Of the options for its columns: "query" gives `--query-text`.

  /// Adds the file's option and those for its columns to a group.
  OptionGroup added_to(OptionGroup group, std::string help) const;
  /// Throws UsageError if its columns are named although the file is not.
  void require_for_columns(const Arguments& arguments) const;
  /// Its documents. An error about its columns or layout names its own options.
  /// @param options How to read it unless its text column is named.
  Source open(const Arguments& arguments, ReadOptions options) const;
};

/// `--queries`, with `--query-text`, `--query-header` and so on.
inline SecondFile queries_file() { return {"queries", "query"}; }

}  // namespace bowline::cli
