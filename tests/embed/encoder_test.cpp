#include "bowline/embed/encoder.hpp"

#include <fmt/format.h>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/io/container.hpp"
#include "bowline/io/container_writer.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

WordVectors drinks() {
  return {Vocabulary({"tea", "milk", "cocoa", "green_tea"}), {3, 0, 0, 1, 0, -2, 5, 5}};
}

Encoder dense(std::string_view weighting, const Pruning& pruning = {},
              std::string_view tokenizer = "lowercase") {
  Pipeline pipeline = vectorizer(tokenizer, weighting).pipeline();
  pipeline.pruning = pruning;
  return Encoder(pipeline, drinks());
}

std::string spelt(const Matrix& matrix) {
  return fmt::format("{:.6g}", fmt::join(matrix.values, " "));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(encoders)

BOOST_AUTO_TEST_CASE(without_word_vectors_it_is_the_vectorizer) {
  const Strings texts{"tea tea milk", "tea lemon"};
  Encoder encoder(vectorizer().pipeline());
  BOOST_TEST((encoder.fit_transform(texts) == vectorizer().fit_transform(texts)));
  BOOST_TEST(encoder.columns() == 3U);
  BOOST_TEST(encoder.coverage().tokens == 0U);
}

BOOST_AUTO_TEST_CASE(counts_give_the_plain_average_of_the_known_words) {
  Encoder encoder = dense("count");
  BOOST_TEST(spelt(encoder.fit_transform(Strings{"kelp", "tea milk kelp"})) == "0 0 1.5 0.5");
  BOOST_TEST(encoder.coverage().share() == 0.5);
  BOOST_TEST(spelt(encoder.transform(Strings{"tea tea milk", ""})) == "2 0.333333 0 0");
  BOOST_TEST(encoder.unknown_terms("kelp tea oat kelp cocoa") ==
             (std::vector<std::string>{"kelp", "oat"}));
}

BOOST_AUTO_TEST_CASE(tfidf_gives_the_weighted_average) {
  const Matrix vectors = dense("tfidf").fit_transform(Strings{"tea tea milk", "tea lemon"});
  const double total = 0.818180 + 0.574962;
  BOOST_TEST(near(vectors.values[0], 3 * 0.818180 / total, 1e-5));
  BOOST_TEST(near(vectors.values[1], 0.574962 / total, 1e-5));
}

BOOST_AUTO_TEST_CASE(weights_that_sum_to_zero_give_no_nan) {
  BOOST_TEST(spelt(dense("tfidf:idf=plain").fit_transform(Strings{"tea", "tea milk"})) ==
             "0 0 0 1");

  Documents corpus{.texts = {"tea", "milk"}, .labels = {"a", "b"}};
  Encoder opposed = dense("log-ratio");
  opposed.fit(corpus);
  const Matrix mean = opposed.transform(Strings{"tea milk"});
  BOOST_TEST(near(mean.values[0] * mean.values[1], -1.5 * 0.5));
}

BOOST_AUTO_TEST_CASE(a_word_new_to_the_corpus_weighs_as_the_rarest_and_a_pruned_one_stays_out) {
  const Strings texts{"tea milk", "tea", "tea"};
  Encoder encoder = dense("tfidf");
  encoder.fit(texts);
  BOOST_TEST(spelt(encoder.transform(Strings{"milk cocoa"}, Side::query)) == "0 -0.5");

  Encoder pruned = dense("tfidf", {.max_df = DocumentLimit("2")});
  pruned.fit(texts);
  BOOST_TEST(spelt(pruned.transform(Strings{"tea milk cocoa"})) == "0 -0.5");
  BOOST_TEST(pruned.coverage().share() == 1);
}

BOOST_AUTO_TEST_CASE(an_ngram_finds_the_vector_of_its_phrase) {
  BOOST_TEST(spelt(dense("count", {}, "ngrams").fit_transform(Strings{"green tea"})) == "4 2.5");
}

BOOST_AUTO_TEST_CASE(vectors_that_fit_no_word_are_an_error) {
  BOOST_TEST(contains(error_from([] { dense("count").fit(Strings{"kelp"}); }), "tokenizer"));
  BOOST_CHECK_THROW(dense("count").transform(Strings{"tea"}), UsageError);
}

BOOST_AUTO_TEST_CASE(every_path_gives_the_mean_of_the_sparse_weights) {
  Random random(1);
  Strings words;
  Buffer<float> values(50 * 11);
  while (words.size() < 50) words.add(fmt::format("w{}", words.size()));
  for (float& value : values) value = random.uniform() - 0.5;
  const WordVectors vectors(Vocabulary(words), values);
  Strings texts;
  while (texts.size() < 5'000) {
    texts.add("");
    for (auto left = random.below(20); left > 0; --left) {
      texts.extend_last(fmt::format("w{} ", random.below(60)));
    }
  }
  for (const char* weighting : {"tfidf:tf=log", "bm25", "smart:code=atu.ltc", "dfr"}) {
    Vectorizer sparse = vectorizer("lowercase", weighting);
    const Matrix weights = sparse.fit_transform(texts);
    Encoder encoder(sparse.pipeline(), vectors);
    const Matrix means = encoder.fit_transform(texts);
    for (std::size_t row = 0; row < 50; ++row) {
      double sum = 0;
      double total = 0;
      for (const TermId term : weights.row(row).terms) {
        const TermId word = vectors.find(sparse.vocabulary()[term]);
        if (word == no_term) continue;
        sum += weights.row(row)[term] * vectors[word][10];
        total += std::abs(weights.row(row)[term]);
      }
      BOOST_TEST(near(means.row(row)[10], total == 0 ? 0 : sum / total));
    }
    BOOST_TEST((encoder.transform(texts) == means));
    const ThreadLimit limit(1);
    BOOST_TEST((encoder.transform(texts) == means));
    BOOST_TEST(encoder.transform(texts, Side::document, [](auto&, auto&) {}).known ==
               encoder.coverage().known);
  }
}

BOOST_AUTO_TEST_CASE(an_explanation_adds_up_to_the_product) {
  Encoder encoder = dense("count");
  encoder.fit(Strings{"tea milk kelp"});
  const VectorExplanation text = encoder.explain("tea tea cocoa milk kelp");
  const Matrix direction = dense_matrix(2, {1, 10});
  Strings parts;
  for (const auto [term, value] : encoder.shares_along(direction.row(0), text)) {
    parts.add(fmt::format("{} {}", encoder.term(term), value));
  }
  BOOST_TEST(joined(parts) == "milk 2.5|tea 1.5|cocoa -5");
}

BOOST_FIXTURE_TEST_CASE(a_saved_encoder_gives_the_same_vectors, Scratch) {
  Encoder encoder = dense("tfidf", {.max_df = DocumentLimit("2")});
  encoder.fit(Strings{"tea milk", "tea", "tea kelp"});
  ContainerWriter file(Saved::model);
  write_encoder(file, encoder);
  file.save(path("m.bowline"));
  const Encoder again = read_encoder(Container(path("m.bowline")), plugins());
  const Strings texts{"tea milk milk cocoa", "kelp"};
  BOOST_TEST((again.transform(texts) == encoder.transform(texts)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
