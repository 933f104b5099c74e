#include "support/support.hpp"

using namespace bowline::test;
namespace fs = std::filesystem;

namespace {

/// Checks that each of chapters 1 to 9 succeeds with these arguments, and keeps its output short.
void check_chapters(const Scratch& scratch, const std::string& arguments) {
  for (const std::string name : {"ch01-tokens", "ch02-vocabulary", "ch03-bag-of-words",
                                 "ch04-sparse-vectors", "ch05-dot-product", "ch06-distance",
                                 "ch07-cleaning", "ch08-tf-idf", "ch09-search-engine"}) {
    BOOST_TEST_CONTEXT(name << ' ' << arguments) {
      const Outcome outcome = scratch.run(name + " --figures figures " + arguments);
      BOOST_TEST(outcome.status == 0, outcome.err);
      BOOST_TEST(outcome.out.size() < 30'000);
      BOOST_TEST(!contains(outcome.out, "nan"));
      BOOST_TEST(!contains(outcome.out, "\x1b"));
    }
  }
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(lessons, Scratch)

BOOST_AUTO_TEST_CASE(each_chapter_prints_its_expected_output) {
  int compared = 0;
  for (const fs::path& folder : fs::directory_iterator(source_folder() / "chapters")) {
    if (!exists(folder / "expected.txt")) continue;
    const Outcome outcome = run("ch" + folder.filename().string());
    BOOST_TEST(outcome.status == 0, folder << ": " << outcome.err);
    BOOST_TEST(outcome.out == bytes_of(folder / "expected.txt"));
    ++compared;
  }
  BOOST_TEST(compared >= 8);
}

BOOST_AUTO_TEST_CASE(the_sample_file_is_the_pokemon_corpus) {
  const std::string sample = source_folder() / "docs/samples/pokemon.txt";
  BOOST_TEST(run("ch01-tokens '" + sample + "'").out == run("ch01-tokens").out);
}

BOOST_AUTO_TEST_CASE(odd_files_work) {
  write("one.txt", "kelp\n");
  write("blank.csv", "id,text\na,\nb,green tea\nc,\n");
  write("marks.txt", "<b>tea</b> \x1b[31m {} 绿茶\ntea & \"milk\"\n");
  for (const char* file : {"one.txt", "blank.csv", "marks.txt"}) check_chapters(*this, file);
}

BOOST_AUTO_TEST_CASE(a_large_file_is_abridged) {
  std::string text;
  for (int word = 0; word < 3000; ++word) text += "w" + std::to_string(word) + ' ';
  text += '\n' + std::string(50'000, 'x') + '\n';
  for (int line = 0; line < 1000; ++line) text += "w0 line" + std::to_string(line) + '\n';
  write("large.txt", text);
  check_chapters(*this, "large.txt");
}

BOOST_AUTO_TEST_CASE(odd_options_work) {
  write("tea.txt", "tea tea milk\ntea lemon\nthe rice\n");
  for (const char* options :
       {"--tokenizer chars --weighting bm25 --scorer manhattan", "--query '' --max-terms 1",
        "--tokenizer ngrams:min=2 --weighting tfidf:idf=plus-one --query eel", "--min-df 2",
        "--tokenizer regex:pattern=lemon"}) {
    check_chapters(*this, std::string("tea.txt ") + options);
  }
}

BOOST_AUTO_TEST_CASE(a_readers_file_replaces_the_examples) {
  write("tea.txt", "green tea\nblack tea\n");
  const Outcome outcome = run("cat tea.txt | ch08-tf-idf -");
  BOOST_TEST(contains(outcome.out, "\"green tea\", weighted by"));
  BOOST_TEST(!contains(outcome.out, "ikachu"));
  BOOST_TEST(!contains(outcome.out, "hungry"));
}

BOOST_AUTO_TEST_CASE(only_names_the_sections_if_none_matches) {
  const Outcome outcome = run("ch05-dot-product --only kelp");
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(contains(outcome.err, "The ranking"));
}

BOOST_AUTO_TEST_CASE(an_option_without_effect_is_checked_and_named) {
  BOOST_TEST(contains(run("ch01-tokens --scorer dot").err, "--scorer changes nothing"));
  BOOST_TEST(run("ch01-tokens --scorer dto").status == 2);
}

BOOST_AUTO_TEST_CASE(figures_show_the_readers_numbers) {
  write("tea.txt", "tea tea tea tea tea tea tea <milk>\n");
  run("ch05-dot-product tea.txt --query tea --figures out");
  BOOST_TEST(contains(read("out/ranking.svg"), "&lt;milk&gt;"));
  BOOST_TEST(contains(read("out/products.svg"), ">7<"));
}

BOOST_AUTO_TEST_CASE(a_lesson_works_with_what_the_readers_file_has) {
  write("a.csv", "text,mood\nthe cat sat,calm\na dog barked,cross\n");
  BOOST_TEST(contains(run("ch09-search-engine a.csv -q dog --only hand").out, "Document 2 has"));
  BOOST_TEST(run("ch03-bag-of-words a.csv --label mood --weighting log-ratio").status == 0);
}

BOOST_AUTO_TEST_SUITE_END()
