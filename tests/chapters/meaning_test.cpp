// Chapters 13 and 14. Trained vectors differ between processors and between runs, so of those the
// tests ask only for properties that hold by a wide margin.

#include "chapters.hpp"

using namespace bowline::test;

namespace {

/// A few sentences, and word vectors that are small enough to follow with a pencil.
struct Drinks : Chapters {
  Drinks() {
    write("drinks.txt", "hot tea\ncold gravel\n");
    write("drinks.vec", "tea 3 0\ncocoa 4 3\nmilk 0 1\ngravel -1 0\nhot 1 0\ncold -2 0\n");
  }
  const std::string chapter_13 = "ch13-word2vec drinks.txt --embedding drinks.vec ";
  const std::string chapter_14 = "ch14-averaged-vectors drinks.txt --embedding drinks.vec ";
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(meaning, Drinks)

BOOST_AUTO_TEST_CASE(one_step_of_skip_gram) {
  shows(
      chapter_13,
      {"(tea, cup), (tea, of), (tea, with), (tea, milk).",
       "cup 1 0.000000 0.500000 0.500000 0.684417", "gravel 0 1.000000 0.731059 -0.731059 0.446956",
       "tea moves from (1, 0) to (0.634471, 0.615529)", "cup moves from (0, 1) to (0.250000, 1)",
       "gravel moves from (1, -1) to (0.634471, -1)"});
}

BOOST_AUTO_TEST_CASE(neighbours_follow_the_vectors_and_the_scorer) {
  shows(chapter_13 + "--query 'tea eel' --analogy 'cocoa - tea'",
        {"\"eel\" has no vector", "tea hot, cocoa, milk, gravel, cold",
         "hot 0 1.000000 cocoa 0 0.800000", "cocoa - tea milk,", "6 words keeps 100%"});
  shows(chapter_13 + "--query tea --scorer dot --weighting count",
        {"tea cocoa, hot,", "by count by word vectors cocoa 0 12.000000"});
}

BOOST_AUTO_TEST_CASE(two_averages) {
  shows(chapter_14, {"count 2 1 (2, 0.333333)", "2 1.693147 (1.624631, 0.458456)"});
}

BOOST_AUTO_TEST_CASE(a_hit_needs_no_shared_word) {
  shows(chapter_14 + "--query cocoa", {"text 1 1 0.800000 hot tea 2 2 -0.800000 cold gravel"});
  shows(chapter_14 + "--query tea", {"text 2 2 -1.000000 cold gravel =="});
  shows(chapter_14 + "--query eel", {"finds nothing"});
}

BOOST_AUTO_TEST_CASE(the_verdict_follows_the_marks) {
  shows(chapter_14, {"bag of words 0.000 tfidf 0.000 word by word 1.000 average 1.000 tfidf "
                     "average 1.000 Word vectors are ahead"});
  write("echo.txt", "tea tea\nkelp kelp\n");
  shows("ch14-averaged-vectors echo.txt --embedding drinks.vec",
        {"Counting is ahead: \"bag of words\" leads \"word by word\" by 0.500, which may be luck"});
}

BOOST_AUTO_TEST_CASE(saved_vectors_give_the_same_neighbours) {
  const std::string command = "ch13-word2vec drinks.txt --only nearest ";
  output(command + "--save saved.bin");
  const std::string trained = output(command + "--save saved.bin --seed 2");
  BOOST_TEST(trained == output(command + "--embedding saved.bin"));
}

BOOST_AUTO_TEST_CASE(text_without_spaces_is_halved_between_words) {
  write("chinese.txt", "我喜欢绿茶\n他喜欢咖啡\n");
  shows("ch14-averaged-vectors chinese.txt", {"2 documents and 2 queries"});
}

BOOST_AUTO_TEST_CASE(single_words_have_no_company) {
  write("list.txt", "tea\nmilk\n");
  const Outcome outcome = run("ch13-word2vec list.txt");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "no document has two tokens"));
}

// This holds the chapters to what their prose says.
BOOST_AUTO_TEST_CASE(on_wordnet_each_family_wins_one_exam) {
  const std::string words = output("ch14-averaged-vectors --save words.bin");
  const std::string subjects = words.substr(words.find("the same subject"));
  BOOST_TEST(number_after(words, " tfidf ") > number_after(words, "tfidf average ") + 0.03);
  BOOST_TEST(near(number_after(words, " average "), number_after(words, "tfidf average "), 0.04));
  BOOST_TEST(number_after(subjects, "tfidf average ") > number_after(subjects, " tfidf ") + 0.2);

  const std::string scores =
      output("ch13-word2vec drinks.txt --embedding words.bin --query purple --only counting");
  BOOST_TEST(number_after(scores, " 0 ") > 0.5);
}

BOOST_AUTO_TEST_SUITE_END()
