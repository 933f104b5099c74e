#pragma once

#include <string>
#include <vector>

#include "bowline/cli/arguments.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/io/read_options.hpp"

namespace bowline::cli {

/// `--text`, `--label`, `--id`, `--header`, `--no-header`, `--input-format`, `--delimiter`,
/// `--quote` and `--encoding`.
OptionGroup input_options();

/// What those options say. Notes and progress go to standard error.
ReadOptions read_options(const Arguments& arguments);
/// Sets the header, the delimiter and the quote from those options that are given, whose names
/// start with `prefix`.
void read_layout(const Arguments& arguments, const std::string& prefix, ReadOptions& options);
/// Options with `--encoding` alone, for a file that does not share the corpus's columns, such as
/// one of queries.
ReadOptions plain_read_options(const Arguments& arguments);

/// The documents of the command's inputs. Throws UsageError if it was given none.
Source open_inputs(const Arguments& arguments);
/// The same with read_options() that the command has adjusted.
Source open_inputs(const Arguments& arguments, ReadOptions options);

}  // namespace bowline::cli
