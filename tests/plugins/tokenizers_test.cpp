#include <unicode/locid.h>

#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

std::string tokens(std::string_view chain, std::string_view text) {
  return joined(plugins().tokenizer(chain).tokenize(text));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tokenizers)

BOOST_AUTO_TEST_CASE(whitespace_changes_nothing) {
  BOOST_CHECK_EQUAL(tokens("whitespace", " An\u00A0electric\u3000type.\n"), "An|electric|type.");
}

BOOST_AUTO_TEST_CASE(words_keeps_short_words_and_what_is_inside_a_word) {
  BOOST_CHECK_EQUAL(tokens("lowercase", "vitamin C or plan B"), "vitamin|c|or|plan|b");
  BOOST_CHECK_EQUAL(tokens("words", "'It’s' 1,000.50, a.b 3. x_y"), "It's|1,000.50|a|b|3|x|y");
  BOOST_CHECK_EQUAL(tokens("words", "hy\u00ADphen می\u200Cخواهم"), "hyphen|می\u200Cخواهم");
}

BOOST_AUTO_TEST_CASE(words_reads_any_script) {
  BOOST_CHECK_EQUAL(tokens("words", "किताब पानी"), "किताब|पानी");
  BOOST_CHECK_EQUAL(tokens("words", "我喜欢绿茶"), "我|喜欢|绿茶");
  BOOST_CHECK_EQUAL(tokens("words", "ภาษาไทย"), "ภาษา|ไทย");
  BOOST_CHECK_EQUAL(tokens("words", "cre\u0300me crème"), "crème|crème");
}

BOOST_AUTO_TEST_CASE(an_emoji_is_one_token) {
  BOOST_CHECK_EQUAL(
      tokens("words", "ok👍🏽👍 🇫🇷🇩🇪 👩‍👩‍👧 ❤️ Acme®"),
      "ok|👍🏽|👍|🇫🇷|🇩🇪|👩‍👩‍👧|❤️|Acme");
}

BOOST_AUTO_TEST_CASE(sklearn_has_the_faults_of_scikit_learn) {
  BOOST_CHECK_EQUAL(tokens("sklearn", "Vitamin C isn't x_y é ÉÉ"), "vitamin|isn|x_y|éé");
  BOOST_CHECK_EQUAL(tokens("sklearn", "किताब पानी कमल"), "कमल");
  BOOST_CHECK_EQUAL(tokens("sklearn", "ΟΔΟΣ ΟΔΟΣ...ΚΑΙ"), "οδος|οδοσ|και");
  BOOST_CHECK_EQUAL(tokens("sklearn:lowercase=false", "John likes"), "John|likes");
}

BOOST_AUTO_TEST_CASE(regex_gives_each_match) {
  BOOST_CHECK_EQUAL(tokens(R"(regex:pattern="\w{2,}")", "à thé Go"), "thé|Go");
  BOOST_CHECK_EQUAL(tokens(R"(regex:pattern=\w{2,},lowercase)", "à thé Go"), "thé|go");
  BOOST_CHECK_EQUAL(tokens("regex:pattern=x*", "axxb"), "xx");
  BOOST_CHECK(contains(error_from<UsageError>([] { tokens("regex:pattern=\"(a\"", ""); }), "(a"));
}

BOOST_AUTO_TEST_CASE(regex_gives_up_on_a_runaway_pattern_but_not_on_a_long_text) {
  BOOST_CHECK(contains(error_from([] { tokens("regex:pattern=(a+)+b", std::string(60, 'a')); }),
                       "too long"));
  std::string text;
  while (text.size() < 2'000'000) text += "a few short words ";
  BOOST_CHECK_GT(plugins().tokenizer("regex").tokenize(text).size(), 400'000);
}

BOOST_AUTO_TEST_CASE(lowercase_ignores_the_locale) {
  const icu::Locale before = icu::Locale::getDefault();
  UErrorCode status = U_ZERO_ERROR;
  icu::Locale::setDefault(icu::Locale("tr"), status);
  BOOST_CHECK_EQUAL(tokens("lowercase", "CAFÉ TITLE ÉLITE"), "café|title|élite");
  icu::Locale::setDefault(before, status);
  BOOST_CHECK_EQUAL(tokens("lowercase:language=turkish", "İZMİR izmir ILIK ılık"),
                    "izmir|izmir|ılık|ılık");
}

BOOST_AUTO_TEST_CASE(unaccent_touches_latin_and_greek_only) {
  BOOST_CHECK_EQUAL(tokens("unaccent", "cre\u0300me crème Ἀθῆναι việt"), "creme|creme|αθηναι|viet");
  BOOST_CHECK_EQUAL(tokens("whitespace,unaccent", "がっこう йод किताब"), "がっこう|йод|किताब");
}

BOOST_AUTO_TEST_CASE(stop_lists_keep_content_and_negations) {
  BOOST_CHECK_EQUAL(tokens("stopwords", "fire system not warm"), "fire|system|not|warm");
  BOOST_CHECK_EQUAL(tokens("words,stopwords", "The tea isn't No"), "tea|isn't|No");
  BOOST_CHECK_EQUAL(tokens("stopwords:language=german", "FÜR den Tee nicht"), "tee|nicht");
  BOOST_CHECK_EQUAL(tokens("stopwords:language=french", "ce ne sont pas des thés"), "ne|pas|thés");
  BOOST_CHECK_EQUAL(tokens("stopwords:language=spanish", "él no es un gato"), "no|gato");
}

BOOST_FIXTURE_TEST_CASE(a_stop_list_reads_as_people_type_it, Scratch) {
  for (const char* list :
       {"they're", "\xEF\xBB\xBFTHEY’RE\r\n", "# late words\n\n a; they're ,b\n", "\"they're\""}) {
    const std::string chain = "stopwords:file=" + write("list.txt", list);
    BOOST_CHECK_EQUAL(tokens(chain, "they’re late, they're tired"), "late|tired");
  }
  BOOST_CHECK(contains(error_from([&] { tokens("stopwords:file=" + write("empty", "\n"), ""); }),
                       "is empty"));
  BOOST_CHECK(contains(error_from([&] { tokens("stopwords:file=" + path("lost"), ""); }), "lost"));
}

BOOST_FIXTURE_TEST_CASE(a_definition_carries_its_stop_list, Scratch) {
  const Chain chain = plugins().tokenizer("stopwords:file=" + write("list.txt", "tea,\"milk\"\n"));
  write("list.txt", "jam");
  const Chain again = plugins().tokenizer(chain.definition(), Spelling::saved);
  BOOST_CHECK_EQUAL(joined(again.tokenize("the tea milk jam")), "the|jam");
}

BOOST_AUTO_TEST_CASE(stem_follows_its_language) {
  BOOST_CHECK_EQUAL(tokens("stem", "Running runs studies university"), "run|run|studi|univers");
  BOOST_CHECK_EQUAL(tokens("stem:language=german", "Häuser"), "haus");
}

BOOST_AUTO_TEST_CASE(lemma_takes_the_commonest_reading) {
  BOOST_CHECK_EQUAL(tokens("lemma", "was mice us has does saw"), "be|mouse|us|have|do|see");
  BOOST_CHECK_EQUAL(tokens("lemma", "studies boxes running liked"), "study|box|run|like");
  BOOST_CHECK_EQUAL(tokens("words,lemma", "his boss bed as news this Pikachu"),
                    "his|boss|bed|as|news|this|Pikachu");
}

BOOST_AUTO_TEST_CASE(ngrams_join_what_the_earlier_stages_left) {
  BOOST_CHECK_EQUAL(tokens("stopwords,ngrams", "cup of tea"), "cup|tea|cup tea");
  BOOST_CHECK_EQUAL(tokens("ngrams:min=2:max=3", "a b c"), "a b|b c|a b c");
}

BOOST_AUTO_TEST_CASE(chars_counts_a_short_word_once) {
  BOOST_CHECK_EQUAL(tokens("chars", "é"), " é|é | é ");
  BOOST_CHECK_EQUAL(tokens("chars:min=4:max=5", "a thé"), " a | thé|thé | thé ");
}

BOOST_AUTO_TEST_SUITE_END()
