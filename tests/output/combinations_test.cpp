// Options that are each fine alone, used together.

#include <sstream>

#include "support/support.hpp"

using namespace bowline::test;

namespace {

struct Cafe : Scratch {
  Cafe() {
    std::filesystem::copy(source_folder() / "docs/samples", path(""),
                          std::filesystem::copy_options::recursive);
  }
  std::string refusal(const std::string& arguments) const {
    const Outcome outcome = run("bowline " + arguments + " < pokemon.txt");
    return "exit " + std::to_string(outcome.status) + ": " + outcome.err;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(combinations, Cafe)

BOOST_AUTO_TEST_CASE(each_label_has_keywords_whatever_the_sign_of_its_weights) {
  const Outcome outcome =
      run("bowline keywords cafe-reviews.csv --label mood --weighting log-ratio --top 1 --format "
          "jsonl");
  BOOST_TEST(jsonl_values(outcome.out, "label") == "happy|unhappy");
}

BOOST_AUTO_TEST_CASE(compare_adds_no_weighting_that_the_scorer_refuses) {
  BOOST_TEST(contains(refusal("compare cafe-reviews.csv --label mood --scorer jaccard"), "exit 0"));
}

BOOST_AUTO_TEST_CASE(an_ignored_word_is_not_marked_as_a_match) {
  const Outcome dense =
      run("bowline search cafe-reviews.csv -q 'coffee the' --embedding drinks.vec");
  BOOST_TEST(contains(dense.out, "The [coffee]"));
  BOOST_TEST(
      contains(run("bowline search pokemon.txt -q 'pikachu is' --min-df 2").out, " Pikachu [is]"));
}

BOOST_AUTO_TEST_CASE(clusters_never_learn_from_the_labels_that_judge_them) {
  BOOST_TEST(
      contains(refusal("cluster cafe-reviews.csv --clusters 2 --label mood --weighting log-ratio"),
               "exit 2: bowline: the weighting 'log-ratio' learns from labels"));
}

BOOST_AUTO_TEST_CASE(a_saved_model_replaces_no_text_file) {
  for (const std::string saving : {"fit pokemon.txt -o ", "index pokemon.txt -o ",
                                   "classify cafe-reviews.csv --label mood --save "}) {
    for (const std::string data : {"cafe-new.csv", "part-1.txt"}) {
      const std::string before = run("cat " + data).out;
      BOOST_TEST(contains(refusal(saving + data), "choose a name that ends in .bowline"));
      BOOST_TEST(run("cat " + data).out == before);
    }
    BOOST_TEST(contains(refusal(saving + "model"), "exit 0"));
  }
}

BOOST_AUTO_TEST_CASE(an_error_blames_the_option_that_is_at_fault) {
  BOOST_TEST(contains(refusal("vectorize cafe-reviews.csv --embedding drinks.vec --min-df 6"),
                      "loosen --min-df"));
  BOOST_TEST(contains(refusal("similar cafe-reviews.csv --with cafe-new.csv --label mood"),
                      "choose with --label"));
  BOOST_TEST(contains(refusal("classify cafe-reviews.csv --label mood --holdout 100%"), "exit 2"));
  BOOST_TEST(contains(refusal("search - -q tea --embedding -"), "exit 2: bowline: standard input"));
}

BOOST_AUTO_TEST_CASE(a_stop_list_with_accents_comes_before_they_are_removed) {
  BOOST_TEST(contains(refusal("tokens - --tokenizer unaccent,stopwords:language=german"),
                      "stopwords:language=german,unaccent"));
  BOOST_TEST(contains(refusal("tokens - --tokenizer unaccent,stopwords"), "exit 0"));
}

BOOST_AUTO_TEST_CASE(endless_combining_marks_are_refused) {
  std::string word = "a";
  for (int pair = 0; pair < 500; ++pair) word += "\u0301\u0323";
  BOOST_TEST(contains(refusal("tokens " + write("a.txt", word)), "exit 0"));
  BOOST_TEST(contains(refusal("tokens " + write("a.txt", word + "\u0301")), "the limit is 1000"));
}

BOOST_AUTO_TEST_CASE(repeated_rows_do_not_flatter_a_classifier_unseen) {
  const std::string twice =
      " cafe-reviews.csv cafe-reviews.csv --label mood --weighting tfidf --format jsonl";
  for (const std::string command : {"bowline classify", "bowline compare"}) {
    BOOST_TEST(jsonl_numbers(run(command + twice).out, "accuracy").at(0) < 0.95);
  }
  BOOST_TEST(contains(refusal("classify cafe-reviews.csv --label mood --test cafe-reviews.csv"),
                      "flatters the scores: 24 of 24"));
}

BOOST_AUTO_TEST_CASE(a_comparison_fits_a_terminal) {
  const Outcome outcome =
      run("script -qec 'stty cols 80; NO_COLOR=1 bowline compare help-pages.jsonl --queries "
          "help-queries.jsonl "
          "--qrels help-qrels.tsv --weighting bm25' /dev/null | grep -E 'nDCG@10  |recall@100' | "
          "tr -d '\\r' | wc -lL");
  std::istringstream numbers(outcome.out);
  std::size_t headings = 0;
  std::size_t width = 0;
  numbers >> headings >> width;
  BOOST_TEST(headings == 2);
  BOOST_TEST(width <= 80);
}

BOOST_AUTO_TEST_SUITE_END()
