#include "bowline/embed/encoder.hpp"

#include <fmt/core.h>

#include <unordered_set>
#include <utility>

#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/term_encoder.hpp"
#include "bowline/embed/averager.hpp"

namespace bowline {
namespace {

/// One thread's way from texts to dense vectors. It looks each distinct token up once.
class DenseWorker {
 public:
  DenseWorker(const Chain& tokenizer, const Embedding& embedding, Side side)
      : embedding_(embedding), tokenizer_(tokenizer), averager_(embedding, side) {}

  Matrix transform(const Strings& texts) {
    const std::size_t columns = embedding_.vectors().dimensions();
    Buffer<float> values;
    values.resize(texts.size() * columns, 0);
    const EncodedTexts& encoded = tokenizer_.encode(texts);
    look_up_new_tokens();
    for (std::size_t row = 0; row < texts.size(); ++row) {
      const std::span<const TermId> tokens = encoded[row];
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
      meanings_.push_back({embedding_.find(token), embedding_.vectors().find(token) != no_term});
    }
  }

  const Embedding& embedding_;
  TermEncoder tokenizer_;
  Averager averager_;
  std::vector<Meaning> meanings_;
  Coverage coverage_;
};

/// The numbers of the words that a tally has and a vocabulary which was pruned from it lacks.
std::vector<TermId> find_pruned(const Tally& tally, const Vocabulary& kept,
                                const WordVectors& vectors) {
  std::vector<TermId> words;
  for (TermId term = 0; term < tally.vocabulary.size(); ++term) {
    const std::string_view token = tally.vocabulary[term];
    if (tally.statistics.document_frequency[term] == 0 || kept.find(token) != no_term) continue;
    if (const TermId word = vectors.find(token); word != no_term) words.push_back(word);
  }
  return words;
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

Encoder::Encoder(Pipeline pipeline, std::optional<WordVectors> vectors)
    : vectorizer_(std::move(pipeline)), vectors_(std::move(vectors)) {}

Encoder::Encoder(Vectorizer vectorizer, std::optional<WordVectors> word_vectors,
                 std::vector<TermId> pruned_words)
    : vectorizer_(std::move(vectorizer)), vectors_(std::move(word_vectors)) {
  if (!is_dense()) return;
  embedding_ = std::make_shared<Embedding>(vectorizer_, *vectors_, std::move(pruned_words));
}

Counts Encoder::count(Source source) const {
  return count_terms(pipeline().tokenizer, std::move(source), pipeline().order);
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
  Counts counts = count(observed(std::move(source), keep_labels));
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
  std::vector<std::optional<DenseWorker>> workers(thread_count());
  run_pipeline({.read = [&](std::size_t slot) { return source.next(batches[slot]); },
                .work =
                    [&](std::size_t slot, std::size_t worker) {
                      if (!workers[worker])
                        workers[worker].emplace(pipeline().tokenizer, embedding(), side);
                      results[slot] = workers[worker]->transform(batches[slot].texts);
                    },
                .write = [&](std::size_t slot) { sink(batches[slot], results[slot]); }});
  Coverage total;
  for (const std::optional<DenseWorker>& worker : workers) {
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
    own_terms.push_back(embedding().find(token));
  }
  Buffer<float> values;
  values.resize(counts.matrix.rows() * columns(), 0);
  parallel_for(counts.matrix.rows(), 512, [&](std::size_t first, std::size_t last) {
    Averager averager(embedding(), side);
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
  Averager averager(embedding(), side);
  const Tokens tokens = pipeline().tokenizer.tokenize(text);
  for (const std::string_view token : tokens) averager.add(embedding().find(token));
  return averager.explain(tokens.size());
}

std::string_view Encoder::term(TermId term) const {
  return is_dense() ? embedding().spelling(term) : vectorizer_.vocabulary()[term];
}

std::vector<Share> Encoder::shares_along(Vector direction, const VectorExplanation& text) const {
  std::vector<Share> shares;
  for (const WeightExplanation& part : text.terms) {
    double along = 0;
    if (is_dense()) {
      const std::span<const float> vector = embedding().vector_of(part.term);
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
    const bool is_known = embedding().has_vector(embedding().find(token));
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

std::span<const TermId> Encoder::pruned_words() const {
  return embedding_ ? embedding_->pruned_words() : std::span<const TermId>();
}

void Encoder::adopt(const Tally& before_pruning) {
  const Vocabulary& terms = vectorizer_.vocabulary();
  embedding_ = std::make_shared<Embedding>(vectorizer_, *vectors_,
                                           find_pruned(before_pruning, terms, *vectors_));
  coverage_ = coverage_of(before_pruning, *vectors_);
  for (TermId term = 0; term < terms.size(); ++term) {
    if (embedding_->has_vector(term)) return;
  }
  if (coverage_.known > 0) {
    throw Error(
        "pruning removed every word that has a vector; loosen --min-df, --max-df or --max-terms");
  }
  throw Error(fmt::format(
      "no word of the documents has a vector: they have words such as '{}', and the vectors such "
      "as '{}'. Use the tokenizer that the vectors were trained with",
      terms[0], vectors_->words()[0]));
}

const Embedding& Encoder::embedding() const {
  if (!embedding_) throw UsageError("fit the encoder before you use it");
  return *embedding_;
}

}  // namespace bowline
