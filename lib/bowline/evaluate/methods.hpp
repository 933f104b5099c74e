#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "bowline/core/registry.hpp"
#include "bowline/embed/encoder.hpp"

namespace bowline {

/// One way to turn text into vectors and to compare them.
struct Method {
  Encoder encoder;  ///< Not fitted.
  Configured<Scorer> scorer;
};

/// What to combine. Plugins are spelt as on the command line.
struct Choices {
  /// If none: the default one, and if no weighting is named either, `stopwords,stem` as well.
  std::vector<std::string> tokenizers = {};
  /// If none: every registered weighting that applies, and `tfidf:tf=log`.
  std::vector<std::string> weightings = {};
  /// If none: each method's own.
  std::vector<std::string> scorers = {};
  Pruning pruning = {};
  /// With these, each named weighting, or else `count` and `tfidf`, also gives a dense method.
  std::optional<WordVectors> word_vectors = {};
};

/// Every combination, once. Throws UsageError at a bad choice, or a weighting that cannot apply.
/// @param labels How many different labels the methods will be fitted with; 0 for a search.
std::vector<Method> combine(const Choices& choices, const Registry& plugins,
                            std::size_t labels = 0);

}  // namespace bowline
