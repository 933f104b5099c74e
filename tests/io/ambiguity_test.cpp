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

BOOST_AUTO_TEST_CASE(nor_is_a_later_document) {
  const std::string names = "Name,Contact,Comment\n";
  for (const char* rows : {"Ann,Text,Great class\nBob,Phone call,Too slow for me\n",
                           "Ann,,Great class\nBob,Text,Too slow\nCy,,Loved the labs\n"}) {
    BOOST_TEST(contains(refusal("a.csv", names + rows), "its columns are 'Name', 'Contact'"));
  }
  BOOST_TEST(texts("a.csv", "text,\ncall me,Ann\nText,Cy\nby post,Di\n") == "call me|Text|by post");
}

BOOST_AUTO_TEST_CASE(a_header_below_a_title_as_wide_needs_evidence_or_its_name) {
  BOOST_TEST(texts("a.csv", "Survey,spring\nwho,text\nAnn,green tea\nBob,milk\n") ==
             "green tea|milk");
  BOOST_TEST(texts("a.csv", "Survey,spring\nday,text\n2026-03-01,tea\n") == "tea");
  const std::string sheet = "Survey,spring\nwho,text\nAnnabel,tea\nRobert,milk\n";
  BOOST_TEST(contains(refusal("a.csv", sheet), "choose with --text"));
  BOOST_TEST(texts("a.csv", sheet, {.text = {"text"}}) == "tea|milk");
}

BOOST_AUTO_TEST_CASE(the_questions_of_a_survey_are_not_taken_for_answers) {
  const std::string answers = repeated("Ann,I liked the labs,Yes\nBob,Too much work,No\n", 10);
  for (const std::string& sheet :
       {std::string("Name,What did you think?\nAnn,I liked it\nBob,Too slow\n"),
        "Name,Tell us your view,Come again\n" + answers}) {
    BOOST_TEST(contains(refusal("a.csv", sheet, {.text = {"2"}}), "add --header if it is one"));
  }
}

BOOST_AUTO_TEST_CASE(the_option_that_an_error_offers_for_a_second_file_mends_it) {
  write("drinks.txt", "green tea\nhot milk\n");
  const auto hits = [&](const std::string& command, const std::string& fix) {
    BOOST_TEST(contains(run(command).err, fix));
    return jsonl_numbers(run(command + ' ' + fix + " --format jsonl").out, "rank").size();
  };
  write("head.csv", "id,query\n1,tea\n2,milk\n");
  write("quote.tsv", "id\tq\n1\t\"tea\n2\tmilk 5\"\n");
  write("semi.csv", "1;tea, please\n2;milk, please\n");
  for (const auto& [command, own] : {std::pair{"bowline search drinks.txt --queries ", " --query-"},
                                     std::pair{"bowline similar drinks.txt --with ", " --with-"}}) {
    BOOST_TEST(
        hits(command + std::string("head.csv") + own + "text 2", own + std::string("header")) == 2);
    BOOST_TEST(hits(command + std::string("quote.tsv") + own + "text q",
                    own + std::string("quote none")) == 2);
    BOOST_TEST(hits(command + std::string("semi.csv") + own + "text 2",
                    own + std::string("delimiter ';'")) == 2);
  }
}

BOOST_AUTO_TEST_CASE(a_list_beside_a_sheet_keeps_its_first_line) {
  write("sheet.csv", "name,city\ngreen tea,Leeds\nhot milk,York\n");
  write("list.txt", "black tea\ncold milk\n");
  const Outcome outcome = run("bowline similar sheet.csv --text 1 --header --with list.txt");
  BOOST_TEST(contains(outcome.out, "black tea"));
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

BOOST_AUTO_TEST_CASE(a_corpus_that_was_read_is_not_empty_but_an_error) {
  const Source source = open_corpus({write("a.txt", "tea\n")});
  BOOST_TEST(collect(source).size() == 1);
  BOOST_CHECK_THROW(collect(source), UsageError);
}

BOOST_AUTO_TEST_SUITE_END()
