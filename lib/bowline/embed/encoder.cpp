#include "bowline/embed/encoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/term_encoder.hpp"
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

Coverage coverage_of(const Tally& tally, const WordVectors& vectors) {
  Coverage coverage{.tokens = tally.statistics.tokens};
  for (TermId term = 0; term < tally.vocabulary.size(); ++term) {
    if (vectors.find(tally.vocabulary[term]) != no_term) {
      coverage.known += tally.statistics.collection_frequency[term];
    }
  }
  return coverage;
}

/// Weighs the terms of one text after another, and takes the mean of their vectors.
class Encoder::Averager {
 public:
  Averager(const Encoder& encoder, Side side) : encoder_(encoder), side_(side) {
    if (encoder.word_of_term_.empty()) throw UsageError("fit the encoder before you use it");
  }

  /// Adds to the present text. Terms may come in any order, and more than once.
  void add(TermId term, float count = 1) {
    if (term != no_term) counts_.emplace_back(term, count);
  }

  /// Ends a text of `length` tokens, and adds its vector to `mean`.
  void finish(std::uint64_t length, std::span<float> mean) {
    gather();
    weigh(length);
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      const TermId word = encoder_.word_of(ids_[i]);
      if (word == no_term) continue;
      add_scaled(mean, static_cast<float>(terms_[i].weight), (*encoder_.vectors_)[word]);
    }
  }

  /// Ends a text as finish() does, and says how it came by its vector.
  VectorExplanation explain(std::uint64_t length) {
    gather();
    std::vector<std::vector<Step>> steps(ids_.size());
    for (std::size_t i = 0; i < ids_.size(); ++i) terms_[i].steps = &steps[i];
    weigh(length);
    VectorExplanation explanation{.length = length};
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      if (encoder_.word_of(ids_[i]) == no_term) continue;
      explanation.terms.push_back(
          {ids_[i], terms_[i].count, std::move(steps[i]), static_cast<float>(terms_[i].weight)});
    }
    return explanation;
  }

 private:
  /// One entry a term, ascending, so that sums do not depend on how the text was counted.
  void gather() {
    const std::vector<double>& idf = encoder_.vectorizer_.idf();
    std::sort(counts_.begin(), counts_.end(),
              [](const auto& a, const auto& b) { return a.first < b.first; });
    ids_.clear();
    terms_.clear();
    for (const auto& [term, count] : counts_) {
      if (ids_.empty() || ids_.back() != term) {
        ids_.push_back(term);
        terms_.push_back({.idf = term < idf.size() ? idf[term] : encoder_.rarest_idf_});
      }
      terms_.back().count += count;
    }
    counts_.clear();
  }

  /// Leaves each term's factor in the mean as its weight.
  void weigh(std::uint64_t length) {
    if (terms_.empty()) return;
    const Statistics& corpus = encoder_.vectorizer_.statistics();
    encoder_.pipeline().weighting->weigh(
        {.terms = terms_,
         .side = side_,
         .length = static_cast<double>(length),
         .mean_length = static_cast<double>(corpus.tokens) / static_cast<double>(corpus.documents),
         .mean_distinct_terms = encoder_.mean_distinct_terms_});
    double total = 0;
    for (std::size_t i = 0; i < ids_.size(); ++i) {
      if (encoder_.word_of(ids_[i]) != no_term) total += std::abs(terms_[i].weight);
    }
    for (Term& term : terms_) {
      term.note("sum of weights", total);
      term.weight = total == 0 ? 0 : term.weight / total;
    }
  }

  const Encoder& encoder_;
  Side side_;
  std::vector<std::pair<TermId, float>> counts_;
  std::vector<TermId> ids_;
  std::vector<Term> terms_;
};

/// One thread's way from texts to dense vectors. It looks each distinct token up once.
class Encoder::Worker {
 public:
  Worker(const Encoder& encoder, Side side)
      : encoder_(encoder), tokenizer_(encoder.pipeline().tokenizer), averager_(encoder, side) {}

  Matrix transform(const Strings& texts) {
    const std::size_t columns = encoder_.columns();
    Buffer<float> values;
    values.resize(texts.size() * columns, 0);
    for (std::size_t row = 0; row < texts.size(); ++row) {
      const std::span<const TermId> tokens = tokenizer_.encode(texts, row);
      look_up_new_tokens();
      for (const TermId token : tokens) {
        averager_.add(meanings_[token].term);
        coverage_.known += meanings_[token].has_vector ? 1 : 0;
      }
      coverage_.tokens += tokens.size();
      averager_.finish(tokens.size(), std::span(values).subspan(row * columns, columns));
    }
    return dense_matrix(columns, std::move(values));
  }

  Coverage coverage() const { return coverage_; }

 private:
  struct Meaning {
    TermId term;
    bool has_vector;
  };

  void look_up_new_tokens() {
    while (meanings_.size() < tokenizer_.terms().size()) {
      const std::string_view token = tokenizer_.terms()[meanings_.size()];
      meanings_.push_back({encoder_.find_term(token), encoder_.vectors_->find(token) != no_term});
    }
  }

  const Encoder& encoder_;
  TermEncoder tokenizer_;
  Averager averager_;
  std::vector<Meaning> meanings_;
  Coverage coverage_;
};

Encoder::Encoder(Pipeline pipeline, std::optional<WordVectors> vectors)
    : vectorizer_(std::move(pipeline)), vectors_(std::move(vectors)) {}

Encoder::Encoder(Vectorizer vectorizer, std::optional<WordVectors> word_vectors,
                 std::vector<TermId> pruned_words)
    : vectorizer_(std::move(vectorizer)),
      vectors_(std::move(word_vectors)),
      pruned_words_(std::move(pruned_words)) {
  std::sort(pruned_words_.begin(), pruned_words_.end());
  if (is_dense()) index_words();
}

void Encoder::fit(Source source) {
  if (!is_dense()) {
    vectorizer_.fit(std::move(source));
  } else if (pipeline().weighting->traits().labels > 0) {
    fit_transform(std::move(source));
  } else {
    const Tally tally = tally_terms(pipeline().tokenizer, std::move(source), pipeline().order);
    vectorizer_.fit(tally);
    adopt(tally);
  }
}

Matrix Encoder::fit_transform(Source source) {
  if (!is_dense()) return vectorizer_.fit_transform(std::move(source));
  Strings labels;
  const auto keep_labels = [&](const Documents& batch) { labels.append(batch.labels); };
  Counts counts =
      count_terms(pipeline().tokenizer, observed(std::move(source), keep_labels), pipeline().order);
  return fit_transform(std::move(counts), labels);
}

Matrix Encoder::fit_transform(Counts counts, const Strings& labels) {
  if (!is_dense()) return vectorizer_.fit_transform(std::move(counts), labels);
  vectorizer_.fit_transform(counts, labels);
  adopt(counts.tally);
  return transform(std::move(counts));
}

Matrix Encoder::transform(Source source, Side side) const {
  if (!is_dense()) return vectorizer_.transform(std::move(source), side);
  Matrix all{.columns = columns()};
  transform(std::move(source), side,
            [&](const Documents& /*batch*/, const Matrix& vectors) { all.append(vectors); });
  return all;
}

Coverage Encoder::transform(Source source, Side side, const Sink& sink) const {
  if (!is_dense()) {
    vectorizer_.transform(std::move(source), side, sink);
    return {};
  }
  std::vector<Documents> batches(pipeline_slots());
  std::vector<Matrix> results(pipeline_slots());
  std::vector<std::optional<Worker>> workers(thread_count());
  run_pipeline({.read = [&](std::size_t slot) { return source.next(batches[slot]); },
                .work =
                    [&](std::size_t slot, std::size_t worker) {
                      if (!workers[worker]) workers[worker].emplace(*this, side);
                      results[slot] = workers[worker]->transform(batches[slot].texts);
                    },
                .write = [&](std::size_t slot) { sink(batches[slot], results[slot]); }});
  Coverage total;
  for (const std::optional<Worker>& worker : workers) {
    if (!worker) continue;
    total.tokens += worker->coverage().tokens;
    total.known += worker->coverage().known;
  }
  return total;
}

Matrix Encoder::transform(Counts counts, Side side) const {
  if (!is_dense()) return vectorizer_.transform(std::move(counts), side);
  std::vector<TermId> own_terms;
  for (const std::string_view token : counts.tally.vocabulary.terms()) {
    own_terms.push_back(find_term(token));
  }
  Buffer<float> values;
  values.resize(counts.matrix.rows() * columns(), 0);
  parallel_for(counts.matrix.rows(), 512, [&](std::size_t first, std::size_t last) {
    Averager averager(*this, side);
    for (std::size_t row = first; row < last; ++row) {
      const Vector bag = counts.matrix.row(row);
      for (std::size_t i = 0; i < bag.size(); ++i) {
        averager.add(own_terms[bag.terms[i]], bag.weights[i]);
      }
      averager.finish(counts.lengths[row], std::span(values).subspan(row * columns(), columns()));
    }
  });
  return dense_matrix(columns(), std::move(values));
}

VectorExplanation Encoder::explain(std::string_view text, Side side) const {
  if (!is_dense()) return vectorizer_.explain(text, side);
  Averager averager(*this, side);
  const Tokens tokens = pipeline().tokenizer.tokenize(text);
  for (const std::string_view token : tokens) averager.add(find_term(token));
  return averager.explain(tokens.size());
}

std::string_view Encoder::term(TermId term) const {
  const Vocabulary& fitted = vectorizer_.vocabulary();
  return term < fitted.size() ? fitted[term] : vectors_->words()[word_of(term)];
}

std::vector<Share> Encoder::shares_along(Vector direction, const VectorExplanation& text) const {
  std::vector<Share> shares;
  for (const WeightExplanation& part : text.terms) {
    double along = 0;
    if (is_dense()) {
      const std::span<const float> vector = (*vectors_)[word_of(part.term)];
      for (std::size_t i = 0; i < direction.size(); ++i) {
        along += double{direction.weights[i]} * vector[direction.terms[i]];
      }
    } else {
      along = direction[part.term];
    }
    shares.push_back({part.term, part.weight * along});
  }
  return shares;
}

std::vector<std::string> Encoder::unknown_terms(std::string_view text) const {
  if (!is_dense()) return vectorizer_.unknown_terms(text);
  const Tokens tokens = pipeline().tokenizer.tokenize(text);
  std::unordered_set<std::string_view> seen;
  std::vector<std::string> unknown;
  for (const std::string_view token : tokens) {
    const TermId term = find_term(token);
    const bool is_known = term != no_term && word_of(term) != no_term;
    if (!is_known && seen.insert(token).second) unknown.emplace_back(token);
  }
  return unknown;
}

std::size_t Encoder::columns() const {
  return is_dense() ? vectors_->dimensions() : vectorizer_.vocabulary().size();
}

std::string Encoder::default_scorer() const {
  return is_dense() ? "cosine" : pipeline().weighting->traits().scorer;
}

void Encoder::adopt(const Tally& before_pruning) {
  index_words();
  coverage_ = coverage_of(before_pruning, *vectors_);
  pruned_words_.clear();
  for (TermId term = 0; term < before_pruning.vocabulary.size(); ++term) {
    const std::string_view token = before_pruning.vocabulary[term];
    const bool was_pruned = before_pruning.statistics.document_frequency[term] > 0 &&
                            vectorizer_.vocabulary().find(token) == no_term;
    const TermId word = was_pruned ? vectors_->find(token) : no_term;
    if (word != no_term) pruned_words_.push_back(word);
  }
  std::sort(pruned_words_.begin(), pruned_words_.end());

  const auto has_vector = [](TermId word) { return word != no_term; };
  if (std::none_of(word_of_term_.begin(), word_of_term_.end(), has_vector)) {
    throw Error(fmt::format(
        "no word of the documents has a vector: they have words such as '{}', and the vectors such "
        "as '{}'. Use the tokenizer that the vectors were trained with",
        vectorizer_.vocabulary()[0], vectors_->words()[0]));
  }
}

void Encoder::index_words() {
  word_of_term_.clear();
  for (const std::string_view term : vectorizer_.vocabulary().terms()) {
    word_of_term_.push_back(vectors_->find(term));
  }
  rarest_idf_ = idf_of_rarest(vectorizer_);
  const Statistics& corpus = vectorizer_.statistics();
  const auto& df = corpus.document_frequency;
  mean_distinct_terms_ =
      std::accumulate(df.begin(), df.end(), 0.0) / static_cast<double>(corpus.documents);
}

TermId Encoder::find_term(std::string_view token) const {
  const TermId fitted = vectorizer_.vocabulary().find(token);
  if (fitted != no_term) return fitted;
  const TermId word = vectors_->find(token);
  if (word == no_term || std::binary_search(pruned_words_.begin(), pruned_words_.end(), word)) {
    return no_term;
  }
  return static_cast<TermId>(word_of_term_.size()) + word;
}

TermId Encoder::word_of(TermId term) const {
  return term < word_of_term_.size() ? word_of_term_[term]
                                     : term - static_cast<TermId>(word_of_term_.size());
}

}  // namespace bowline
