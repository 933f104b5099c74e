// The numbers of chapters 1 to 9, worked out by hand. They are kept apart from the chapters'
// expected.txt files, so that regenerating those cannot approve an error.

#include "chapters.hpp"

using namespace bowline::test;

BOOST_FIXTURE_TEST_SUITE(worked_examples, Chapters)

BOOST_AUTO_TEST_CASE(tokens) {
  shows("ch01-tokens --only 'the tokens'", {"1 5 Pikachu | is | an | electric | type 2 7 Charizard",
                                            "3 7 Bulbasaur", "4 5 Squirtle", "5 5 Jigglypuff"});
  shows("ch01-tokens --only spaces", {"electric | type. 2"});
  shows("ch01-tokens --only 'the tokens' --tokenizer whitespace", {"electric | type. 2"});
}

BOOST_AUTO_TEST_CASE(vocabulary) {
  shows("ch02-vocabulary",
        {"has 17 terms",
         "0 Pikachu 1 1 1 is 5 5 2 an 1 1 3 electric 1 1 4 type 5 5 5 Charizard 1 1 6 a 4 4 "
         "7 fire 1 1 8 and 2 2 9 flying 1 1 10 Bulbasaur 1 1 11 grass 1 1 12 poison 1 1 "
         "13 Squirtle 1 1 14 water 1 1 15 Jigglypuff 1 1 16 fairy 1 1",
         "Sorted: John 0, chocolate 1, cream 2, hates 3, ice 4, likes 5"});
}

BOOST_AUTO_TEST_CASE(bag_of_words) {
  shows("ch03-bag-of-words --only matrix", {"document 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 "
                                            "document 2 0 1 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 "
                                            "document 3 0 1 0 0 1 0 1 0 1 0 1 1 1 0 0 0 0 "
                                            "document 4 0 1 0 0 1 0 1 0 0 0 0 0 0 1 1 0 0 "
                                            "document 5 0 1 0 0 1 0 1 0 0 0 0 0 0 0 0 1 1 "});
  shows("ch03-bag-of-words --only repeats",
        {"i am fine hungry sick food is "
         "document 1 1 1 1 0 0 0 0 document 2 2 2 0 1 1 0 0 document 3 0 0 1 0 0 1 1"});
  shows("ch03-bag-of-words --only binary", {"document 2 1 1 0 1 1 0 0"});
  shows("ch03-bag-of-words --only order", {"vectors are the same"});
}

BOOST_AUTO_TEST_CASE(sparse_vectors) {
  shows("ch04-sparse-vectors",
        {"indexes 0, 5, 4, 2.", "document 1 1 0 1 0 1 1 document 2 1 1 0 1 0 0",
         "offsets: 0 4 7 terms: 0 2 4 5 0 1 3 values: 1 1 1 1 1 1 1"});
}

BOOST_AUTO_TEST_CASE(a_real_corpus_is_nearly_all_zeros) {
  std::string words = output("ch04-sparse-vectors --only real");
  std::erase(words, ',');
  const double documents = number_after(words, "corpus == ");
  const double terms = number_after(words, "documents and ");
  BOOST_TEST(terms > 2000);
  BOOST_TEST(number_after(words, "which is ") < 0.5);
  BOOST_TEST(number_after(words, "Dense: ") == 4 * documents * terms);
  BOOST_TEST(number_after(words, "Sparse: ") ==
             8 * (number_after(words, "We store ") + documents + 1));
  BOOST_TEST(number_after(words, "saves ") ==
             number_after(words, "Dense: ") - number_after(words, "Sparse: "));
}

BOOST_AUTO_TEST_CASE(dot_product) {
  shows("ch05-dot-product",
        {"query 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 ", "electric type. 1×1 + 1×1 2 2",
         "flying type. 1×0 + 1×1 1 3", "poison type. 1×0 + 1×1 1 4", "water type. 1×0 + 1×1 1 5",
         "fairy type. 1×0 + 1×1 1 ", "1 1 2 Pikachu", "2 2 1 Charizard", "3 3 1 Bulbasaur",
         "4 4 1 Squirtle", "5 5 1 Jigglypuff", "2, 3, 4, 5 are in a 4-way tie at 1."});
}

BOOST_AUTO_TEST_CASE(distance) {
  shows("ch06-distance --only pair",
        {"document 1 1 1 1 0 document 2 1 1 1 1", "documents 1 and 2 is 1.",
         "4 terms can be at most 2 apart", "cosine is 0.866025"});
  shows("ch06-distance --only distance", {"1 1 2 I am fine 2 3 2 Food is fine 3 2 3 I am hungry",
                                          "farthest, document 2, shares 1 term"});
  shows("ch06-distance --only ranking", {"1 2 0.316228"});
}

BOOST_AUTO_TEST_CASE(cleaning) {
  shows("ch07-cleaning --only lower", {"The, the the", "US, us us"});
  shows("ch07-cleaning --only stop", {"Dropped: a,", "the,", "who"});
  shows("ch07-cleaning --only stems", {"running, runs run", "universe, university univers"});
  shows("ch07-cleaning --only lemmas", {"mice, mouse mouse", "saw, see see"});
  shows("ch07-cleaning --only negation",
        {"food, is, not, tasty 1 0.866025", "with \"not\" food, is, tasty 0 1 ", " 2 0.676123"});
}

BOOST_AUTO_TEST_CASE(tf_idf_in_four_steps) {
  shows("ch08-tf-idf --only 'step 1'", {"document 2 0 0 0 0 0 0 0"});
  shows("ch08-tf-idf --only 'step 2'", {"document 1 0.333333 0.333333 0.333333 0 0 0 0 "
                                        "document 2 0.333333 0.333333 0 0.166667 0.166667 0 0 "
                                        "document 3 0 0 0.333333 0 0 0.333333 0.333333"});
  shows("ch08-tf-idf --only 'step 3'",
        {"i 2 ln(3/3) 0 am 2 ln(3/3) 0 fine 2 ln(3/3) 0 hungry 1 ln(3/2) 0.405465 sick 1 ln(3/2) "
         "0.405465 food 1 ln(3/2) 0.405465 is 1 ln(3/2) 0.405465",
         "ln(3/4) = -0.287682, which is negative"});
  const std::string_view products =
      "document 1 0 0 0 0 0 0 0 document 2 0 0 0 0.067578 0.067578 0 0 "
      "document 3 0 0 0 0 0 0.135155 0.135155";
  shows("ch08-tf-idf --only 'step 4'", {products});
  shows("ch08-tf-idf --only library", {products, "Document 1 is the zero vector."});
}

BOOST_AUTO_TEST_CASE(tf_idf_by_other_recipes) {
  shows("ch08-tf-idf --only 'base 10'", {"idf 0 0 0 0.176091 0.176091 0.176091 0.176091",
                                         "0 0.029349 0.029349 0", "0 0.058697 0.058697"});
  shows("ch08-tf-idf --only plain", {"idf 0.405465 0.405465 0.405465 1.098612 1.098612"});
  shows("ch08-tf-idf --only default", {"1.287682 1.693147", "1 0.577350 0.577350"});
  shows("ch08-tf-idf --only ranking",
        {"1 1 0.596024", "2 4 0.123125", "3 5 0.123125", "4 2 0.097470", "5 3 0.097470"});
}

BOOST_AUTO_TEST_CASE(each_name_rises_and_common_words_sink) {
  shows("ch08-tf-idf --only articles", {"1 pokémon pikachu is, a, pokémon, of, the, type ",
                                        "2 pokémon charizard is, a, pokémon, of, the, type ",
                                        "3 pokémon bulbasaur is, a, pokémon, of, the, type ",
                                        "4 pokémon squirtle is, a, pokémon, of, the, type "});
}

BOOST_AUTO_TEST_CASE(search_engine) {
  shows("ch09-search-engine",
        {"electric 1 1 type 5 1, 2, 3, 4, 5 charizard 1 2 a 4 2, 3, 4, 5",
         "has 5 tokens, and the average is 5.800000",
         "electric 1 0.481728 1 1.386294 0.667816 type 1 0.481728 5 0.087011 0.041916",
         "add up to 0.709732", "text 1 placid", "4 × water", "text 1 snow", "document agrees"});
}

BOOST_AUTO_TEST_CASE(bm25_by_hand_is_the_librarys) {
  write("tea.txt", "tea tea tea milk lemon\ntea\nrice milk\n");
  const std::string words = output("ch09-search-engine tea.txt --query 'tea milk'");
  BOOST_TEST(contains(words, "has 6 postings. \"tea milk\" needs 4 postings."));
  const std::string ranking = words.substr(words.find("The ranking"));
  BOOST_TEST(near(number_after(words, "add up to "), number_after(ranking, "text 1 1 "), 2e-6));
}

BOOST_AUTO_TEST_CASE(sentences_follow_the_numbers) {
  shows("ch05-dot-product --query 'fire and' --only ties", {"None of the leading hits is tied"});
  shows("ch05-dot-product --query eel", {"\"eel\" is not in the vocabulary", "no hits"});
  shows("ch06-distance --query food --only distance", {"nearest, document 3, shares 1 term"});
  BOOST_TEST(!contains(output("ch08-tf-idf --only library --weighting bm25"), "zero vector"));
}

BOOST_AUTO_TEST_SUITE_END()
