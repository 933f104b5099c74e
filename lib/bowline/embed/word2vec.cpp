#include "bowline/embed/word2vec.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <utility>
#include <vector>

#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/embed/arithmetic.hpp"
#include "bowline/embed/sampling.hpp"
#include "bowline/embed/token_spool.hpp"

namespace bowline {
namespace {

/// Threads take the corpus in passages of this many tokens, in a new order each epoch.
constexpr std::uint64_t passage_tokens = 4'096;
constexpr std::size_t words_a_task = 4'096;

void check(const Word2VecSettings& settings) {
  const auto require = [](std::string_view name, double value, double min, double max) {
    if (value >= min && value <= max) return;
    throw UsageError(fmt::format("--{} must be from {} to {}, not {}", name, min, max, value));
  };
  require("dimensions", settings.dimensions, 1, max_dimensions);
  require("window", settings.window, 1, max_window);
  require("negative", settings.negative, 1, max_negative);
  require("sample", settings.sample, 0, 1);
  require("epochs", settings.epochs, 1, 1e6);
  require("rate", settings.rate, 1e-6, 1);
}

/// Turns passages of a corpus into examples. Many threads may share it.
class ExampleMaker {
 public:
  ExampleMaker(const TokenSpool& corpus, const Word2VecSettings& settings)
      : corpus_(corpus), settings_(settings), noise_(corpus.counts()) {
    const double total = std::accumulate(corpus.counts().begin(), corpus.counts().end(), 0.0);
    for (const std::uint64_t count : corpus.counts()) {
      const double chance = chance_to_keep(static_cast<double>(count) / total, settings.sample);
      chances_.push_back(static_cast<float>(chance));
      if (chance == 1) break;  // The rest are rarer still, and share this entry.
    }
  }

  std::size_t passages() const { return (corpus_.size() + passage_tokens - 1) / passage_tokens; }

  void make(std::size_t passage, QuickRandom random, Examples& examples) const {
    // The margins are context only, so that no pair of neighbours is parted by a passage's edge.
    const std::uint64_t first = passage * passage_tokens;
    const std::uint64_t last = std::min(first + passage_tokens, corpus_.size());
    const std::uint64_t before = std::min<std::uint64_t>(settings_.window, first);
    const std::uint64_t after = std::min<std::uint64_t>(settings_.window, corpus_.size() - last);
    std::vector<TermId>& words = examples.words;
    words.resize(before + (last - first) + after);
    corpus_.read(first - before, words);

    const std::size_t first_centre = thin_out(words, 0, before, 0, random);
    const std::size_t last_centre =
        thin_out(words, before, words.size() - after, first_centre, random);
    words.resize(thin_out(words, words.size() - after, words.size(), last_centre, random));
    place_windows(examples, first_centre, last_centre, random);
    examples.noise.resize(examples.windows.size() * settings_.negative);
    for (TermId& word : examples.noise) word = noise_.draw(random);
  }

 private:
  /// Moves the tokens to keep from `first` up to `last` down to `kept`, and returns their new end.
  std::size_t thin_out(std::span<TermId> tokens, std::size_t first, std::size_t last,
                       std::size_t kept, QuickRandom& random) const {
    for (const TermId token : tokens.subspan(first, last - first)) {
      const float chance = chances_[std::min<std::size_t>(token, chances_.size() - 1)];
      tokens[kept] = token;
      // As arithmetic, because no processor can predict this choice.
      kept += (int{random.uniform() < chance} & int{token != no_term}) |
              int{token == TokenSpool::document_end};
    }
    return kept;
  }

  void place_windows(Examples& examples, std::uint32_t first_centre, std::uint32_t last_centre,
                     QuickRandom& random) const {
    const std::vector<TermId>& words = examples.words;
    examples.windows.clear();
    for (std::uint32_t start = 0, end = 0; start < last_centre; start = end + 1) {
      end = std::find(words.begin() + start, words.end(), TokenSpool::document_end) - words.begin();
      if (end - start < 2) continue;
      for (auto centre = std::max(start, first_centre); centre < std::min(end, last_centre);
           ++centre) {
        const std::uint32_t reach = 1 + random.below(settings_.window);
        examples.windows.push_back(
            {centre - std::min(reach, centre - start), centre, std::min(centre + reach + 1, end)});
      }
    }
  }

  const TokenSpool& corpus_;
  const Word2VecSettings& settings_;
  NoiseTable noise_;
  std::vector<float> chances_;
};

/// Input vectors start as small random numbers, so that words have something to differ by.
Network random_network(std::size_t words, const Word2VecSettings& settings) {
  Network network(words, settings.dimensions);
  const float size = 1 / static_cast<float>(settings.dimensions);
  parallel_for(words, words_a_task, [&](std::size_t first, std::size_t last) {
    QuickRandom random(settings.seed, ~std::uint64_t{first});  // No passage has this stream.
    for (std::size_t word = first; word < last; ++word) {
      for (float& number : network.input(word)) number = (2 * random.uniform() - 1) * size;
    }
  });
  return network;
}

void train(Network& network, const TokenSpool& corpus, const Word2VecSettings& settings) {
  const ExampleMaker maker(corpus, settings);
  const std::size_t common_words = std::ranges::count_if(
      corpus.counts(), [](std::uint64_t count) { return count >= Learner::least_common_count; });
  const std::size_t steps = settings.epochs * maker.passages();
  const std::size_t threads = std::min(thread_count(), maker.passages());
  std::mutex mutex;
  Random shuffler(settings.seed);
  std::vector<std::size_t> order;
  std::size_t next_step = 0;
  const auto take_turn = [&] {
    const std::lock_guard lock(mutex);
    if (next_step % maker.passages() == 0) order = shuffler.permutation(maker.passages());
    const std::size_t step = next_step++;
    return std::pair(step, order[step % order.size()]);
  };

  std::atomic<std::uint64_t> windows = 0;
  parallel_for(threads, 1, [&](std::size_t, std::size_t) {
    Learner learner(network, threads, common_words);
    Examples examples;
    for (auto turn = take_turn(); turn.first < steps; turn = take_turn()) {
      const auto [step, passage] = turn;
      const double done = static_cast<double>(step) / static_cast<double>(steps);
      maker.make(passage, QuickRandom(settings.seed, step), examples);
      learner.learn(settings.method, examples, static_cast<float>(settings.rate * (1 - done)));
      windows += examples.windows.size();
      if (settings.progress) settings.progress(done);
    }
    learner.finish();
  });
  if (windows == 0) {
    throw Error(
        "there was nothing to learn from: no two words that were kept stand in one document. Train "
        "on whole sentences, or lower --min-count, or set --sample 0");
  }
}

Buffer<float> input_vectors(Network& network, std::size_t words, std::size_t dimensions) {
  Buffer<float> values(words * dimensions);
  parallel_for(words, words_a_task, [&](std::size_t first, std::size_t last) {
    for (std::size_t word = first; word < last; ++word) {
      const std::span<const float> vector = network.input(word);
      if (!all_within(vector, max_coordinate)) {
        throw Error("the vectors grew without bound during training. Lower --rate");
      }
      std::copy(vector.begin(), vector.end(), &values[word * dimensions]);
    }
  });
  return values;
}

}  // namespace

WordVectors train_word2vec(const Chain& tokenizer, Source source,
                           const Word2VecSettings& settings) {
  check(settings);
  const TokenSpool corpus(tokenizer, std::move(source), settings.min_count);
  const std::size_t words = corpus.words().size();
  Network network = random_network(words, settings);
  train(network, corpus, settings);
  return {corpus.words(), input_vectors(network, words, settings.dimensions)};
}

}  // namespace bowline
