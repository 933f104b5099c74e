#pragma once

#include <string>
#include <vector>

#include "bowline/core/documents.hpp"
#include "bowline/io/read_options.hpp"

namespace bowline {

/// The documents of text files, tables, JSON files, folders and standard input ("-"), in order.
///
/// Every document has an id, a file and a line. Ids are distinct: with several inputs, those that
/// come from no column start with the input's path, as in "a.txt:3". Either every document has a
/// label, which is never empty, or none has.
///
/// A missing input throws Error at once. Reading throws Error at a bad file or if there is no
/// document at all, and UsageError if a file needs an option that was not given.
Source open_corpus(const std::vector<std::string>& paths, ReadOptions options = {});

/// The same documents, all in memory.
Documents read_corpus(const std::vector<std::string>& paths, ReadOptions options = {});

}  // namespace bowline
