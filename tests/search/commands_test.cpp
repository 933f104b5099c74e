// search, index, similar and keywords, as a user runs them.

#include "support/support.hpp"

namespace bowline::test {
namespace {

struct Files : Scratch {
  Files() {
    write("pantry.txt", "tea tea milk\n\ntea lemon\nrice\nbread jam\n");
    write("shop.csv",
          "sku,text,aisle\nA 1,green tea,drinks\nB,black tea,drinks\nC,rye bread,food\n");
  }

  /// One key of each result of a command.
  std::string values(const std::string& command, std::string_view key) const {
    const Outcome outcome = run("bowline " + command + " --format jsonl");
    BOOST_TEST(outcome.status == 0, command << ": " << outcome.err);
    return jsonl_values(outcome.out, key);
  }

  void check_fails(const std::string& command, int status, std::string_view message) const {
    const Outcome outcome = run("bowline " + command);
    BOOST_TEST(outcome.status == status, command);
    BOOST_TEST(contains(outcome.err, message));
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(commands, Files)

BOOST_AUTO_TEST_CASE(hits_say_where_they_came_from) {
  const std::string out = run("bowline search pantry.txt -q lemon -q rice --format jsonl").out;
  BOOST_TEST(jsonl_values(out, "query") == "1|2");
  BOOST_TEST(jsonl_values(out, "rank") == "1|1");
  BOOST_TEST(jsonl_values(out, "id") == "3|4");
  BOOST_TEST(jsonl_values(out, "file") == "pantry.txt|pantry.txt");
  BOOST_TEST(jsonl_values(out, "snippet") == "tea lemon|rice");
  BOOST_TEST(contains(run("bowline search shop.csv -q rye").out, "shop.csv:4  [rye] bread"));
}

BOOST_AUTO_TEST_CASE(the_default_weighting_depends_on_the_scorer) {
  BOOST_TEST(values("search pantry.txt -q milk", "score") ==
             values("search pantry.txt -q milk --weighting bm25", "score"));
  BOOST_TEST(values("search pantry.txt -q milk --scorer cosine", "score") ==
             values("search pantry.txt -q milk --weighting tfidf", "score"));
}

BOOST_AUTO_TEST_CASE(unknown_words_are_named_and_are_no_failure) {
  const Outcome outcome = run("bowline search pantry.txt -q 'kelp nori' --format jsonl");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(contains(outcome.err, "kelp, nori"));
}

BOOST_AUTO_TEST_CASE(ties_keep_the_input_order_on_any_number_of_threads) {
  write("ties.txt", "tea a\ntea b\ntea c\ntea d\n");
  for (const std::string threads : {"1", "2", "5"}) {
    BOOST_TEST(values("search ties.txt -q tea --top 2 --threads " + threads, "id") == "1|2");
  }
}

BOOST_AUTO_TEST_CASE(text_without_spaces_is_searched_by_word) {
  write("zh.txt", "我喜欢绿茶\n他在跑步\n");
  BOOST_TEST(values("search zh.txt -q 绿茶", "id") == "1");
}

BOOST_AUTO_TEST_CASE(explain_shows_the_parts_and_their_sum) {
  const std::string command = "bowline search pantry.txt -q milk --weighting bm25:k1=1.5 --explain";
  const std::string table = run(command).out;
  for (const char* part : {"score 0.393134, length 3", "tea tea [milk]", "idf", "(sum)"}) {
    BOOST_TEST(contains(table, part));
  }
  BOOST_TEST(contains(run(command + " --format jsonl").out, R"({"term":"milk","tf":1,"df":1,)"));
}

BOOST_AUTO_TEST_CASE(a_trec_run_has_better_hits_score_higher) {
  write("q.jsonl", R"({"_id": "q7", "text": "rice"})");
  run("bowline search pantry.txt --queries q.jsonl --weighting count --scorer manhattan --top 2 "
      "-o run.trec");
  BOOST_TEST(read("run.trec") == "q7 Q0 4 1 0 bowline\nq7 Q0 3 2 -3 bowline\n");
  check_fails("search shop.csv --id sku -q green -o run.trec", 1, "'A 1'");
  BOOST_TEST(contains(read("run.trec"), "q7"));
}

BOOST_AUTO_TEST_CASE(an_index_answers_without_its_sources) {
  write("stop.txt", "black\n");
  const std::string input = " shop.csv --id sku --label aisle --tokenizer stopwords:file=stop.txt";
  const std::string query = " -q 'black tea' --explain --format jsonl";
  const std::string direct = run("bowline search" + input + query).out;
  BOOST_TEST(run("bowline index" + input + " -o c.bowline").status == 0);
  run("rm shop.csv; echo tea > stop.txt");
  BOOST_TEST(jsonl_values(direct, "label") == "drinks|drinks");
  BOOST_TEST(run("bowline search c.bowline" + query).out == direct);
  check_fails("search c.bowline -q tea --tokenizer stopwords:file=stop.txt", 2, "was made with");
}

BOOST_AUTO_TEST_CASE(an_index_refuses_options_that_contradict_it) {
  run("bowline index pantry.txt -o c.bowline; bowline fit pantry.txt -o m.bowline");
  BOOST_TEST(values("search c.bowline -q rice --weighting bm25 --scorer dot", "id") == "4");
  check_fails("search c.bowline -q tea --tokenizer stem", 2, "--tokenizer words,lowercase");
  check_fails("search c.bowline -q tea --weighting tfidf", 2, "--weighting bm25");
  check_fails("search c.bowline -q tea --scorer cosine", 2, "--scorer dot");
  check_fails("search c.bowline pantry.txt -q tea", 2, "only input");
  check_fails("search m.bowline -q tea", 1, "bowline index");
  check_fails("search c.bowline -q tea --format tsv -o c.bowline", 2, "c.bowline");
  write("cut.bowline", read("c.bowline").substr(0, 2000));
  check_fails("search cut.bowline -q tea", 1, "cut.bowline");
}

BOOST_AUTO_TEST_CASE(bad_usage_names_the_fix) {
  check_fails("search pantry.txt", 2, "-q TEXT");
  check_fails("search pantry.txt -q tea --max-distance 1", 2, "use --min-score");
  check_fails("similar pantry.txt --scorer euclidean --min-score 1", 2, "use --max-distance");
  check_fails("index pantry.txt", 2, "-o FILE");
  write("owls.txt", "owl hunts\nowl sleeps\n");
  check_fails("search owls.txt -q owl --weighting tfidf:idf=plus-one --scorer jaccard", 2,
              "negative weights");
}

BOOST_AUTO_TEST_CASE(an_error_in_a_second_file_names_that_files_options) {
  write("other.csv", "code,name\nG,green tea\n");
  check_fails("similar shop.csv --id sku --with other.csv", 2, "choose with --with-text");
  check_fails("search shop.csv --queries other.csv", 2, "choose with --query-text");
  check_fails("similar - --with - < pantry.txt", 2, "standard input can be read only once");
  check_fails("similar shop.csv --with-id code", 2, "without --with");
}

BOOST_AUTO_TEST_CASE(finding_nothing_is_said) {
  BOOST_TEST(contains(run("bowline similar pantry.txt --min-score 0.99").err, "no hits"));
  BOOST_TEST(contains(run("bowline search pantry.txt -q the --tokenizer stopwords").err,
                      "leaves nothing of the query"));
  BOOST_TEST(run("bowline search pantry.txt -q tea --min-score 9").err.ends_with("no hits\n"));
}

BOOST_AUTO_TEST_CASE(embeddings_work_on_search_index_and_similar) {
  write("v.vec", "3 2\ntea 3 0\nmilk 0 1\ncoffee 2 1\n");
  BOOST_TEST(values("search pantry.txt -q milk --embedding v.vec --top 2", "id") == "1|3");
  BOOST_TEST(values("similar pantry.txt --embedding v.vec --min-score 0.5", "id") == "3|1");
  run("bowline index pantry.txt --embedding v.vec -o c.bowline; rm v.vec");
  BOOST_TEST(values("search c.bowline -q coffee --top 2", "id") == "1|3");
}

BOOST_AUTO_TEST_CASE(similar_finds_others_and_never_itself) {
  write("twins.txt", "oak ash\nfir\noak ash\noak yew elm\n");
  BOOST_TEST(values("similar twins.txt --top 1", "query") == "1|3|4");
  BOOST_TEST(values("similar twins.txt --top 1", "id") == "3|1|1");
  BOOST_TEST(values("similar twins.txt --min-score 1", "id") == "3|1");
  BOOST_TEST(values("similar twins.txt --scorer euclidean --max-distance 0", "score") == "0|0");
  write("trees.txt", "oak\npine\n");
  BOOST_TEST(values("similar trees.txt", "id") == "");
}

BOOST_AUTO_TEST_CASE(a_join_counts_words_that_only_one_side_has) {
  write("left.txt", "Acme Ltd\nGlobex Corporation\nAcme Ltd Rocket Skates\n");
  write("right.csv", "code,name\nG,Globex Corp.\nA,ACME Ltd.\n");
  const std::string join = "similar left.txt --with right.csv --with-text name --with-id code ";
  BOOST_TEST(values(join + "--tokenizer chars --top 1", "id") == "A|G|A");
  BOOST_TEST(values(join + "--min-score 0.9", "query") == "1");
}

BOOST_AUTO_TEST_CASE(keywords_describe_documents_or_labels) {
  BOOST_TEST(values("keywords pantry.txt --top 1", "term") == "tea|lemon|rice|bread");
  BOOST_TEST(values("keywords pantry.txt --top 1", "id") == "1|3|4|5");
  BOOST_TEST(values("keywords shop.csv --label aisle --top 1", "label") == "drinks|food");
  BOOST_TEST(values("keywords shop.csv --label aisle --top 1", "term") == "tea|bread");
  write("notes/birds/a.txt", "the owl");
  write("notes/trees/b.txt", "the oak");
  BOOST_TEST(values("keywords notes --by-label", "term") == "owl|oak");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
