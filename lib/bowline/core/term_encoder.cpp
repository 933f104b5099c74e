#include "bowline/core/term_encoder.hpp"

#include <fmt/format.h>

#include <array>
#include <optional>

#include "bowline/core/engine/ngram_joiner.hpp"
#include "bowline/core/engine/piece_finder.hpp"
#include "bowline/core/engine/term_table.hpp"
#include "bowline/core/engine/word_cache.hpp"
#include "bowline/core/error.hpp"

namespace bowline {
namespace {

/// So many words queue up while their slots are fetched, so that they wait for memory together.
constexpr std::size_t queue_size = 512;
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
    const auto ngrams = stages_.back()->traits().ngrams;
    if (ngrams && word_stages_ + 1 == stages_.size()) joiner_.emplace(*ngrams, table_);
  }

  const EncodedTexts& encode(const Strings& texts) {
    words_.clear();
    // An exception may have left these filled.
    queued_ = 0;
    text_ends_.clear();
    for (const std::string_view text : texts) {
      finder_ ? queue_pieces(text) : queue_words(text);
      text_ends_.push_back(queued_);
    }
    look_up_queue();
    return word_stages_ == stages_.size() ? words_ : run_sequence_stages();
  }

  const Strings& terms() const { return table_.terms(); }
  std::size_t productive_stages() const { return productive_stages_; }

 private:
  struct NewWord {
    std::size_t place;  // In the queue.
    std::size_t terms;  // How many of `new_terms_` are its own.
  };

  /// With an alphabet, the splitter too sees only the pieces that the cache does not have.
  void queue_pieces(std::string_view text) {
    while (!text.empty()) {
      const char* start = text.data();
      const auto edges = finder_->take_edges(text);
      queue(edges.size() / 2, [start, edges](std::size_t i) {
        return std::string_view(start + edges[2 * i], edges[(2 * i) + 1] - edges[2 * i]);
      });
    }
  }

  void queue_words(std::string_view text) {
    input().add(text);
    std::swap(run_stages(0, 1), split_text_);
    queue(split_text_.size(), [this](std::size_t i) { return split_text_[i]; });
    look_up_queue();  // Before the next text takes the place of these words.
  }

  template <class WordAt>
  void queue(std::size_t count, WordAt word_at) {
    for (std::size_t next = 0; next < count;) {
      const std::size_t group = std::min(count - next, queue_size - queued_);
      for (WordCache::Word& word : std::span(queue_).subspan(queued_, group)) {
        word = WordCache::Word(word_at(next++));
        cache_.prefetch(word);
      }
      queued_ += group;
      if (queued_ == queue_size) look_up_queue();
    }
  }

  /// Empties the queue into `words_`.
  void look_up_queue() {
    const std::span entries = std::span(entries_).first(std::exchange(queued_, 0));
    new_words_.clear();
    new_terms_.clear();
    for (std::size_t i = 0; i < entries.size(); ++i) {
      entries[i] = cache_.find(queue_[i]);
      if (entries[i] == WordCache::absent) [[unlikely]] {
        meet(i);
      }
    }
    learn_new_words();

    std::size_t done = 0;
    for (const std::size_t end : text_ends_) {
      cache_.append_terms(entries.first(end).subspan(std::exchange(done, end)), words_.tokens);
      words_.end_text();
    }
    text_ends_.clear();
    cache_.append_terms(entries.subspan(done), words_.tokens);
    // Many words can give few terms, and memory should follow the terms.
    if (cache_.bytes() > cache_allowance + (128 * terms().size())) cache_ = {};
  }

  /// Shows the plugins a word of the queue that the cache lacks, and keeps its terms.
  [[gnu::noinline]] void meet(std::size_t place) {
    input().add(queue_[place].text());
    const Tokens& terms = run_stages(finder_ ? 0 : 1, word_stages_);
    for (const std::string_view term : terms) {
      table_.prefetch(term);
      new_terms_.add(term);
    }
    new_words_.push_back({place, terms.size()});
  }

  /// Numbers the terms of the new words, and gives each word its entry in the cache.
  void learn_new_words() {
    if (joiner_) joiner_->expect(new_terms_.bytes());
    auto term = new_terms_.begin();
    for (const auto [place, terms] : new_words_) {
      learnt_.clear();
      while (learnt_.size() < terms) learnt_.push_back(table_.intern(*term++));
      entries_[place] = cache_.insert(queue_[place], learnt_);
    }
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

  const EncodedTexts& run_sequence_stages() {
    sequences_.clear();
    for (std::size_t text = 0; text < words_.size(); ++text) {
      if (joiner_) {
        joiner_->join(words_[text], sequences_.tokens);
      } else {
        Tokens& words = input();
        for (const TermId word : words_[text]) words.add(terms()[word]);
        for (const std::string_view term : run_stages(word_stages_, stages_.size())) {
          sequences_.tokens.push_back(table_.intern(term));
        }
      }
      sequences_.end_text();
    }
    if (!sequences_.tokens.empty()) productive_stages_ = stages_.size();
    return sequences_;
  }

  std::vector<Chain::Stage> stages_;
  std::size_t word_stages_ = 1;  // With the splitter.
  std::size_t productive_stages_ = 0;
  TermTable table_;
  WordCache cache_;
  std::optional<PieceFinder> finder_;
  std::optional<NgramJoiner> joiner_;

  std::array<WordCache::Word, queue_size> queue_;
  std::array<WordCache::Entry, queue_size> entries_;
  std::size_t queued_ = 0;
  std::vector<std::size_t> text_ends_;  // The places in the queue where a text ends.
  EncodedTexts words_;                  // After the word stages.
  EncodedTexts sequences_;              // After any others.

  // Kept between calls for their memory.
  std::array<Tokens, 2> buffers_;
  Tokens split_text_, new_terms_;
  std::vector<NewWord> new_words_;
  Buffer<TermId> learnt_;
};

TermEncoder::TermEncoder(const Chain& chain) : engine_(std::make_unique<Engine>(chain)) {}
TermEncoder::TermEncoder(TermEncoder&&) noexcept = default;
TermEncoder& TermEncoder::operator=(TermEncoder&&) noexcept = default;
TermEncoder::~TermEncoder() = default;

const EncodedTexts& TermEncoder::encode(const Strings& texts) { return engine_->encode(texts); }
const Strings& TermEncoder::terms() const { return engine_->terms(); }
std::size_t TermEncoder::productive_stages() const { return engine_->productive_stages(); }

void require_terms(const Chain& chain, std::size_t productive_stages) {
  if (productive_stages == chain.stages().size()) return;
  throw Error(fmt::format(
      "the tokenizer stage '{}' left no terms in any document; choose another --tokenizer, "
      "and see what each stage does with 'bowline tokens --explain'",
      chain.stages()[productive_stages].label));
}

}  // namespace bowline
