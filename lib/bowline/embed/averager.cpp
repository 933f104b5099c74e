#include "bowline/embed/averager.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bowline/embed/arithmetic.hpp"

namespace bowline {
namespace {

/// The mean of what the weighting fitted to the terms that fewest documents have, least often.
double idf_of_rarest(const Vectorizer& vectorizer) {
  const Statistics& corpus = vectorizer.statistics();
  const auto commonness = [&](std::size_t term) {
    return std::pair(corpus.document_frequency[term], corpus.collection_frequency[term]);
  };
  std::size_t rarest = 0;
  double ties = 0;
  double mean = 1;
  for (std::size_t term = 0; term < corpus.terms(); ++term) {
    if (commonness(term) > commonness(rarest)) continue;
    ties = commonness(term) == commonness(rarest) ? ties + 1 : 1;
    rarest = term;
    mean += (vectorizer.idf()[term] - mean) / ties;
  }
  return mean;
}

}  // namespace

Embedding::Embedding(const Vectorizer& fitted, WordVectors vectors,
                     std::vector<TermId> pruned_words)
    : vectors_(std::move(vectors)),
      pruned_words_(std::move(pruned_words)),
      vocabulary_(fitted.vocabulary()),
      weighting_(fitted.pipeline().weighting),
      idf_(fitted.idf()),
      rarest_idf_(idf_of_rarest(fitted)) {
  std::sort(pruned_words_.begin(), pruned_words_.end());
  for (const std::string_view term : vocabulary_.terms())
    word_of_term_.push_back(vectors_.find(term));
  const Statistics& corpus = fitted.statistics();
  const auto documents = static_cast<double>(corpus.documents);
  const auto& df = corpus.document_frequency;
  mean_length_ = static_cast<double>(corpus.tokens) / documents;
  mean_distinct_terms_ = std::accumulate(df.begin(), df.end(), 0.0) / documents;
}

TermId Embedding::find(std::string_view token) const {
  const TermId fitted = vocabulary_.find(token);
  if (fitted != no_term) return fitted;
  const TermId word = vectors_.find(token);
  if (word == no_term || std::binary_search(pruned_words_.begin(), pruned_words_.end(), word)) {
    return no_term;
  }
  return static_cast<TermId>(vocabulary_.size()) + word;
}

std::string_view Embedding::spelling(TermId term) const {
  return term < vocabulary_.size() ? vocabulary_[term] : vectors_.words()[word_of(term)];
}

void Embedding::weigh(std::span<Term> terms, Side side, std::uint64_t length) const {
  weighting_->weigh({.terms = terms,
                     .side = side,
                     .length = static_cast<double>(length),
                     .mean_length = mean_length_,
                     .mean_distinct_terms = mean_distinct_terms_});
}

void Averager::finish(std::uint64_t length, std::span<float> mean) {
  gather();
  weigh(length);
  for (std::size_t i = 0; i < ids_.size(); ++i) {
    if (!embedding_.has_vector(ids_[i])) continue;
    add_scaled(mean, static_cast<float>(terms_[i].weight), embedding_.vector_of(ids_[i]));
  }
}

VectorExplanation Averager::explain(std::uint64_t length) {
  gather();
  std::vector<std::vector<Step>> steps(ids_.size());
  for (std::size_t i = 0; i < ids_.size(); ++i) terms_[i].steps = &steps[i];
  weigh(length);
  VectorExplanation explanation{.length = length};
  for (std::size_t i = 0; i < ids_.size(); ++i) {
    if (!embedding_.has_vector(ids_[i])) continue;
    explanation.terms.push_back(
        {ids_[i], terms_[i].count, std::move(steps[i]), static_cast<float>(terms_[i].weight)});
  }
  return explanation;
}

/// One entry a term, ascending, so that sums do not depend on how the text was counted.
void Averager::gather() {
  std::sort(counts_.begin(), counts_.end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  ids_.clear();
  terms_.clear();
  for (const auto& [term, count] : counts_) {
    if (ids_.empty() || ids_.back() != term) {
      ids_.push_back(term);
      terms_.push_back({.idf = embedding_.idf(term)});
    }
    terms_.back().count += count;
  }
  counts_.clear();
}

/// Leaves each term's factor in the mean as its weight.
void Averager::weigh(std::uint64_t length) {
  if (terms_.empty()) return;
  embedding_.weigh(terms_, side_, length);
  double total = 0;
  for (std::size_t i = 0; i < ids_.size(); ++i) {
    if (embedding_.has_vector(ids_[i])) total += std::abs(terms_[i].weight);
  }
  for (Term& term : terms_) {
    term.note("sum of weights", total);
    term.weight = total == 0 ? 0 : term.weight / total;
  }
}

}  // namespace bowline
