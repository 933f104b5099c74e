// Files that could be read in two ways get the right one, a note or a question: never a quiet loss.

#include "io/reading.hpp"

using namespace bowline;
using namespace bowline::test;

BOOST_FIXTURE_TEST_SUITE(ambiguities, Reading)

BOOST_AUTO_TEST_CASE(one_column_of_sentences_with_commas_is_not_cut_into_a_table) {
  for (const char* sheet : {"Comment\ngood, but slow\nnice, warm\ncold, rude\n",
                            "Comment\nGreat, thanks\nnot bad, warm\ntoo cold, rude\n",
                            "Name\nSmith,John\nDoe,Jane\nRoe,Joan\n"}) {
    BOOST_TEST(contains(refusal("a.csv", sheet, {.text = {"1"}, .header = true}),
                        "add --delimiter none or --delimiter ','"));
    const ReadOptions whole{.text = {"1"}, .header = true, .delimiter = ReadOptions::none};
    BOOST_TEST(corpus("a.csv", sheet, whole).size() == 3);
  }
}

BOOST_AUTO_TEST_CASE(the_first_document_is_no_header_for_holding_the_word_text) {
  BOOST_TEST(contains(refusal("a.csv", "id,channel,message\n1,text,tea\n2,call,milk\n"),
                      "its columns are 'id', 'channel', 'message'"));
}

BOOST_AUTO_TEST_CASE(an_id_column_is_taken_unasked_only_where_ids_must_match) {
  const std::string sheet = "ID,text\n2,tea\n1,milk\n";
  BOOST_TEST(joined(corpus("a.csv", sheet).ids) == "1|2");
  BOOST_TEST(joined(corpus("a.csv", sheet, {.id = "none", .needs_ids = true}).ids) == "1|2");
  BOOST_TEST(joined(corpus("a.csv", sheet, {.needs_ids = true}).ids) == "2|1");
  write("qrels.txt", "2 0 2 1\n1 0 1 1\n");
  write("b.csv", "id,text\n1,milk\n2,tea\n");
  for (const std::string files : {"a.csv --queries b.csv", "b.csv --queries a.csv"}) {
    const Outcome outcome =
        run("bowline compare " + files + " --qrels qrels.txt --weighting bm25 --format jsonl");
    BOOST_TEST(jsonl_numbers(outcome.out, "ndcg@10").at(0) == 1);
  }
}

BOOST_AUTO_TEST_CASE(objects_that_differ_from_the_first_are_noticed) {
  const std::string late_id = "{\"text\":\"a\"}\n{\"id\":\"x\",\"text\":\"b\"}\n";
  BOOST_TEST(contains(refusal("a.jsonl", late_id), "line 2: the object has an id"));
  BOOST_TEST(texts("a.jsonl", late_id, {.id = "none"}) == "a|b");
  texts("a.jsonl", "{\"title\":\"T\",\"text\":\"a\"}\n{\"title\":\"V\",\"body\":\"b\"}\n");
  BOOST_TEST(contains(notes, "no key 'text' in 1 object, on line 2"));
}

BOOST_AUTO_TEST_CASE(a_folder_has_no_id_column) {
  write("f/a.txt", "tea");
  write("f/b.txt", "milk");
  BOOST_TEST(joined(corpus_at({path("f")}, {.id = "none"}).ids) == "1|2");
  BOOST_CHECK_THROW(corpus_at({path("f")}, {.id = "name"}), UsageError);
}

BOOST_AUTO_TEST_SUITE_END()
