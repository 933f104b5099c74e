#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace bowline {

/// What a corpus says about its terms. The arrays have one entry a term.
struct Statistics {
  std::uint64_t documents = 0;                      ///< N.
  std::uint64_t tokens = 0;                         ///< In all documents, before any pruning.
  std::vector<std::uint64_t> document_frequency;    ///< df: the documents that have the term.
  std::vector<std::uint64_t> collection_frequency;  ///< cf: its count in all of them together.
  /// Each label's own df. Filled only for a weighting that asks for labels.
  std::map<std::string, std::vector<std::uint64_t>> frequency_by_label;

  std::size_t terms() const { return document_frequency.size(); }

  /// The result of `formula(df, cf)` for each term.
  template <class Formula>
  std::vector<double> for_each_term(Formula formula) const {
    std::vector<double> results(terms());
    for (std::size_t term = 0; term < terms(); ++term) {
      results[term] = formula(static_cast<double>(document_frequency[term]),
                              static_cast<double>(collection_frequency[term]));
    }
    return results;
  }

  bool operator==(const Statistics&) const = default;
};

}  // namespace bowline
