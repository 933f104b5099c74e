#include "bowline/embed/neighbors.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bowline/core/error.hpp"
#include "bowline/core/keep_top.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/embed/arithmetic.hpp"

namespace bowline {
namespace {

/// No entry of a vector file has more parts than this, and it bounds the search for one.
constexpr int most_pieces = 8;
/// What is left of directions that cancel out is only rounding, and its square is below this.
constexpr float least_square = 1e-12F;
constexpr std::string_view cuts = " \t+-";

/// The longest start of `text` that has a vector and does not end within a run of letters.
/// Failing that, the first such run.
std::string_view first_word(const WordVectors& vectors, std::string_view text) {
  std::size_t end = std::min(text.find_first_of(cuts), text.size());
  std::string_view longest = text.substr(0, end);
  for (int pieces = 1; pieces < most_pieces && end < text.size(); ++pieces) {
    end = std::min(text.find_first_of(cuts, end + 1), text.size());
    const std::string_view word = text.substr(0, end);
    if (word.ends_with(' ')) break;
    if (vectors.find(word) != no_term || vectors.find(to_lower(word)) != no_term) longest = word;
  }
  return longest;
}

TermId find_in_any_case(const WordVectors& vectors, std::string_view word) {
  const std::string lower = to_lower(word);
  TermId found = vectors.find(word);
  if (found == no_term) found = vectors.find(lower);
  for (TermId other = 0; found == no_term && other < vectors.size(); ++other) {
    const std::string_view spelling = vectors.words()[other];
    if (spelling.size() == word.size() && to_lower(spelling) == lower) found = other;
  }
  return found;
}

/// Composed, and with the dashes of word processors as minus signs.
std::string tidied(std::string_view text) {
  std::string tidy = compose(text);
  for (const std::string_view dash : {"−", "–"}) {
    for (auto at = tidy.find(dash); at != std::string::npos; at = tidy.find(dash, at)) {
      tidy.replace(at, dash.size(), 1, '-');
    }
  }
  return tidy;
}

}  // namespace

WordQuery parse_word_query(const WordVectors& vectors, std::string_view text) {
  if (!is_valid_utf8(text)) throw UsageError("the query is not valid UTF-8");
  if (const TermId whole = vectors.find(trim(text)); whole != no_term) return {{{whole, 1}}};

  const std::string tidy = tidied(text);
  WordQuery query;
  std::string_view rest = trim(tidy);
  do {
    float sign = 1;
    for (; rest.starts_with('+') || rest.starts_with('-'); rest = trim(rest.substr(1))) {
      if (rest[0] == '-') sign = -sign;
    }
    if (rest.empty()) {
      throw UsageError(fmt::format(
          "the query '{}' lacks a word; write one such as \"king - man + woman\"", text));
    }
    const std::string_view word = first_word(vectors, rest);
    const TermId found = find_in_any_case(vectors, word);
    if (found == no_term) {
      query.unknown.emplace_back(word);
    } else {
      query.parts.push_back({found, sign});
    }
    rest = trim(rest.substr(word.size()));
  } while (!rest.empty());
  return query;
}

std::vector<Neighbor> nearest_words(const WordVectors& vectors, const WordQuery& query,
                                    std::size_t top) {
  if (!query.unknown.empty()) return {};
  std::vector<float> sum(vectors.dimensions());
  for (const auto [word, sign] : query.parts) add_direction(sum, sign, vectors[word]);
  if (dot(sum, sum) < least_square) return {};

  std::vector<Neighbor> all(vectors.size());
  parallel_for(all.size(), 16'384, [&](std::size_t first, std::size_t last) {
    for (auto word = static_cast<TermId>(first); word < last; ++word) {
      all[word] = {word, cosine(sum, vectors[word])};
    }
  });
  for (const WordQuery::Part& part : query.parts) all[part.word].word = no_term;
  std::erase_if(all, [](const Neighbor& neighbor) { return neighbor.word == no_term; });

  keep_top(all, top, [](const Neighbor& a, const Neighbor& b) {
    return a.score != b.score ? a.score > b.score : a.word < b.word;
  });
  all.shrink_to_fit();
  return all;
}

}  // namespace bowline
