#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

#include "bowline/core/buffer.hpp"
#include "bowline/core/vocabulary.hpp"

namespace bowline {

/// The most numbers in one word's vector. Published vectors have a few hundred.
inline constexpr std::size_t max_dimensions = 16'384;

/// The largest size of a number in a word's vector. It keeps every sum of products finite.
inline constexpr float max_coordinate = 1e15F;

/// One dense vector for each of some words. It is immutable, cheap to copy and safe to share.
class WordVectors {
 public:
  /// Takes distinct words, and their vectors one after another.
  /// Throws Error unless there is a word, and each has from 1 to max_dimensions numbers.
  WordVectors(Vocabulary words, Buffer<float> values);
  /// The same for numbers that `owner` keeps alive, such as a memory-mapped file.
  WordVectors(Vocabulary words, std::span<const float> values, std::shared_ptr<const void> owner);

  std::size_t size() const { return words_.size(); }
  std::size_t dimensions() const { return dimensions_; }
  const Vocabulary& words() const { return words_; }
  std::span<const float> values() const { return values_; }
  std::span<const float> operator[](TermId word) const {
    return values_.subspan(word * dimensions_, dimensions_);
  }
  /// A word's number, or no_term. "ice cream" also finds "ice_cream", as vector files spell it.
  TermId find(std::string_view word) const;

 private:
  WordVectors(Vocabulary words, const std::shared_ptr<const Buffer<float>>& values);

  Vocabulary words_;
  std::span<const float> values_;
  std::shared_ptr<const void> owner_;
  std::size_t dimensions_;
};

}  // namespace bowline
