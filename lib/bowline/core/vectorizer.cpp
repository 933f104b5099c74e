#include "bowline/core/vectorizer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>

#include "bowline/core/engine/counter.hpp"
#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"

namespace bowline {
namespace {

/// Adds each label's document frequencies to the statistics.
void tally_labels(Counts& counts, const Strings& labels, const Configured<Weighting>& weighting) {
  const std::size_t needed = weighting->traits().labels;
  if (labels.size() != counts.matrix.rows()) {
    throw UsageError(fmt::format("the weighting '{}' learns from labels; name them with --label",
                                 weighting.name));
  }
  const std::set<std::string_view> distinct(labels.begin(), labels.end());
  if (distinct.size() != needed) {
    throw Error(fmt::format(
        "the weighting '{}' needs exactly {} labels, and these documents have {}; choose another",
        weighting.name, needed, distinct.size()));
  }
  for (std::size_t row = 0; row < labels.size(); ++row) {
    auto& frequency = counts.tally.statistics.frequency_by_label[std::string(labels[row])];
    frequency.resize(counts.matrix.columns);
    for (const TermId term : counts.matrix.row(row).terms) ++frequency[term];
  }
}

/// Counts a source, and keeps its labels if the weighting learns from them.
Counts count_with_labels(const Pipeline& pipeline, Source source, Strings& labels) {
  if (pipeline.weighting->traits().labels > 0) {
    source =
        observed(std::move(source), [&](const Documents& batch) { labels.append(batch.labels); });
  }
  return count_terms(pipeline.tokenizer, std::move(source), pipeline.order);
}

/// One thread's counting by the columns of a fixed vocabulary.
class KnownTermCounter {
 public:
  KnownTermCounter(const Chain& tokenizer, const Vocabulary& vocabulary)
      : counter_(tokenizer), vocabulary_(vocabulary) {}

  void count(CountedBatch& batch) {
    counter_.count(batch);
    vocabulary_.find_rest(counter_.encoder().terms(), columns_);
    renumber_columns(batch.counts, columns_, vocabulary_.size());
  }

  /// Whether it holds so many unknown terms that a new counter should take over.
  bool is_full() const { return columns_.size() > vocabulary_.size() + (std::size_t{1} << 17); }

 private:
  Counter counter_;
  const Vocabulary& vocabulary_;
  std::vector<TermId> columns_;
};

}  // namespace

/// Turns rows of counts into rows of weights, in place.
class Vectorizer::RowWeigher {
 public:
  RowWeigher(const Vectorizer& vectorizer, Side side) : vectorizer_(vectorizer), side_(side) {}

  /// @param explanations Empty, or one for each term of the row, to receive its steps.
  void weigh(Matrix& matrix, std::size_t row, std::uint64_t length,
             std::span<WeightExplanation> explanations = {}) {
    const Vector counts = matrix.row(row);
    if (counts.size() == 0) return;
    if (terms_.size() < counts.size()) terms_.resize(counts.size());
    const std::span terms(terms_.data(), counts.size());
    const double* idf = vectorizer_.idf_.data();
    for (std::size_t i = 0; i < terms.size(); ++i)
      terms[i] = {counts.weights[i], idf[counts.terms[i]]};
    for (std::size_t i = 0; i < explanations.size(); ++i) terms[i].steps = &explanations[i].steps;

    const auto& weighting = vectorizer_.pipeline_.weighting;
    weighting->weigh({terms, side_, static_cast<double>(length), vectorizer_.mean_length_,
                      vectorizer_.mean_distinct_terms_});

    float* weights = &matrix.values[matrix.offsets[row]];
    bool finite = true;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      weights[i] = static_cast<float>(terms[i].weight);
      finite &= std::isfinite(weights[i]);
    }
    if (!finite) {
      throw Error(fmt::format("the weighting '{}' gave a weight that is not a finite number",
                              weighting.label));
    }
  }

 private:
  const Vectorizer& vectorizer_;
  Side side_;
  std::vector<Term> terms_;
};

Vectorizer::Vectorizer(Pipeline pipeline) : pipeline_(std::move(pipeline)) {
  pipeline_.pruning.check();
}

Vectorizer::Vectorizer(Pipeline pipeline, Tally tally, std::vector<double> idf)
    : Vectorizer(std::move(pipeline)) {
  adopt(std::move(tally), std::move(idf));
}

void Vectorizer::adopt(Tally tally, std::vector<double> idf) {
  const Statistics& corpus = tally.statistics;
  const std::size_t terms = tally.vocabulary.size();
  if (idf.size() != terms || corpus.terms() != terms ||
      corpus.collection_frequency.size() != terms) {
    throw Error(fmt::format("the numbers of the weighting '{}' do not fit its {} terms",
                            pipeline_.weighting.label, terms));
  }
  const auto per_document = [&](std::uint64_t total) {
    return static_cast<double>(total) /
           static_cast<double>(std::max<std::uint64_t>(corpus.documents, 1));
  };
  mean_length_ = per_document(corpus.tokens);
  mean_distinct_terms_ = per_document(std::accumulate(
      corpus.document_frequency.begin(), corpus.document_frequency.end(), std::uint64_t{0}));
  tally_ = std::move(tally);
  idf_ = std::move(idf);
}

void Vectorizer::require_fitted() const {
  if (idf_.empty()) throw UsageError("the vectorizer has no vocabulary yet; fit it first");
}

void Vectorizer::fit(Source source) {
  if (pipeline_.weighting->traits().labels > 0) {
    fit_transform(std::move(source));
  } else {
    fit(tally_terms(pipeline_.tokenizer, std::move(source), pipeline_.order));
  }
}

void Vectorizer::fit(Tally tally) {
  const std::size_t labels = pipeline_.weighting->traits().labels;
  if (labels > 0 && tally.statistics.frequency_by_label.size() != labels) {
    throw Error(fmt::format("the weighting '{}' needs documents with exactly {} labels",
                            pipeline_.weighting.name, labels));
  }
  const std::vector<TermId> kept = terms_to_keep(tally, pipeline_.pruning);
  if (kept.size() < tally.vocabulary.size()) tally = select_terms(tally, kept);
  std::vector<double> idf = pipeline_.weighting->fit(tally.statistics);
  adopt(std::move(tally), std::move(idf));
}

Matrix Vectorizer::fit_transform(Source source) {
  Strings labels;
  Counts counts = count_with_labels(pipeline_, std::move(source), labels);
  return fit_transform(std::move(counts), labels);
}

Matrix Vectorizer::fit_transform(Counts counts, const Strings& labels) {
  if (pipeline_.weighting->traits().labels > 0) tally_labels(counts, labels, pipeline_.weighting);
  fit(Tally{counts.tally.vocabulary, std::move(counts.tally.statistics)});
  return transform(std::move(counts));
}

Matrix Vectorizer::transform(Source source, Side side) const {
  Matrix all{.columns = vocabulary().size()};
  transform(std::move(source), side,
            [&](const Documents& /*batch*/, const Matrix& vectors) { all.append(vectors); });
  return all;
}

void Vectorizer::transform(Source source, Side side, const Sink& sink) const {
  require_fitted();
  std::vector<CountedBatch> batches(pipeline_slots());
  std::vector<std::optional<KnownTermCounter>> counters(thread_count());
  run_pipeline({
      .read = [&](std::size_t slot) { return source.next(batches[slot].documents); },
      .work =
          [&](std::size_t slot, std::size_t worker) {
            auto& counter = counters[worker];
            if (!counter || counter->is_full()) counter.emplace(pipeline_.tokenizer, vocabulary());
            counter->count(batches[slot]);
            weigh(batches[slot].counts, batches[slot].lengths, side);
          },
      .write = [&](std::size_t slot) { sink(batches[slot].documents, batches[slot].counts); },
  });
}

Matrix Vectorizer::transform(Counts counts, Side side) const {
  require_fitted();
  const Strings& counted = counts.tally.vocabulary.terms();
  if (&counted != &vocabulary().terms()) {
    std::vector<TermId> columns;
    vocabulary().find_rest(counted, columns);
    renumber_columns(counts.matrix, columns, vocabulary().size());
  }
  weigh(counts.matrix, counts.lengths, side);
  return std::move(counts.matrix);
}

void Vectorizer::weigh(Matrix& counts, std::span<const std::uint64_t> lengths, Side side) const {
  parallel_for(counts.rows(), rows_per_task, [&](std::size_t first, std::size_t last) {
    RowWeigher weigher(*this, side);
    for (std::size_t row = first; row < last; ++row) weigher.weigh(counts, row, lengths[row]);
  });
}

VectorExplanation Vectorizer::explain(std::string_view text, Side side) const {
  require_fitted();
  CountedBatch batch;
  const Strings texts{text};
  Source(texts).next(batch.documents);
  KnownTermCounter(pipeline_.tokenizer, vocabulary()).count(batch);

  VectorExplanation explanation{.length = batch.lengths[0]};
  const Vector row = batch.counts.row(0);
  for (std::size_t i = 0; i < row.size(); ++i)
    explanation.terms.push_back({row.terms[i], row.weights[i]});
  RowWeigher(*this, side).weigh(batch.counts, 0, explanation.length, explanation.terms);
  for (std::size_t i = 0; i < row.size(); ++i) explanation.terms[i].weight = row.weights[i];
  return explanation;
}

std::vector<std::string> Vectorizer::unknown_terms(std::string_view text) const {
  const Tokens tokens = pipeline_.tokenizer.tokenize(text);
  std::set<std::string_view> seen;
  std::vector<std::string> unknown;
  for (const std::string_view token : tokens) {
    if (vocabulary().find(token) == no_term && seen.insert(token).second)
      unknown.emplace_back(token);
  }
  return unknown;
}

}  // namespace bowline
