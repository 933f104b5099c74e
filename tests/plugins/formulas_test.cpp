#include <cmath>

#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

/// A term's weight in the first document.
double weight(std::string_view weighting, const Strings& texts, std::string_view term) {
  Vectorizer model = vectorizer("words", weighting);
  const Matrix vectors = model.fit_transform(texts);
  return vectors.row(0)[model.vocabulary().find(term)];
}

double score(std::string_view scorer, std::string_view weighting, const Strings& pair) {
  const Matrix vectors = vectorizer("words", weighting).fit_transform(pair);
  return plugins().scorer(scorer)->score(vectors.row(0), vectors.row(1), Sum());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(formulas)

BOOST_AUTO_TEST_CASE(binary_and_count) {
  BOOST_CHECK_EQUAL(weight("binary", {"tea tea milk"}, "tea"), 1);
  BOOST_CHECK_EQUAL(weight("count", {"tea tea milk"}, "tea"), 2);
}

BOOST_AUTO_TEST_CASE(tfidf_defaults_are_scikit_learns) {
  BOOST_CHECK(near(weight("tfidf", {"tea tea milk", "tea lemon"}, "tea"), 0.818180));
  BOOST_CHECK(near(weight("tfidf", {"tea tea milk", "tea lemon"}, "milk"), 0.574962));
}

BOOST_AUTO_TEST_CASE(tfidf_term_frequencies) {
  const Strings texts = {"tea tea tea milk"};
  BOOST_CHECK(near(weight("tfidf:tf=log:idf=none:norm=none", texts, "tea"), 2.098612));
  BOOST_CHECK(near(weight("tfidf:tf=log:idf=none:norm=none", texts, "milk"), 1));
  BOOST_CHECK(near(weight("tfidf:tf=log:base=2:idf=none:norm=none", texts, "tea"), 2.584963));
  BOOST_CHECK(near(weight("tfidf:tf=share:idf=none:norm=none", texts, "tea"), 0.75));
  BOOST_CHECK(near(weight("tfidf:tf=binary:idf=none:norm=l1", texts, "tea"), 0.5));
}

BOOST_AUTO_TEST_CASE(tfidf_inverse_document_frequencies) {
  const Strings texts = {"owl hunts mice", "owl hunts", "owl sleeps"};
  BOOST_CHECK(near(weight("tfidf:idf=plus-one:norm=none", texts, "owl"), -0.287682));
  BOOST_CHECK(near(weight("tfidf:idf=plus-one:norm=none", texts, "hunts"), 0));
  BOOST_CHECK(near(weight("tfidf:idf=plus-one:norm=none", texts, "mice"), 0.405465));
  BOOST_CHECK(near(weight("tfidf:idf=plain:base=10:norm=none", texts, "mice"), 0.477121));
  BOOST_CHECK(near(weight("tfidf:idf=unsmoothed:norm=none", texts, "mice"), 2.098612));
  BOOST_CHECK_EQUAL(weight("tfidf:idf=plain", {"owl", "owl"}, "owl"), 0);
}

BOOST_AUTO_TEST_CASE(bm25_variants) {
  const Strings texts = {"tea tea milk", "tea lemon", "rice", "bread jam"};
  BOOST_CHECK(near(weight("bm25:k1=1.5", texts, "milk"), 0.393134));
  BOOST_CHECK(near(weight("bm25:k1=1.5:variant=robertson", texts, "milk"), 0.276669));
  BOOST_CHECK(near(weight("bm25:k1=1.5:variant=atire", texts, "milk"), 1.131669));
  BOOST_CHECK(near(weight("bm25:k1=1.5:variant=bm25l", texts, "milk"), 1.354469));
  BOOST_CHECK(near(weight("bm25:k1=1.5:variant=bm25plus", texts, "milk"), 2.118546));
}

BOOST_AUTO_TEST_CASE(scorers_by_hand) {
  const Strings pair = {"a a b", "a c c c"};
  BOOST_CHECK(near(score("dot", "count", pair), 2));
  BOOST_CHECK(near(score("cosine", "count", pair), 2 / std::sqrt(50)));
  BOOST_CHECK(near(score("euclidean", "count", pair), std::sqrt(11)));
  BOOST_CHECK(near(score("manhattan", "count", pair), 5));
  BOOST_CHECK(near(score("jaccard", "count", pair), 1.0 / 6));
}

BOOST_AUTO_TEST_CASE(identical_and_zero_vectors) {
  const Strings twins = {"tea tea milk and two sugars", "tea tea milk and two sugars", "tea"};
  BOOST_CHECK_EQUAL(score("cosine", "tfidf", twins), 1);
  BOOST_CHECK_EQUAL(score("euclidean", "tfidf", twins), 0);
  BOOST_CHECK_EQUAL(score("cosine", "tfidf", {"", "tea"}), 0);
}

BOOST_AUTO_TEST_CASE(jaccard_refuses_negative_weights) {
  BOOST_CHECK(
      contains(error_from([] { score("jaccard", "tfidf:idf=plus-one", {"a", "a"}); }), "negative"));
}

BOOST_AUTO_TEST_SUITE_END()
