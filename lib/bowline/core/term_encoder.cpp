#include "bowline/core/term_encoder.hpp"

#include <array>
#include <optional>
#include <string>

#include "bowline/core/engine/key_table.hpp"
#include "bowline/core/engine/piece_finder.hpp"
#include "bowline/core/engine/term_table.hpp"
#include "bowline/core/engine/word_cache.hpp"

namespace bowline {
namespace {

/// So many slots are fetched ahead of their look-ups, which then wait for memory together.
constexpr std::size_t lookahead = 128;
/// The word cache may take this many bytes, and some more for each term, before it starts afresh.
constexpr std::size_t cache_allowance = std::size_t{32} << 20;

}  // namespace

class TermEncoder::Engine {
 public:
  explicit Engine(const Chain& chain) : stages_(chain.stages()) {
    if (const auto alphabet = stages_[0]->traits().alphabet) finder_.emplace(*alphabet);
    while (word_stages_ < stages_.size() &&
           stages_[word_stages_]->traits().scope != Scope::sequence) {
      ++word_stages_;
    }
    if (word_stages_ + 1 == stages_.size()) ngrams_ = stages_.back()->traits().ngrams;
  }

  std::span<const TermId> encode(std::string_view text) {
    ids_.clear();
    if (finder_) {
      encode_pieces(text);
    } else {
      encode_words(text);
    }
    if (ngrams_) return join_ngrams();
    if (word_stages_ < stages_.size()) run_sequence_stages();
    return ids_;
  }

  const Strings& terms() const { return table_.terms(); }
  std::size_t productive_stages() const { return productive_stages_; }

 private:
  struct NewWord {
    WordCache::Word word;
    std::size_t place;  // In its group.
    std::size_t terms;  // How many of `new_terms_` are its own.
  };

  /// With an alphabet, the splitter too sees only the pieces that the cache does not have.
  void encode_pieces(std::string_view text) {
    while (!text.empty()) {
      const char* start = text.data();
      const auto edges = finder_->take_edges(text);
      look_up(edges.size() / 2, 0, [start, edges](std::size_t i) {
        return std::string_view(start + edges[2 * i], edges[(2 * i) + 1] - edges[2 * i]);
      });
    }
  }

  void encode_words(std::string_view text) {
    input().add(text);
    std::swap(run_stages(0, 1), words_);
    look_up(words_.size(), 1, [this](std::size_t i) { return words_[i]; });
  }

  /// Adds to `ids_` the terms of `count` words, which have yet to pass `first_stage`.
  /// Each step is a loop of its own over a group of words, so that they wait for memory together.
  template <class WordAt>
  void look_up(std::size_t count, std::size_t first_stage, WordAt word_at) {
    std::array<WordCache::Word, lookahead> words;
    std::array<WordCache::Entry, lookahead> entries;
    for (std::size_t first = 0; first < count; first += lookahead) {
      const std::size_t group = std::min(lookahead, count - first);
      for (std::size_t i = 0; i < group; ++i) {
        words[i] = WordCache::Word(word_at(first + i));
        cache_.prefetch(words[i]);
      }
      new_words_.clear();
      for (std::size_t i = 0; i < group; ++i) {
        entries[i] = cache_.find(words[i]);
        if (entries[i] == WordCache::absent) [[unlikely]]
          meet(words[i], i, first_stage);
      }
      learn(entries);
      cache_.append_terms(std::span(entries).first(group), ids_);
      // Many words can give few terms, and memory should follow the terms.
      if (cache_.bytes() > cache_allowance + (128 * terms().size())) cache_ = {};
    }
  }

  /// Shows the plugins a word that the cache lacks, and keeps its terms for learn().
  [[gnu::noinline]] void meet(const WordCache::Word& word, std::size_t place,
                              std::size_t first_stage) {
    input().add(word.text());
    const Tokens& terms = run_stages(first_stage, word_stages_);
    for (const std::string_view term : terms) {
      table_.prefetch(term);
      new_terms_.add(term);
    }
    new_words_.push_back({word, place, terms.size()});
  }

  /// Numbers the terms of the new words, and gives each word its entry in the cache.
  void learn(std::span<WordCache::Entry> entries) {
    if (ngrams_ && !words_have_spaces_ && new_terms_.bytes().find(' ') != std::string_view::npos) {
      words_have_spaces_ = true;
      table_.index_all();
    }
    auto term = new_terms_.begin();
    for (const NewWord& word : new_words_) {
      learnt_.clear();
      while (learnt_.size() < word.terms) learnt_.push_back(table_.intern(*term++));
      entries[word.place] = cache_.insert(word.word, learnt_);
    }
    new_terms_.clear();
  }

  /// An empty list to fill for run_stages().
  Tokens& input() {
    buffers_[0].clear();
    return buffers_[0];
  }

  /// Passes the input through the stages from `first` up to `last`.
  Tokens& run_stages(std::size_t first, std::size_t last) {
    Tokens* tokens = &buffers_.front();
    Tokens* output = &buffers_.back();
    for (std::size_t stage = first; stage < last && !tokens->empty(); ++stage) {
      output->clear();
      stages_[stage]->tokenize(*tokens, *output);
      std::swap(tokens, output);
      if (!tokens->empty()) productive_stages_ = std::max(productive_stages_, stage + 1);
    }
    return *tokens;
  }

  void run_sequence_stages() {
    Tokens& words = input();
    for (const TermId id : ids_) words.add(terms()[id]);
    ids_.clear();
    for (const std::string_view term : run_stages(word_stages_, stages_.size())) {
      ids_.push_back(table_.intern(term));
    }
  }

  /// Each n-gram is found by two numbers: those of its first n - 1 words, and of its last.
  std::span<const TermId> join_ngrams() {
    ngram_ids_.clear();
    runs_.clear();
    append_to(runs_, ids_);
    for (std::size_t n = 1; n <= std::min(ngrams_->max, ids_.size()); ++n) {
      if (n > 1) extend_runs(std::span(ids_).subspan(n - 1));
      if (n >= ngrams_->min) append_to(ngram_ids_, runs_);
    }
    if (!ngram_ids_.empty()) productive_stages_ = stages_.size();
    return ngram_ids_;
  }

  void extend_runs(std::span<const TermId> next_words) {
    runs_.pop_back();
    const auto key_at = [&](std::size_t i) { return KeyTable::Key(runs_[i], next_words[i]); };
    for (std::size_t first = 0; first < runs_.size(); first += lookahead) {
      const std::size_t last = std::min(first + lookahead, runs_.size());
      for (std::size_t i = first; i < last; ++i) pairs_.prefetch(key_at(i));
      for (std::size_t i = first; i < last; ++i) {
        const KeyTable::Key key = key_at(i);
        TermId id = pairs_.find(key);
        if (id == KeyTable::absent) {
          joined_.assign(terms()[runs_[i]]).append(1, ' ').append(terms()[next_words[i]]);
          // Only if a word has a space can a new pair spell a term that is already there.
          id = words_have_spaces_ ? table_.intern(joined_) : table_.add_unindexed(joined_);
          pairs_.insert(key, id);
        }
        runs_[i] = id;
      }
    }
  }

  std::vector<Chain::Stage> stages_;
  std::size_t word_stages_ = 1;  // With the splitter.
  std::optional<PieceFinder> finder_;
  std::optional<Ngrams> ngrams_;

  TermTable table_;
  WordCache cache_;
  KeyTable pairs_;
  bool words_have_spaces_ = false;
  std::size_t productive_stages_ = 0;

  // Kept between calls for their memory.
  std::array<Tokens, 2> buffers_;
  Tokens words_, new_terms_;
  std::vector<NewWord> new_words_;
  Buffer<TermId> ids_, learnt_, runs_, ngram_ids_;
  std::string joined_;
};

TermEncoder::TermEncoder(const Chain& chain) : engine_(std::make_unique<Engine>(chain)) {}
TermEncoder::TermEncoder(TermEncoder&&) noexcept = default;
TermEncoder& TermEncoder::operator=(TermEncoder&&) noexcept = default;
TermEncoder::~TermEncoder() = default;

std::span<const TermId> TermEncoder::encode(const Strings& texts, std::size_t index) {
  return engine_->encode(texts[index]);
}

const Strings& TermEncoder::terms() const { return engine_->terms(); }

std::size_t TermEncoder::productive_stages() const { return engine_->productive_stages(); }

}  // namespace bowline
