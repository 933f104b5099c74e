#include "bowline/core/term_encoder.hpp"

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
    tokens_.clear();
    tokens_.add(text);
    run_stages(0, 1);
    std::swap(tokens_, words_);
    look_up(words_.size(), 1, [this](std::size_t i) { return words_[i]; });
  }

  /// Adds to `ids_` the terms of `count` words, which have yet to pass `first_stage`.
  template <class WordAt>
  void look_up(std::size_t count, std::size_t first_stage, WordAt word_at) {
    std::array<KeyTable::Key, lookahead> keys;
    for (std::size_t first = 0; first < count; first += lookahead) {
      const std::size_t group = std::min(lookahead, count - first);
      for (std::size_t i = 0; i < group; ++i) {
        const std::string_view word = word_at(first + i);
        keys[i] = WordCache::key_of(word.data(), word.size());
        cache_.prefetch(keys[i]);
      }
      std::size_t size = ids_.size();
      ids_.resize(size + group);
      for (std::size_t i = 0; i < group; ++i) {
        const WordCache::Entry entry = cache_.find(word_at(first + i), keys[i]);
        if (entry <= WordCache::dropped) [[likely]] {
          ids_[size] = entry;
          size += static_cast<std::size_t>(entry != WordCache::dropped);
          continue;
        }
        const auto terms = entry == WordCache::absent
                               ? learn(word_at(first + i), keys[i], first_stage)
                               : cache_.list(entry);
        ids_.resize(size + terms.size() + group - i);
        for (const TermId term : terms) ids_[size++] = term;
      }
      ids_.resize(size);
    }
  }

  /// Shows a new word to the plugins, and remembers its terms.
  [[gnu::noinline]] std::span<const TermId> learn(std::string_view word, KeyTable::Key key,
                                                  std::size_t first_stage) {
    tokens_.clear();
    tokens_.add(word);
    run_stages(first_stage, word_stages_);
    learnt_.clear();
    for (const std::string_view term : tokens_) {
      if (ngrams_ && !words_have_spaces_ && term.find(' ') != std::string_view::npos) {
        words_have_spaces_ = true;
        table_.index_all();
      }
      learnt_.push_back(table_.intern(term));
    }
    // Many words can give few terms, and memory should follow the terms.
    constexpr std::size_t allowance = std::size_t{32} << 20;
    if (cache_.bytes() > allowance + (128 * terms().size())) cache_ = {};
    cache_.insert(word, key, learnt_);
    return learnt_;
  }

  /// Passes `tokens_` through the stages from `first` up to `last`.
  void run_stages(std::size_t first, std::size_t last) {
    for (std::size_t stage = first; stage < last && !tokens_.empty(); ++stage) {
      output_.clear();
      stages_[stage]->tokenize(tokens_, output_);
      std::swap(tokens_, output_);
      if (!tokens_.empty()) productive_stages_ = std::max(productive_stages_, stage + 1);
    }
  }

  void run_sequence_stages() {
    tokens_.clear();
    for (const TermId id : ids_) tokens_.add(terms()[id]);
    run_stages(word_stages_, stages_.size());
    ids_.clear();
    for (const std::string_view term : tokens_) ids_.push_back(table_.intern(term));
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
  Tokens tokens_, output_, words_;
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
