#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/term_encoder.hpp"
#include "bowline/embed/encoder.hpp"

namespace bowline {

/// A short piece of a document on one line, with "…" where it was cut.
struct Snippet {
  /// The bytes of `text` from `begin` up to `end` are a word that matches the query.
  struct Match {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::string text;
  std::vector<Match> matches;  ///< Ascending, and apart.
};

/// The start of a text, of at most `width` characters and a "…", cut between words if it can be.
std::string opening(std::string_view text, std::size_t width);

/// Finds the part of a document that has the most telling words of a query. Words match as they
/// do in the search, so under `stem` the query "birds" marks "Bird". Each thread needs its own.
class SnippetFinder {
 public:
  /// The model must be fitted, and must outlive the finder.
  /// @param width The most characters in a snippet, apart from each "…".
  SnippetFinder(const Encoder& model, std::size_t width);

  void set_query(std::string_view query);
  /// Without any match, it is the document's opening. Throws Error at invalid UTF-8.
  Snippet find(std::string_view document);

 private:
  struct Match {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t term = 0;  // Its place in query_terms_.
  };

  std::size_t place_in_query(TermId term) const;
  void match_words(std::string_view piece, std::size_t start);
  Snippet::Match best_stretch(std::size_t bytes) const;

  const Encoder* model_;
  std::size_t width_;
  TermEncoder encoder_;
  std::vector<TermId> query_terms_;  // In the encoder's numbers, ascending.
  std::vector<double> rarities_;     // Of each of those.
  std::vector<Match> matches_;
  Strings pieces_;
  Strings piece_;
  Strings words_;
};

}  // namespace bowline
