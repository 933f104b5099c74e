#include "bowline/core/choice.hpp"
#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

std::string label_of(std::string_view chain) { return plugins().tokenizer(chain).label(); }

std::string tokenizer_error(std::string_view chain) {
  return error_from<UsageError>([&] { plugins().tokenizer(chain); });
}

std::string weighting_error(std::string_view choice) {
  return error_from<UsageError>([&] { plugins().weighting(choice); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(registry)

BOOST_AUTO_TEST_CASE(a_chain_without_a_splitter_gets_the_usual_start) {
  BOOST_CHECK_EQUAL(label_of("stopwords"), "words,lowercase,stopwords");
  BOOST_CHECK_EQUAL(label_of("stopwords,lowercase"), "words,stopwords,lowercase");
  BOOST_CHECK_EQUAL(label_of("words"), "words");
  BOOST_CHECK_EQUAL(label_of("Sklearn, STEM:Language=German, ngrams:max=2"),
                    "sklearn,stem:language=german,ngrams");
}

BOOST_AUTO_TEST_CASE(a_wrong_order_is_told_the_right_one) {
  BOOST_CHECK(contains(tokenizer_error("stem,stopwords"), "words,lowercase,stopwords,stem"));
  BOOST_CHECK(
      contains(tokenizer_error("words,lowercase,whitespace"), "--tokenizer words,lowercase"));
  BOOST_CHECK(contains(tokenizer_error("lowercase,words"), "--tokenizer words,lowercase"));
  BOOST_CHECK(contains(tokenizer_error("words,ngrams,chars,stem"), "words,stem,chars,ngrams"));
}

BOOST_AUTO_TEST_CASE(a_misspelling_is_told_the_nearest_name) {
  BOOST_CHECK(contains(tokenizer_error("stopword"), "did you mean 'stopwords'"));
  BOOST_CHECK(contains(tokenizer_error("stem:langauge=german"), "did you mean 'language'"));
  BOOST_CHECK(contains(weighting_error("tf-idf"), "did you mean 'tfidf'"));
  BOOST_CHECK(contains(weighting_error("tfidf:tf=lgo"), "did you mean 'log'"));
  BOOST_CHECK(contains(weighting_error("zzzzzz"), "binary, bm25, count"));
  BOOST_CHECK(contains(weighting_error("cosine"), "--scorer cosine"));
}

BOOST_AUTO_TEST_CASE(bad_values_and_syntax_are_refused) {
  BOOST_CHECK(contains(weighting_error("bm25:b=2"), "0 to 1"));
  BOOST_CHECK(contains(weighting_error("bm25:k1=nan"), "k1 cannot be 'nan'"));
  BOOST_CHECK(contains(weighting_error("bm25:k1=1:k1=2"), "twice"));
  BOOST_CHECK(contains(weighting_error("bm25:k1"), "needs a value"));
  BOOST_CHECK(contains(weighting_error("bm25:k1=1,b=0"), "colons"));
  BOOST_CHECK(contains(weighting_error("bm25,count"), "name one weighting"));
  BOOST_CHECK(contains(tokenizer_error("ngrams:max=1.5"), "whole number"));
  BOOST_CHECK(contains(tokenizer_error("ngrams:max=17"), "1 to 16"));
  BOOST_CHECK(contains(tokenizer_error("ngrams:min=3"), "min is above max"));
  BOOST_CHECK(contains(tokenizer_error("regex:pattern=\"a"), "never closed"));
  BOOST_CHECK(contains(tokenizer_error("words,"), "a name is missing"));
}

BOOST_AUTO_TEST_CASE(any_value_survives_being_written_down) {
  for (const char* value : {"", " a", "a,b:c", "say \"hi\"", "'", "[", "\\", "line\nend"}) {
    const auto read = parse_choices(to_string(Choice{"p", {{"o", value}}}) + ",q");
    BOOST_REQUIRE_EQUAL(read.size(), 2);
    BOOST_CHECK_EQUAL(read[0].settings.at(0).value, value);
  }
}

BOOST_AUTO_TEST_CASE(a_saved_choice_names_its_missing_plugin) {
  const std::string error =
      error_from([] { plugins().tokenizer("words,absent", Spelling::saved); });
  BOOST_CHECK(contains(error, "'absent'; load that with --plugin"));
}

BOOST_AUTO_TEST_SUITE_END()
