#include "bowline/evaluate/comparison.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>

#include "bowline/core/error.hpp"
#include "bowline/evaluate/assessment.hpp"
#include "bowline/evaluate/ranking_metrics.hpp"
#include "bowline/search/ranker.hpp"

namespace bowline {
namespace {

constexpr std::size_t differences_kept = 10;

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// A method that has been fitted to the whole corpus, ready to be judged.
struct Entrant {
  std::size_t number;  ///< Its place among the methods.
  const Counts& counts;
  const Encoder& encoder;
  const Matrix& vectors;
};

std::size_t bytes_for(const Encoder& encoder, const Matrix& vectors) {
  const Strings& terms = encoder.vectorizer().vocabulary().terms();
  const std::size_t model = terms.bytes().size() + terms.ends().size_bytes() +
                            std::span(encoder.vectorizer().idf()).size_bytes();
  const std::size_t values = std::span(vectors.values).size_bytes();
  if (encoder.is_dense()) return model + values + encoder.word_vectors()->values().size_bytes();
  return model + values + std::span(vectors.terms).size_bytes() +
         std::span(vectors.offsets).size_bytes();
}

/// Fits each method to the texts and has `judge` fill in its metrics, scores and interval.
std::vector<Result> try_methods(const std::vector<Method>& methods, const Strings& texts,
                                const Strings& labels, const OnMethod& on_method,
                                const std::function<void(const Entrant&, Result&)>& judge) {
  if (methods.empty()) throw UsageError("a comparison needs at least one method");
  std::vector<Result> results;
  std::map<std::pair<std::string, Order>, std::vector<std::size_t>> by_tokenizer;
  for (const Method& method : methods) {
    const Pipeline& pipeline = method.encoder.pipeline();
    by_tokenizer[{pipeline.tokenizer.definition(), pipeline.order}].push_back(results.size());
    results.push_back({method});
  }
  std::size_t done = 0;
  for (const auto& [tokenizer, numbers] : by_tokenizer) {
    const Stopwatch counting;
    const Counts counts = methods[numbers[0]].encoder.count(texts);
    const double counting_seconds = counting.seconds();
    for (const std::size_t number : numbers) {
      if (on_method) on_method(done++);
      const Stopwatch working;
      Encoder encoder = methods[number].encoder;
      const Matrix vectors = encoder.fit_transform(counts, labels);
      const double vectorizing_seconds = counting_seconds + working.seconds();
      Result& result = results[number];
      judge({number, counts, encoder, vectors}, result);
      result.expense = {.seconds = counting_seconds + working.seconds(),
                        .megabytes_per_second =
                            static_cast<double>(texts.bytes().size()) / 1e6 / vectorizing_seconds,
                        .terms = encoder.vectorizer().vocabulary().size(),
                        .bytes = bytes_for(encoder, vectors)};
      if (encoder.is_dense()) result.coverage = encoder.coverage();
    }
  }
  return results;
}

/// Puts the results into the comparison, the best first, and tests the others against the best.
/// Returns the place that each had among the methods.
std::vector<std::size_t> rank_results(std::vector<Result> results, Comparison& comparison) {
  std::vector<std::size_t> order = rows_between(0, results.size());
  std::stable_sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
    return results[a].metrics[0] > results[b].metrics[0];
  });
  std::vector<Result>& ranked = comparison.results;
  for (const std::size_t number : order) ranked.push_back(std::move(results[number]));

  const auto test = comparison.task == Task::search ? paired_t_test : mcnemar_test;
  std::vector<double> p_values;
  for (std::size_t place = 1; place < ranked.size(); ++place) {
    p_values.push_back(test(ranked[0].scores, ranked[place].scores));
    if (!comparison.rival && ranked[place].scores != ranked[0].scores) comparison.rival = place;
  }
  p_values = holm_correction(p_values);
  for (std::size_t place = 1; place < ranked.size(); ++place) {
    ranked[place].p_value = p_values[place - 1];
  }
  return order;
}

void keep_largest(std::vector<Difference>& differences) {
  const auto gap = [](const Difference& it) { return std::abs(it.best.score - it.rival.score); };
  std::erase_if(differences, [&](const Difference& it) { return gap(it) == 0; });
  std::stable_sort(differences.begin(), differences.end(),
                   [&](const Difference& a, const Difference& b) { return gap(a) > gap(b); });
  differences.resize(std::min(differences.size(), differences_kept));
}

/// The rows by descending id. A search keeps equal scores in the order of its documents, so in
/// this order it breaks ties as trec_eval does.
std::vector<std::size_t> trec_order(const Documents& corpus) {
  const Strings ids = ids_of(corpus);
  std::vector<std::size_t> rows = rows_between(0, corpus.size());
  std::sort(rows.begin(), rows.end(),
            [&](std::size_t a, std::size_t b) { return ids[a] > ids[b]; });
  return rows;
}

std::vector<Difference> differences_by_label(const Assessment& best, const Assessment& rival,
                                             const Strings& texts) {
  // A method predicts only labels that the corpus has, so both lists number them alike.
  const NumberedLabels labels(best.actual);
  const Confusion of_best = best.confusion();
  const Confusion of_rival = rival.confusion();
  std::vector<Difference> differences;
  for (LabelId label = 0; label < labels.names.size(); ++label) {
    differences.push_back({std::string(labels.names[label]),
                           {of_best.scores(label).f1},
                           {of_rival.scores(label).f1}});
  }
  const std::vector<double> best_right = best.outcomes();
  const std::vector<double> rival_right = rival.outcomes();
  for (std::size_t i = 0; i < best.rows.size(); ++i) {
    if (best_right[i] == rival_right[i]) continue;
    Difference& difference = differences[labels.of_row[i]];
    std::string& example = (best_right[i] == 1 ? difference.best : difference.rival).example;
    if (example.empty()) example = texts[best.rows[i]];
  }
  return differences;
}

}  // namespace

Comparison compare_on_queries(const std::vector<Method>& methods, const Documents& corpus,
                              const std::vector<JudgedQuery>& queries, const OnMethod& on_method) {
  if (queries.empty()) throw UsageError("a comparison needs at least one judged query");
  const std::vector<std::size_t> rows = trec_order(corpus);
  const Strings texts = select_strings(corpus.texts, rows);
  Strings query_texts;
  for (const JudgedQuery& query : queries) query_texts.add(query.text);
  std::vector<std::vector<std::string_view>> first_hits(methods.size());

  const auto judge = [&](const Entrant& entrant, Result& result) {
    result.metrics.resize(5);
    const auto measure = [&](const Hits& hits) {
      const JudgedQuery& query = queries[result.scores.size()];
      std::vector<int> grades;
      grades.reserve(hits.size());
      for (const Hit& hit : hits) grades.push_back(query.grade_of(rows[hit.document]));
      const RankingMetrics found = measure_ranking(grades, query.all_grades);
      result.scores.push_back(found.ndcg_at_10);
      result.metrics[0] += found.ndcg_at_10;
      result.metrics[1] += found.average_precision;
      result.metrics[2] += found.reciprocal_rank;
      result.metrics[3] += found.precision_at_10;
      result.metrics[4] += found.recall_at_100;
      first_hits[entrant.number].push_back(hits.empty() ? "" : texts[hits[0].document]);
    };
    const Matrix asked = entrant.encoder.transform(query_texts, Side::query);
    Ranker(entrant.vectors.view(), result.method.scorer)
        .rank(asked.view(), {.top = judged_depth},
              [&](std::size_t /*first*/, std::span<const Hits> batch) {
                std::for_each(batch.begin(), batch.end(), measure);
              });
    for (double& sum : result.metrics) sum /= static_cast<double>(queries.size());
    result.interval = mean_interval(result.scores);
  };

  Comparison comparison{.task = Task::search,
                        .metrics = {{"ndcg@10", "nDCG@10"},
                                    {"map", "MAP"},
                                    {"mrr", "MRR"},
                                    {"p@10", "P@10"},
                                    {"recall@100", "recall@100"}},
                        .documents = corpus.size()};
  const std::vector<std::size_t> order =
      rank_results(try_methods(methods, texts, {}, on_method, judge), comparison);
  for (std::size_t query = 0; comparison.rival && query < queries.size(); ++query) {
    const auto outcome = [&](std::size_t place) {
      return Difference::Outcome{comparison.results[place].scores[query],
                                 std::string(first_hits[order[place]][query])};
    };
    comparison.differences.push_back({queries[query].text, outcome(0), outcome(*comparison.rival)});
  }
  keep_largest(comparison.differences);
  return comparison;
}

Comparison compare_on_labels(const std::vector<Method>& methods, const Documents& corpus,
                             const LabelTest& test, const OnMethod& on_method) {
  const Strings& labels = corpus.labels;
  require_learnable(NumberedLabels(labels));
  const std::vector<Split> folds =
      stratified_folds(labels, test.folds, test.training.seed, corpus.texts);
  require_testable(labels, folds);
  std::vector<Assessment> assessments(methods.size());

  const auto judge = [&](const Entrant& entrant, Result& result) {
    const Method& method = result.method;
    Assessment& assessment = assessments[entrant.number];
    assessment =
        test.by_neighbors
            ? assess_neighbors(method.encoder, entrant.counts, labels, folds, method.scorer)
            : assess_classifier(method.encoder, entrant.counts, labels, folds, test.training);
    assessment.classifier.reset();
    const Confusion confusion = assessment.confusion();
    result.metrics = {confusion.accuracy(), confusion.macro_f1()};
    result.scores = assessment.outcomes();
    result.interval = share_interval(result.scores);
  };

  Comparison comparison{.task = test.by_neighbors ? Task::neighbors : Task::classifier,
                        .metrics = {{"accuracy", "accuracy"}, {"macro_f1", "macro-F1"}},
                        .documents = corpus.size(),
                        .folds = test.folds};
  const std::vector<std::size_t> order =
      rank_results(try_methods(methods, corpus.texts, labels, on_method, judge), comparison);
  comparison.baseline = assessments[0].baseline;
  if (comparison.rival) {
    comparison.differences = differences_by_label(
        assessments[order[0]], assessments[order[*comparison.rival]], corpus.texts);
  }
  keep_largest(comparison.differences);
  return comparison;
}

}  // namespace bowline
