#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/buffer.hpp"
#include "bowline/core/vector.hpp"
#include "bowline/embed/row_cache.hpp"

namespace bowline {

/// What the network guesses the centre word of a window from.
enum class Architecture : std::uint8_t {
  skipgram,  ///< From each word around it, one by one.
  cbow,      ///< From the mean of the words around it: a continuous bag of words.
};

/// A stretch of text to learn from.
struct Examples {
  /// Places in `words`: a centre, and its context from `first` up to `last`. It has some context.
  struct Window {
    std::uint32_t first = 0;
    std::uint32_t centre = 0;
    std::uint32_t last = 0;
  };

  std::vector<TermId> words;
  std::vector<Window> windows;
  /// Wrong answers: equally many for each window, in order. One that is the centre is ignored.
  std::vector<TermId> noise;
};

/// Word2Vec's two tables. Each word has an input vector, which is the one that people use, and an
/// output vector. σ(input · output) is the network's belief that two words are neighbours.
class Network {
 public:
  /// All vectors start as zero.
  Network(std::size_t words, std::size_t dimensions);

  std::span<float> input(TermId word) { return {&inputs_[word * stride_], dimensions_}; }
  std::span<float> output(TermId word) { return {&outputs_[word * stride_], dimensions_}; }

 private:
  friend class Learner;

  std::size_t dimensions_;
  std::size_t stride_;  // Whole cache lines, padded with zeros.
  Buffer<float> inputs_;
  Buffer<float> outputs_;
};

/// One thread's training of a network. Many may learn at once, without locks: now and then one
/// overwrites another's step, which training shrugs off.
class Learner {
 public:
  /// Steps on the input vector of a rarer word are never held back. They would be most of what it
  /// learns, and the sum of each thread's own lesson is a poor vector.
  static constexpr std::uint64_t least_common_count = 4 * RowCache::unseen_changes;

  /// @param threads How many learners share the network, which must outlive them.
  /// @param common_words How many of the first words have least_common_count occurrences or more.
  explicit Learner(Network& network, std::size_t threads = 1, std::size_t common_words = 0);

  /// For each window in turn, takes a step of gradient ascent on
  ///
  ///     log σ(x · output(centre)) + Σ log σ(−x · output(noise)).
  ///
  /// In skip-gram, x is the input vector of each context word, and they all share the window's
  /// noise. In CBOW it is their mean, and each of them takes the whole step of the mean.
  void learn(Architecture architecture, const Examples& examples, float rate);
  /// Gives the network the steps that it has held back, which a lone learner never does.
  void finish() {
    inputs_.publish_all();
    outputs_.publish_all();
  }

 private:
  Network* network_;
  RowCache inputs_;
  RowCache outputs_;
};

}  // namespace bowline
