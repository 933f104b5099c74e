#include <algorithm>
#include <cmath>
#include <set>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/evaluate/assessment.hpp"
#include "bowline/evaluate/comparison.hpp"
#include "bowline/evaluate/ranking_metrics.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/learn/classifier_file.hpp"
#include "bowline/learn/cluster_terms.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

using Numbers = std::vector<double>;

Encoder encoder(std::string_view weighting = "tfidf") {
  return Encoder(vectorizer("words", weighting).pipeline());
}

/// Documents with three words of their topic, such as "t2w5", and five that may be in any.
Documents topics(std::size_t documents, std::size_t labels, std::size_t noise_words = 40) {
  Random random(7);
  Documents corpus;
  for (std::size_t row = 0; row < documents; ++row) {
    const std::string topic = "t" + std::to_string(row % labels);
    std::string text;
    for (int i = 0; i < 3; ++i) text += topic + "w" + std::to_string(random.below(6)) + " ";
    for (int i = 0; i < 5; ++i) text += "any" + std::to_string(random.below(noise_words)) + " ";
    corpus.texts.add(text);
    corpus.labels.add(topic);
  }
  return corpus;
}

/// The largest part of the gradient of ½‖w‖² + cost · Σ loss, which is 0 at the best weights.
double steepest_slope(const Classifier& classifier, const Documents& corpus, LabelId label) {
  const Matrix vectors = classifier.encoder().transform(corpus);
  const std::vector<float> weights = classifier.model().weights_of(label);
  Numbers slopes(weights.begin(), weights.end());
  slopes.push_back(classifier.model().biases[label]);
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    const Vector vector = vectors.row(row);
    const double side = corpus.labels[row] == classifier.labels()[label] ? 1 : -1;
    const double margin = side * classifier.model().scores(vector)[label];
    const double pull = classifier.loss() == Loss::logistic ? 1 / (1 + std::exp(margin))
                                                            : 2 * std::max(0.0, 1 - margin);
    for (const TermId term : vector.terms)
      slopes[term] -= classifier.cost() * side * pull * vector[term];
    slopes.back() -= classifier.cost() * side * pull;
  }
  const auto [lowest, highest] = std::minmax_element(slopes.begin(), slopes.end());
  return std::max(-*lowest, *highest);
}

/// The cosine of a row with the sum of some rows of length 1, worked out plainly.
double cosine_with_centre(const Matrix& vectors, std::size_t row, const Cluster& cluster) {
  Numbers centre(vectors.columns);
  for (const std::size_t member : cluster.rows) {
    for (const TermId term : vectors.row(member).terms) centre[term] += vectors.row(member)[term];
  }
  double dot = 0;
  double squares = 0;
  for (TermId term = 0; term < centre.size(); ++term) {
    dot += centre[term] * vectors.row(row)[term];
    squares += centre[term] * centre[term];
  }
  return dot / std::sqrt(squares);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(splits)

BOOST_AUTO_TEST_CASE(a_holdout_is_scikit_learns) {
  // train_test_split(range(10), test_size=0.25, random_state=1000)
  const Split split = holdout(10, 3, 1000);
  BOOST_CHECK((split.test == std::vector<std::size_t>{2, 6, 5}));
  BOOST_CHECK((split.training == std::vector<std::size_t>{1, 4, 9, 0, 8, 7, 3}));
  BOOST_CHECK(contains(error_from([] { holdout(10, 10, 1); }), "none to learn from"));
}

BOOST_AUTO_TEST_CASE(folds_test_each_row_once_and_spread_each_label) {
  const Strings labels = topics(103, 4).labels;
  std::multiset<std::size_t> tested;
  for (const Split& split : stratified_folds(labels, 5, 3)) {
    tested.insert(split.test.begin(), split.test.end());
    std::set<std::size_t> all(split.training.begin(), split.training.end());
    all.insert(split.test.begin(), split.test.end());
    BOOST_CHECK_EQUAL(all.size(), 103);
    BOOST_CHECK_EQUAL(split.training.size() + split.test.size(), 103);
    const NumberedLabels held(select_strings(labels, split.test));
    for (const std::size_t size : held.sizes) BOOST_CHECK(size == 5 || size == 6);
  }
  BOOST_CHECK_EQUAL(tested.size(), 103);
  BOOST_CHECK_EQUAL(std::set(tested.begin(), tested.end()).size(), 103);
}

BOOST_AUTO_TEST_CASE(the_copies_of_a_text_share_a_fold) {
  const Strings texts{"a", "b", "a", "c", "d", "b", "a", "e"};
  const Strings labels{"x", "y", "x", "y", "x", "y", "y", "x"};
  std::size_t tested = 0;
  for (const Split& split : stratified_folds(labels, 5, 1, texts)) {
    BOOST_CHECK_EQUAL(count_copied(texts, split), 0);
    tested += split.test.size();
  }
  BOOST_CHECK_EQUAL(tested, texts.size());
  BOOST_CHECK_EQUAL(count_copied(texts, {rows_between(0, 2), rows_between(2, 8)}), 3);
  BOOST_CHECK(contains(error_from([&] { stratified_folds(labels, 6, 1, texts); }), "5 distinct"));
}

BOOST_AUTO_TEST_CASE(two_spellings_of_a_number_are_noticed) {
  const auto warnings = label_warnings(NumberedLabels(Strings{"0", "1", "1.0"}), 1);
  BOOST_CHECK(contains(warnings.at(0), "'1' and '1.0' count as different labels"));
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE(classifiers)

BOOST_AUTO_TEST_CASE(the_weights_minimize_the_stated_objective) {
  for (const Loss loss : {Loss::logistic, Loss::svm}) {
    for (const std::size_t labels : {2, 3}) {
      for (const std::optional<double> cost : {std::optional(0.5), std::optional<double>()}) {
        const Documents corpus = topics(60, labels);
        const Classifier classifier(encoder(), corpus, {.loss = loss, .cost = cost});
        for (LabelId label = 0; label < labels; ++label) {
          BOOST_CHECK_LT(steepest_slope(classifier, corpus, label), 0.01);
        }
        BOOST_CHECK(classifier.predict(corpus.texts) == corpus.labels);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_the_model) {
  const Documents corpus = topics(200, 7);
  const Classifier shared(encoder(), corpus);
  const ThreadLimit one(1);
  BOOST_CHECK(Classifier(encoder(), corpus).model().weights == shared.model().weights);
}

BOOST_AUTO_TEST_CASE(the_cost_rises_where_a_low_one_would_ignore_a_rare_label) {
  Documents corpus;
  for (int row = 0; row < 200; ++row) {
    corpus.texts.add(row < 5 ? "a b c d e f g h rare" : "a b c d e f g h");
    corpus.labels.add(row < 5 ? "rare" : "usual");
  }
  const Strings text{corpus.texts[0]};
  BOOST_CHECK_EQUAL(Classifier(encoder("count"), corpus, {.cost = 0.125}).predict(text)[0],
                    "usual");
  BOOST_CHECK_EQUAL(Classifier(encoder("count"), corpus).predict(text)[0], "rare");
}

BOOST_AUTO_TEST_CASE(an_explanation_adds_up_to_its_score) {
  const WordVectors words(Vocabulary({"t0w1", "t1w1", "any3"}), Buffer<float>{1, 0, 0, 1, 2, 2});
  for (const Encoder& each :
       {encoder(), encoder("log-ratio"), Encoder(encoder().pipeline(), words)}) {
    const Classifier classifier(each, topics(60, 2));
    const auto [prediction, bias, terms] = classifier.explain("t1w1 any3 t1w1 unheard");
    BOOST_REQUIRE_EQUAL(terms.size(), 2);
    BOOST_CHECK_EQUAL(terms[0].term, "t1w1");
    BOOST_CHECK(near(bias + terms[0].weight + terms[1].weight, prediction.score, 1e-5));
    BOOST_CHECK(near(*prediction.probability, 1 / (1 + std::exp(-prediction.score))));
    BOOST_CHECK(classifier.heaviest_terms(0, 1).at(0).term.starts_with("t0"));
    BOOST_CHECK(classifier.heaviest_terms(1, 1).at(0).term.starts_with("t1"));
  }
}

BOOST_AUTO_TEST_CASE(log_ratio_is_the_smoothed_naive_bayes_ratio) {
  // With one added, "no" has bad 2, film 2, good 1 and "yes" has bad 1, film 2, good 3.
  const Documents corpus{.texts = {"good good film", "good", "bad film"},
                         .labels = {"yes", "yes", "no"}};
  const Matrix vectors = vectorizer("words", "log-ratio").fit_transform(corpus);
  BOOST_CHECK(near(vectors.row(2)[0], std::log((1.0 / 6) / (2.0 / 5))));
  BOOST_CHECK(near(vectors.row(0)[1], std::log((2.0 / 6) / (2.0 / 5))));
  BOOST_CHECK(near(vectors.row(0)[2], std::log((3.0 / 6) / (1.0 / 5))));
}

BOOST_AUTO_TEST_CASE(random_labels_give_chance_accuracy_even_with_log_ratio) {
  Documents corpus = topics(400, 1, 5000);  // Most words are in one document, and betray its label.
  corpus.labels.clear();
  for (const std::size_t draw : Random(1).permutation(400)) corpus.labels.add(draw % 2 ? "a" : "b");
  const Comparison comparison =
      compare_on_labels(combine({.weightings = {"log-ratio"}}, plugins(), 2), corpus);
  BOOST_CHECK(near(comparison.results[0].metrics[0], 0.5, 0.08));
  const Strings by_rote =
      Classifier(encoder("log-ratio"), corpus, {.cost = 1}).predict(corpus.texts);
  BOOST_CHECK_GT(Confusion(corpus.labels, by_rote).accuracy(), 0.95);
}

BOOST_FIXTURE_TEST_CASE(a_saved_classifier_is_the_same_classifier, Scratch) {
  const Classifier saved(encoder(), topics(60, 3), {.loss = Loss::svm});
  save_classifier(saved, OutputFile(path("m.bowline")));
  const Classifier loaded = load_classifier(path("m.bowline"), plugins());
  BOOST_CHECK(loaded.model().weights == saved.model().weights);
  BOOST_CHECK(loaded.loss() == Loss::svm);
  BOOST_CHECK_EQUAL(loaded.cost(), saved.cost());
  BOOST_CHECK_EQUAL(joined(loaded.predict(Strings{"t2w0", "t0w3 any1"})), "t2|t0");
}

BOOST_AUTO_TEST_CASE(a_classifier_of_the_first_format_still_opens) {
  const Classifier old =
      load_classifier(source_folder() / "tests/formats/classifier-1.bowline", plugins());
  BOOST_CHECK_EQUAL(joined(old.predict(Strings{"Lovely coffee", "stale cake"})), "happy|unhappy");
  BOOST_CHECK(near(old.explain("Lovely coffee").prediction.score, 3.658275));
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE(clusters)

BOOST_AUTO_TEST_CASE(topics_are_found_and_named) {
  const Documents corpus = topics(300, 3, 10);
  Vectorizer model = vectorizer();
  const Matrix vectors = model.fit_transform(corpus);
  const Clustering found = kmeans(vectors, {.clusters = 3, .starts = 3});
  BOOST_CHECK(
      near(normalized_mutual_information(found.of_row, NumberedLabels(corpus.labels).of_row), 1));
  const std::vector<Strings> names = distinctive_terms(found, vectors, model.vocabulary(), 6);
  for (std::size_t i = 0; i < 3; ++i) {
    BOOST_CHECK_EQUAL(names[i].size(), 6);
    for (const std::string_view term : names[i]) {
      BOOST_CHECK(term.starts_with(corpus.labels[found.clusters[i].typical]));
    }
  }
}

BOOST_AUTO_TEST_CASE(each_row_ends_at_its_nearest_centre) {
  const Matrix vectors = vectorizer().fit_transform(topics(70, 4).texts);
  for (const std::size_t k : {1, 5, 11}) {
    const Clustering found = kmeans(vectors, {.clusters = k});
    BOOST_REQUIRE_EQUAL(found.clusters.size(), k);
    for (std::size_t row = 0; row < vectors.rows(); ++row) {
      double nearest = 0;
      for (const Cluster& cluster : found.clusters) {
        nearest = std::max(nearest, cosine_with_centre(vectors, row, cluster));
      }
      BOOST_CHECK(near(found.similarity[row], nearest, 1e-4));
    }
  }
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_the_clusters) {
  const Matrix vectors = vectorizer().fit_transform(topics(9000, 5).texts);
  const Clustering shared = kmeans(vectors, {.clusters = 9});
  const ThreadLimit one(1);
  BOOST_CHECK(kmeans(vectors, {.clusters = 9}).similarity == shared.similarity);
}

BOOST_AUTO_TEST_CASE(zero_vectors_opposites_and_duplicates) {
  const Matrix vectors = dense_matrix(2, {2, 0, 0, 0, -1, 0, 5, 0});
  const Clustering found = kmeans(vectors, {.clusters = 3});
  BOOST_CHECK((found.of_row == std::vector<std::uint32_t>{0, no_cluster, 1, 0}));
  BOOST_CHECK(near(kmeans(dense_matrix(1, {1, -1}), {.clusters = 1}).cohesion, 0));
  BOOST_CHECK(contains(error_from([&] { kmeans(vectors, {.clusters = 4}); }), "only 3 have"));
}

BOOST_AUTO_TEST_CASE(banking77_is_clustered_as_well_as_by_scikit_learn, *needs_data("banking77")) {
  const Documents corpus = read_corpus({data_path("banking77/test.csv")}, {.label = "category"});
  const Matrix vectors = vectorizer().fit_transform(corpus);
  Numbers agreement;
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    agreement.push_back(
        normalized_mutual_information(kmeans(vectors, {.clusters = 77, .seed = seed}).of_row,
                                      NumberedLabels(corpus.labels).of_row));
  }
  BOOST_CHECK_GE(mean(agreement), 0.59);
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE(measures)

BOOST_AUTO_TEST_CASE(a_ranking_by_hand) {
  const RankingMetrics found =
      measure_ranking(std::vector{0, 1, -1, 2}, std::vector{1, 3, 2, 0, -1});
  const double ideal = 3 + 2 / std::log2(3) + 1 / std::log2(4);
  BOOST_CHECK(near(found.ndcg_at_10, (1 / std::log2(3) + 2 / std::log2(5)) / ideal));
  BOOST_CHECK(near(found.average_precision, (1.0 / 2 + 2.0 / 4) / 3));
  BOOST_CHECK(near(found.reciprocal_rank, 0.5));
  BOOST_CHECK(near(found.precision_at_10, 0.2));
  BOOST_CHECK(near(found.recall_at_100, 2.0 / 3));
  BOOST_CHECK_EQUAL(measure_ranking(std::vector{0}, std::vector{0}).ndcg_at_10, 0);
}

BOOST_AUTO_TEST_CASE(equal_scores_go_by_descending_id_as_text) {
  const Documents corpus{.texts = {"tea", "tea", "tea"}, .ids = {"10", "9", "11"}};
  std::vector<std::string> notes;
  const auto queries = match_judgements({{"1", "11"}}, {.texts = {"tea"}}, corpus, notes);
  const auto methods = combine({.weightings = {"count"}}, plugins());
  BOOST_CHECK_EQUAL(compare_on_queries(methods, corpus, queries).results[0].metrics[2], 0.5);
}

BOOST_AUTO_TEST_CASE(a_confusion_by_hand) {
  const Confusion confusion({"a", "a", "a", "b", "b"}, {"a", "a", "b", "b", "c"});
  BOOST_CHECK(near(confusion.accuracy(), 0.6));
  BOOST_CHECK(near(confusion.scores(0).precision, 1));
  BOOST_CHECK(near(confusion.scores(0).recall, 2.0 / 3));
  BOOST_CHECK(near(confusion.macro_f1(), (0.8 + 0.5 + 0) / 3));
  BOOST_CHECK_EQUAL(confusion.count(1, 2), 1);
  BOOST_CHECK_EQUAL(confusion.count(2, 1), 0);
}

// The expected numbers are SciPy's and scikit-learn's.
BOOST_AUTO_TEST_CASE(intervals_and_tests) {
  const Numbers a{0.9, 0.4, 0.7, 0.65, 0.3, 0.8};
  const Numbers b{0.7, 0.45, 0.5, 0.6, 0.1, 0.75};
  BOOST_CHECK(near(paired_t_test(a, b), 0.055601));
  BOOST_CHECK(near(mean_interval(a).low, 0.381698));
  const Numbers right{1, 1, 1, 1, 1, 1, 1, 0, 1, 0};
  const Numbers other{0, 0, 0, 0, 0, 0, 0, 1, 1, 0};
  BOOST_CHECK(near(mcnemar_test(right, other), 0.070312));
  BOOST_CHECK(near(share_interval(right).low, 0.490162));
  BOOST_CHECK(near(share_interval(right).high, 0.943318));
  BOOST_CHECK(
      near(normalized_mutual_information({0, 0, 1, 1, 2, 2}, {5, 5, 5, 7, 7, 7}), 0.515804));
  BOOST_CHECK((holm_correction(Numbers{0.25, 0.0625, 0.1875, 0.75}) ==
               Numbers{0.5625, 0.25, 0.5625, 0.75}));
}

BOOST_AUTO_TEST_CASE(too_little_evidence_is_never_significant) {
  BOOST_CHECK_EQUAL(paired_t_test(Numbers{1}, Numbers{0}), 1);
  BOOST_CHECK_EQUAL(paired_t_test(Numbers{1, 1}, Numbers{0, 0}), 0.5);
  BOOST_CHECK_EQUAL(paired_t_test(Numbers{0.5, 1}, Numbers{0.5, 1}), 1);
  BOOST_CHECK_LT(mean_interval(Numbers{1, 1, 1}).low, 0.5);
  BOOST_CHECK_EQUAL(mcnemar_test(Numbers{1, 0}, Numbers{1, 0}), 1);
}

BOOST_AUTO_TEST_CASE(the_default_methods_take_in_every_weighting_that_applies) {
  struct Added : Weighting {
    static Manual manual() { return {.name = "added"}; }
    void weigh(Row /*row*/) const override {}
  };
  Registry registry = builtin_plugins();
  registry.add<Added>();
  const auto uses = [&](std::string_view name, std::size_t labels) {
    const std::vector<Method> methods = combine({}, registry, labels);
    return std::count_if(methods.begin(), methods.end(), [&](const Method& method) {
      return method.encoder.pipeline().weighting.name == name;
    });
  };
  BOOST_CHECK_EQUAL(uses("added", 0), 2);
  BOOST_CHECK_EQUAL(uses("log-ratio", 0), 0);
  BOOST_CHECK_EQUAL(uses("log-ratio", 2), 2);
  BOOST_CHECK_EQUAL(uses("log-ratio", 3), 0);
  BOOST_CHECK_EQUAL(combine({.weightings = {"bm25", "bm25:k1=1.2"}}, registry).size(), 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
