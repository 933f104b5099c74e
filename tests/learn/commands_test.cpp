#include <fmt/format.h>

#include <array>
#include <tuple>

#include "bowline/report/comparison_text.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

/// A scratch folder with the sample files of the docs.
struct Samples : Scratch {
  Samples() {
    for (const char* name : {"cafe-reviews.csv", "cafe-new.csv", "help-pages.jsonl",
                             "help-queries.jsonl", "help-qrels.tsv"}) {
      write(name, bytes_of(source_folder() / "docs/samples" / name));
    }
  }

  Outcome classify(std::string_view options) const {
    return run(fmt::format("bowline classify cafe-reviews.csv --label mood {}", options));
  }
  Outcome compare(std::string_view qrels, std::string_view options = "") const {
    return run(
        fmt::format("bowline compare help-pages.jsonl --queries help-queries.jsonl --qrels {} {}",
                    qrels, options));
  }
  /// What a command says on standard error, after its exit status.
  std::string complaint(std::string_view command) const {
    const Outcome outcome = run(command);
    return fmt::format("exit {} {}", outcome.status, outcome.err);
  }
};

std::string data(std::string_view name) { return shell_line({data_path(name)}); }

/// The start of a command that compares on a BEIR folder. The tokenizer comes next.
std::string judged_by(std::string_view folder) {
  return fmt::format(
      "bowline compare {0}/corpus.jsonl --queries {0}/queries.jsonl --qrels {0}/qrels/test.tsv "
      "--format jsonl --tokenizer ",
      folder);
}

double value_of(const Outcome& outcome, std::string_view key) {
  BOOST_REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
  return jsonl_numbers(outcome.out, key).at(0);
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(classify_command, Samples)

BOOST_AUTO_TEST_CASE(the_report_has_the_baseline_the_confusion_and_the_terms) {
  const Outcome outcome = classify("");
  for (const char* part :
       {"24 documents in 5 folds", "baseline", "precision", "as unhappy", "lovely +"}) {
    BOOST_CHECK(contains(outcome.out, part));
  }
  const Outcome svm = classify("--format jsonl --method svm");
  BOOST_CHECK_GT(value_of(svm, "macro_f1"), 0.8);
  BOOST_CHECK_EQUAL(value_of(svm, "baseline"), 0.5);
}

BOOST_AUTO_TEST_CASE(a_table_comes_back_whole_with_its_predictions) {
  classify("--save m.bowline");
  write("new.csv", "Prediction,text,note\nx,\"lovely,\nfresh\",\"5\"\" cup\"\ny,,empty\nz,rude,\n");
  const Outcome outcome = run("bowline classify new.csv --model m.bowline --format csv");
  BOOST_CHECK(contains(outcome.out, "Prediction,text,note,prediction 2"));
  BOOST_CHECK(contains(outcome.out, "x,\"lovely,\nfresh\",\"5\"\" cup\",happy"));
  BOOST_CHECK(contains(outcome.out, "y,,empty,"));
  BOOST_CHECK(contains(outcome.out, "z,rude,,unhappy"));
  BOOST_CHECK(contains(outcome.err, "1 document had no term"));
  BOOST_CHECK(
      contains(complaint("bowline classify new.csv cafe-new.csv --model m.bowline -o x.csv"),
               "same columns"));
}

BOOST_AUTO_TEST_CASE(rows_stay_with_their_predictions_across_many_batches) {
  classify("--save m.bowline");
  std::string table = "n\ttext\n";
  std::string expected = "n\ttext\tprediction\n";
  for (int row = 0; row < 30'000; ++row) {
    const std::string cells =
        fmt::format("{}\tit was so {}", row, row % 7 == 0 ? "rude" : "lovely");
    table += cells + "\n";
    expected += cells + (row % 7 == 0 ? "\tunhappy\n" : "\thappy\n");
  }
  write("many.tsv", table);
  BOOST_CHECK(run("bowline classify many.tsv --model m.bowline --format tsv").out == expected);
}

BOOST_AUTO_TEST_CASE(a_saved_classifier_keeps_its_word_vectors) {
  write("v.vec", "lovely 1 0\ngreat 1 0\nrude 0 1\ncold 0 1\nsplendid 2 0\nvile 0 2\n");
  classify("--embedding v.vec --save m.bowline");
  const Outcome outcome =
      run("rm v.vec; printf 'splendid\\nvile\\n' | bowline classify - --model m.bowline --explain "
          "--format jsonl");
  BOOST_CHECK_EQUAL(jsonl_values(outcome.out, "label"), "happy|unhappy");
  BOOST_CHECK(contains(outcome.out, R"("vile":)"));
}

BOOST_AUTO_TEST_CASE(bad_labels_get_a_clear_message) {
  write("one.csv", "text,label\na,x\nb,x\nc,x\n");
  write("empty.csv", "text,label\na,x\nb,\nc,y\n");
  write("lone.csv", "text,label\na,x\nb,x\nc,x\nd,x\ne,y\n");
  write("unique.csv", "text,label\na,1\nb,2\nc,3\nd,4\ne,5\n");
  write("rare.csv", read("cafe-reviews.csv") + "So so,Happy\n");
  for (const std::string command : {"bowline classify --label 2 ", "bowline compare --label 2 "}) {
    const auto about = [&](const char* file) { return complaint(command + "--text text " + file); };
    BOOST_CHECK(contains(about("one.csv"), "has the label 'x'"));
    BOOST_CHECK(contains(about("empty.csv"), "line 3"));
    BOOST_CHECK(contains(about("lone.csv"), "add more documents labelled 'y'"));
    BOOST_CHECK(contains(about("unique.csv"), "column of categories"));
    for (const char* file : {"one.csv", "empty.csv", "lone.csv", "unique.csv"}) {
      BOOST_CHECK(contains(about(file), "exit 1"));
    }
    const std::string rare = about("rare.csv");
    BOOST_CHECK(contains(rare, "exit 0"));
    BOOST_CHECK(contains(rare, "fewer documents than the 5 folds"));
    BOOST_CHECK(contains(rare, "'Happy' and 'happy'"));
  }
}

BOOST_AUTO_TEST_CASE(options_that_contradict_are_refused) {
  for (const char* options :
       {"--holdout 25% --folds 3", "--cost 0", "--explain", "--folds 1",
        "--model m.bowline --cost 1", "--save cafe-reviews.csv", "--save same.txt -o same.txt"}) {
    BOOST_CHECK_MESSAGE(classify(options).status == 2, options);
  }
}

BOOST_AUTO_TEST_CASE(the_sentiment_results_are_scikit_learns, *needs_data("sentiment")) {
  for (const auto& [source, terms, accuracy] :
       {std::tuple("yelp", 1714, 0.796), {"amazon_cells", 1546, 0.796}, {"imdb", 2576, 0.768}}) {
    const Outcome outcome = run(fmt::format(
        "bowline classify {}/{}_labelled.txt --text 1 --label 2 --tokenizer sklearn --weighting "
        "count --method logistic --cost 1 --holdout 25% --seed 1000 --format jsonl",
        data("sentiment"), source));
    BOOST_CHECK_EQUAL(value_of(outcome, "training_rows"), 750);
    BOOST_CHECK_EQUAL(value_of(outcome, "columns"), terms);
    BOOST_CHECK(near(value_of(outcome, "accuracy"), accuracy));
  }
}

BOOST_AUTO_TEST_CASE(the_defaults_learn_banking77, *needs_data("banking77")) {
  const Outcome outcome = run(fmt::format(
      "bowline classify {0}/train.csv --test {0}/test.csv --label category --format jsonl",
      data("banking77")));
  BOOST_CHECK_GE(value_of(outcome, "accuracy"), 0.89);
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_FIXTURE_TEST_SUITE(cluster_command, Samples)

BOOST_AUTO_TEST_CASE(clusters_count_from_one_and_an_empty_document_has_none) {
  write("t.csv", "n,text\n1,goat milk\n2,green tea\n3,\n4,black tea\n5,cow milk\n6,tea\n");
  const Outcome outcome = run("bowline cluster t.csv --clusters 2 --starts 3 --format jsonl");
  BOOST_CHECK_EQUAL(jsonl_values(outcome.out, "cluster"), "2|1|0|1|2|1");
  BOOST_CHECK(contains(outcome.err, "Cluster 0 holds 1 document"));
  BOOST_CHECK(contains(complaint("bowline cluster t.csv --clusters 6"), "lower --clusters"));
  BOOST_CHECK(contains(complaint("bowline cluster t.csv"), "exit 2"));
}

BOOST_AUTO_TEST_CASE(word_vectors_join_documents_that_share_no_word) {
  write("v.vec", "tea 1 0\ncoffee 1 0.1\nowl 0 1\nhawk 0.1 1\n");
  write("t.txt", "tea\nowl\ncoffee\nhawk\n");
  const Outcome outcome =
      run("bowline cluster t.txt --clusters 2 --embedding v.vec --format jsonl");
  BOOST_CHECK_EQUAL(jsonl_values(outcome.out, "cluster"), "1|2|1|2");
  BOOST_CHECK(contains(outcome.out, "coffee, tea"));
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_FIXTURE_TEST_SUITE(compare_command, Samples)

BOOST_AUTO_TEST_CASE(every_form_of_judgements_gives_the_same_result) {
  const auto scores = [&](std::string_view judgements) {
    write("qrels", judgements);
    const Outcome outcome = compare("qrels", "--weighting count --format jsonl");
    BOOST_CHECK_MESSAGE(outcome.status == 0, outcome.err);
    return jsonl_values(outcome.out, "ndcg@10");
  };
  const std::string clean = scores("query-id\tcorpus-id\tscore\n1\tpassword\t1\n6\tinvoice\t2\n");
  for (const char* form :
       {"1 0 password 1\n6 0 invoice 2\n", "1  Q0\tpassword 1 \r\n\r\n6 Q0 invoice 2",
        "1\t0\tpassword\t1\n6\t0\tinvoice\t2\n", "1,password,1\n6,invoice,2.0\n",
        "qid\tdoc\trel\n1\tpassword\t1\n6\tinvoice\t2\n6\tinvoice\t2\n",
        "\xEF\xBB\xBFMarks;;\r\nScore;Query-ID;Corpus-ID\r\n1;1;password\r\n2;6;invoice\r\n"}) {
    BOOST_CHECK_EQUAL(scores(form), clean);
  }
}

BOOST_AUTO_TEST_CASE(a_table_of_queries_has_columns_of_its_own) {
  write("asked.csv", "question,number\nrefund,3\n");
  const std::string command =
      "bowline compare help-pages.jsonl --queries asked.csv --qrels help-qrels.tsv --format jsonl";
  BOOST_CHECK(contains(complaint(command), "--query-text"));
  BOOST_CHECK_EQUAL(value_of(run(command + " --query-text question --query-id number"), "map"), 1);
}

BOOST_AUTO_TEST_CASE(odd_judgements_are_reported) {
  const auto about = [&](std::string_view judgements) {
    write("qrels", judgements);
    const Outcome outcome = compare("qrels", "--weighting bm25 --format jsonl");
    return fmt::format("exit {} {} {}", outcome.status, outcome.err,
                       jsonl_values(outcome.out, "recall@100"));
  };
  const std::string unknown = about("1 0 password 1\n1 0 lost 1\n99 0 refund 1\n");
  BOOST_CHECK(contains(unknown, "never found: 'lost'"));
  BOOST_CHECK(contains(unknown, "cannot be measured: '99'"));
  BOOST_CHECK(unknown.ends_with(" 0.5"));
  BOOST_CHECK(contains(about("1 0 lost 1\n"), "no document that the judgements call relevant"));
  BOOST_CHECK(contains(about("q1 0 password 1\n"), "the queries' ids are '1'"));
  BOOST_CHECK(contains(about("1 0 password 1\n1 0 password 2\n"), "both 1 and 2"));
  BOOST_CHECK(contains(about("1 0 password yes\n"), "line 1: the grade is 'yes'"));
  BOOST_CHECK(contains(about("1 Q0 password 1 0.5 run\n"), "6 fields"));
}

BOOST_AUTO_TEST_CASE(it_tries_every_combination_sparse_and_dense) {
  write("v.vec", "password 1 0\npayment 0 1\nrude 1 1\n");
  const std::string options =
      "--tokenizer words --tokenizer stem --weighting count --scorer dot --scorer cosine "
      "--embedding v.vec --format jsonl";
  BOOST_CHECK_EQUAL(jsonl_numbers(compare("help-qrels.tsv", options).out, "map").size(), 8);
  const Outcome labelled = run("bowline compare cafe-reviews.csv --label mood " + options);
  BOOST_CHECK_EQUAL(jsonl_numbers(labelled.out, "accuracy").size(), 8);
  const std::string is_dense = jsonl_values(labelled.out, "embedding");
  BOOST_CHECK_EQUAL(std::ranges::count(is_dense, 't'), 4);
  BOOST_CHECK_EQUAL(compare("help-qrels.tsv", "--weighting log-ratio").status, 2);
}

BOOST_AUTO_TEST_CASE(its_accuracy_is_that_of_classify) {
  const std::string options =
      "--weighting count --tokenizer chars --folds 3 --seed 5 --format jsonl";
  BOOST_CHECK_EQUAL(
      value_of(run("bowline compare cafe-reviews.csv --label mood " + options), "accuracy"),
      value_of(classify(options), "accuracy"));
}

BOOST_AUTO_TEST_CASE(the_options_to_copy_survive_a_shell) {
  const std::vector<std::string> words{"a b", "it's", "$HOME `id` \\w{2,} \"*\"", "", "~",
                                       "#",   "é;"};
  BOOST_CHECK_EQUAL(run("printf '%s|' " + shell_line(words)).out,
                    fmt::format("{}|", fmt::join(words, "|")));
  const std::string tokenizer = shell_line({R"(regex:pattern="[\w'$]{2,}")"});
  const std::string table =
      compare("help-qrels.tsv", "--weighting bm25 --tokenizer " + tokenizer).out;
  const std::string copied = table.substr(table.rfind("--tokenizer"));
  const Outcome again = compare("help-qrels.tsv", copied);
  BOOST_CHECK(again.out.ends_with(copied));
}

BOOST_AUTO_TEST_CASE(the_report_keeps_text_as_text_and_loads_nothing) {
  write("<i>.jsonl", R"({"_id": "1", "text": "the the the <script>alert(1)</script>"}
{"_id": "2", "text": "the 绿茶 & tea"})");
  write("q.txt", "the tea <img src=x>\n");
  write("qrels", "1 0 2 1\n1 0 <b> 1\n");
  run("bowline compare '<i>.jsonl' --queries q.txt --qrels qrels --weighting count --weighting "
      "binary -o r.html");
  const std::string page = read("r.html");
  for (const char* part :
       {"<svg", "&lt;script&gt;", "&lt;img", "绿茶 &amp; tea", "&lt;i&gt;", "&lt;b&gt;"}) {
    BOOST_CHECK(contains(page, part));
  }
  for (const char* part : {"<script", "<img", "<i>", "<link", "href="}) {
    BOOST_CHECK_MESSAGE(page.find(part) == std::string::npos, part);
  }
}

BOOST_AUTO_TEST_CASE(the_reference_results_are_reproduced,
                     *needs_data("scifact") * needs_data("cranfield")) {
  struct Reference {
    const char* options;
    std::array<double, 4> scores;  // nDCG@10 and MAP, on SciFact and on Cranfield.
  };
  for (const auto& [options, scores] :
       {Reference{"sklearn --weighting count", {0.0889, 0.0760, 0.0282, 0.0263}},
        {"sklearn --weighting tfidf", {0.5780, 0.5383, 0.3291, 0.2692}},
        {"sklearn --weighting tfidf:tf=log", {0.6286, 0.5830, 0.3361, 0.2748}},
        {"sklearn --weighting bm25", {0.6596, 0.6201, 0.3336, 0.2699}},
        {"sklearn,stem --weighting bm25", {0.6829, 0.6431, 0.3608, 0.2956}}}) {
    for (const std::size_t first : {0, 2}) {
      const Outcome outcome = run(judged_by(data(first == 0 ? "scifact" : "cranfield")) + options);
      BOOST_CHECK(near(value_of(outcome, "ndcg@10"), scores[first], 0.001));
      BOOST_CHECK(near(value_of(outcome, "map"), scores[first + 1], 0.001));
    }
  }
  const Outcome cleaned =
      run(judged_by(data("scifact")) + "lowercase,stopwords,stem --weighting bm25");
  BOOST_CHECK_GE(value_of(cleaned, "ndcg@10"), 0.68);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
