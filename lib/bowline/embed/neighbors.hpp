#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/embed/word_vectors.hpp"

namespace bowline {

/// A sum of words, such as "king - man + woman".
struct WordQuery {
  /// A word that is added or taken away.
  struct Part {
    TermId word = 0;
    float sign = 1;
  };

  std::vector<Part> parts;
  std::vector<std::string> unknown = {};  ///< Its words that have no vector.
};

/// A word near a query.
struct Neighbor {
  TermId word = 0;
  double score = 0;  ///< The cosine.
};

/// Reads a query as people type it. `king-man+woman` needs no spaces, yet `well-being`, `c++` and
/// `ice cream` are each one word if the vectors have them. Words with no sign are added. A word
/// that has no vector as it is typed may have one in another case.
/// Throws UsageError if the query has no word, or ends with a sign.
WordQuery parse_word_query(const WordVectors& vectors, std::string_view text);

/// The words nearest by cosine to the sum of the query's words, each taken at length 1. The best
/// come first, ties in the order of the vectors, and the query's own words are left out.
/// A query with an unknown word has no neighbours, as the rest of it would ask something else.
/// Nor has one whose words cancel out.
std::vector<Neighbor> nearest_words(const WordVectors& vectors, const WordQuery& query,
                                    std::size_t top = 10);

}  // namespace bowline
