#include "bowline/search/snippet.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

constexpr std::string_view ellipsis = "…";
/// A cut moves by at most so many bytes to fall between words.
constexpr std::size_t longest_word = 24;

bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// Adds each run of characters between white space.
void split_at_spaces(std::string_view text, Strings& pieces) {
  for (const auto* start = text.begin();;) {
    start = std::find_if_not(start, text.end(), is_space);
    if (start == text.end()) return;
    const auto* const stop = std::find_if(start, text.end(), is_space);
    pieces.add({start, stop});
    start = stop;
  }
}

/// The place so many characters after `position`, or the end.
std::size_t advance(std::string_view text, std::size_t position, std::size_t characters) {
  for (; position < text.size(); ++position) {
    if (!continues_character(text[position]) && characters-- == 0) break;
  }
  return position;
}

/// Where a snippet that starts at `begin` ends: after `width` characters, or at a space just
/// before that and not before `keep`.
std::size_t end_of(std::string_view text, std::size_t begin, std::size_t width, std::size_t keep) {
  const std::size_t end = advance(text, begin, width);
  if (end == text.size()) return end;
  const std::size_t space = text.rfind(' ', end);
  return space != text.npos && space >= keep && space + longest_word >= end ? space : end;
}

/// Where a snippet starts: at a word or a character soon after `wanted`, and not after `keep`.
std::size_t start_of(std::string_view text, std::size_t wanted, std::size_t keep) {
  if (wanted == 0) return 0;
  const std::size_t space = text.substr(0, keep).find(' ', wanted - 1);
  return space < wanted + longest_word ? space + 1 : advance(text, wanted, 0);
}

/// N-grams would hide the words, so snippets match the stages before them.
Chain word_stages(const Chain& chain) {
  std::vector<Chain::Stage> stages = chain.stages();
  std::erase_if(stages, [](const auto& stage) { return stage->traits().scope == Scope::sequence; });
  return Chain(std::move(stages));
}

/// Where a splitter's token is in its piece of text, or npos if the splitter changed it too much.
std::size_t locate(std::string_view token, std::string_view piece, std::size_t from) {
  const std::size_t place = piece.find(token, from);
  if (place != piece.npos || !is_ascii(piece)) return place;
  return to_lower(piece).find(token, from);
}

}  // namespace

std::string opening(std::string_view text, std::size_t width) {
  // No character has more than four bytes.
  const std::string_view head = trim(text).substr(0, 4 * width + 1);
  const std::size_t end = end_of(head, 0, width, 1);
  std::string result(head.substr(0, end));
  std::replace_if(result.begin(), result.end(), is_space, ' ');
  if (end < head.size()) result += ellipsis;
  return result;
}

SnippetFinder::SnippetFinder(const Encoder& model, std::size_t width)
    : model_(&model), width_(width), encoder_(word_stages(model.pipeline().tokenizer)) {}

void SnippetFinder::set_query(std::string_view query) {
  if (!is_valid_utf8(query)) throw Error("the query is not valid UTF-8");
  piece_.clear();
  piece_.add(query);
  const std::span<const TermId> terms = encoder_.encode(piece_)[0];
  query_terms_.assign(terms.begin(), terms.end());
  const std::vector<std::string> unknown = model_->unknown_terms(query);
  const std::set<std::string_view> ignored(unknown.begin(), unknown.end());
  std::erase_if(query_terms_,
                [&](TermId term) { return ignored.contains(encoder_.terms()[term]); });
  std::sort(query_terms_.begin(), query_terms_.end());
  query_terms_.erase(std::unique(query_terms_.begin(), query_terms_.end()), query_terms_.end());

  const Statistics& corpus = model_->vectorizer().statistics();
  rarities_.clear();
  for (const TermId term : query_terms_) {
    const TermId id = model_->vectorizer().vocabulary().find(encoder_.terms()[term]);
    const auto df = id == no_term ? corpus.documents : corpus.document_frequency[id];
    rarities_.push_back(std::log1p(static_cast<double>(corpus.documents) / (df + 0.5)));
  }
}

/// The size of query_terms_ if the term is not there.
std::size_t SnippetFinder::place_in_query(TermId term) const {
  const auto found = std::lower_bound(query_terms_.begin(), query_terms_.end(), term);
  const bool is_there = found != query_terms_.end() && *found == term;
  return is_there ? found - query_terms_.begin() : query_terms_.size();
}

/// Adds the matches in a piece that starts at `start`. It may hold punctuation or, in a script
/// without spaces, a whole sentence.
void SnippetFinder::match_words(std::string_view piece, std::size_t start) {
  piece_.clear();
  piece_.add(piece);
  words_.clear();
  model_->pipeline().tokenizer.stages().front()->tokenize(piece_, words_);
  const EncodedTexts& encoded = encoder_.encode(words_);

  std::size_t done = 0;
  for (std::size_t word = 0; word < words_.size() && done < piece.size(); ++word) {
    const std::size_t place = locate(words_[word], piece, done);
    const std::span<const TermId> terms = encoded[word];
    Match match{start + done, start + piece.size()};
    if (place != piece.npos) {
      done = place + words_[word].size();
      match = {start + place, start + done};
    }
    // Under `chars` a word is many terms, and nearly every word shares a few with the query.
    std::size_t shared = 0;
    for (const TermId term : terms) {
      if (place_in_query(term) == query_terms_.size()) continue;
      match.term = place_in_query(term);
      ++shared;
    }
    if (shared == 0 || 3 * shared < terms.size()) continue;
    matches_.push_back(match);
    done = match.end - start;
  }
}

/// The earliest stretch of at most so many bytes whose different matches are the rarest in sum.
Snippet::Match SnippetFinder::best_stretch(std::size_t bytes) const {
  std::vector<std::size_t> counts(query_terms_.size());
  Snippet::Match best;
  double best_worth = 0;
  double worth = 0;
  for (std::size_t first = 0, last = 0; last < matches_.size(); ++last) {
    if (counts[matches_[last].term]++ == 0) worth += rarities_[matches_[last].term];
    for (; first < last; ++first) {
      const std::size_t term = matches_[first].term;
      if (counts[term] == 1 && matches_[last].end - matches_[first].begin <= bytes) break;
      if (--counts[term] == 0) worth -= rarities_[term];
    }
    if (worth > best_worth + 1e-9) {
      best_worth = worth;
      best = {matches_[first].begin, matches_[last].end};
    }
  }
  return best;
}

Snippet SnippetFinder::find(std::string_view document) {
  if (!is_valid_utf8(document)) throw Error("the document is not valid UTF-8");
  std::string text;
  text.reserve(document.size());
  pieces_.clear();
  split_at_spaces(document, pieces_);
  const EncodedTexts encoded = encoder_.encode(pieces_);  // A copy, as match_words() encodes too.
  matches_.clear();
  for (std::size_t i = 0; i < pieces_.size(); ++i) {
    if (i > 0) text += ' ';
    const std::span<const TermId> terms = encoded[i];
    const auto is_wanted = [&](TermId term) { return place_in_query(term) < query_terms_.size(); };
    if (std::any_of(terms.begin(), terms.end(), is_wanted)) match_words(pieces_[i], text.size());
    text += pieces_[i];
  }

  // The stretch goes a third of the way in, unless a snippet from the very start would show it.
  const std::size_t bytes = advance(text, 0, width_);
  const Snippet::Match stretch = best_stretch(bytes);
  const std::size_t spare = bytes - std::min(bytes, stretch.end - stretch.begin);
  const std::size_t wanted = stretch.end <= bytes ? 0 : stretch.begin - spare / 3;
  const std::size_t begin = start_of(text, std::min(wanted, text.size() - bytes), stretch.begin);
  const std::size_t end = end_of(text, begin, width_, std::max(begin + 1, stretch.end));

  Snippet snippet{std::string(begin > 0 ? ellipsis : "")};
  const std::size_t lead = snippet.text.size();
  for (const Match& match : matches_) {
    if (match.begin < begin || match.begin >= end) continue;
    snippet.matches.push_back(
        {match.begin - begin + lead, std::min(match.end, end) - begin + lead});
  }
  snippet.text.append(text, begin, end - begin).append(end < text.size() ? ellipsis : "");
  return snippet;
}

}  // namespace bowline
