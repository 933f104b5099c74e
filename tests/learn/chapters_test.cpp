#include "chapters/chapters.hpp"

#include <fmt/format.h>

#include "bowline/report/comparison_text.hpp"

namespace bowline::test {
namespace {

/// Runs the download script on archives that are made here.
struct Archives : Chapters {
  /// Zips a collection of SciFact's shape, with so many documents.
  void make_scifact(int documents) const {
    std::string corpus;
    std::string queries;
    std::string qrels = "query-id\tcorpus-id\tscore\r\n";
    for (int id = 0; id < documents; ++id) corpus += fmt::format("{{\"_id\": \"d{}\"}}\n", id);
    for (int id = 0; id < 300; ++id) queries += fmt::format("{{\"_id\":\"{}\"}}\n", id);
    for (int id = 0; id < 339; ++id) qrels += fmt::format("{}\td{}\t1\r\n", id % 300, id);
    write("scifact/corpus.jsonl", corpus);
    write("scifact/queries.jsonl", queries);
    write("scifact/qrels/test.tsv", qrels);
    write("scifact/extra.txt", "not asked for");
    zip("scifact.zip", "scifact");
  }
  void zip(std::string_view archive, std::string_view folder) const {
    BOOST_REQUIRE_EQUAL(
        run(fmt::format("cmake -E tar cf {} --format=zip '{}'", archive, folder)).status, 0);
  }
  Outcome download() const {
    return run(shell_line({"env", "BOWLINE_SENTIMENT_URL=file://" + path("sentiment.zip"),
                           "BOWLINE_SCIFACT_URL=file://" + path("scifact.zip"), "sh",
                           source_folder() / "chapters/download-data.sh", "my data"}));
  }
  std::string kept() const { return output("cd 'my data' && find . -type f | LC_ALL=C sort"); }
};

constexpr std::string_view sentiment_folder = "sentiment labelled sentences";

}  // namespace

BOOST_FIXTURE_TEST_SUITE(download, Archives)

BOOST_AUTO_TEST_CASE(a_good_set_is_kept_although_the_other_is_missing) {
  make_scifact(5183);
  const Outcome outcome = download();
  BOOST_CHECK_EQUAL(outcome.status, 1);
  BOOST_CHECK(contains(outcome.err, "cannot download"));
  BOOST_CHECK_EQUAL(kept(),
                    "./scifact/corpus.jsonl ./scifact/qrels/test.tsv ./scifact/queries.jsonl ");
  run("rm scifact.zip");
  BOOST_CHECK(contains(download().out, "scifact is already there"));
}

BOOST_AUTO_TEST_CASE(nothing_is_kept_of_wrong_or_broken_archives) {
  make_scifact(5182);
  for (const char* name : {"amazon_cells_labelled", "imdb_labelled", "yelp_labelled", "readme"}) {
    write(fmt::format("{}/{}.txt", sentiment_folder, name), "Something else\t1\n");
  }
  zip("sentiment.zip", sentiment_folder);
  const std::string wrong = download().err;
  BOOST_CHECK(contains(wrong, "sentiment.zip does not hold the expected data"));
  BOOST_CHECK(contains(wrong, "scifact.zip does not hold the expected data"));
  write("scifact.zip", read("scifact.zip").substr(0, 2000));
  BOOST_CHECK(contains(download().err, "scifact.zip is not a whole zip file"));
  BOOST_CHECK_EQUAL(kept(), "");
}

BOOST_AUTO_TEST_CASE(a_folder_of_the_users_own_is_left_alone) {
  make_scifact(5183);
  write("my data/scifact/corpus.jsonl", "mine");
  BOOST_CHECK(contains(download().err, "move it away"));
  BOOST_CHECK_EQUAL(read("my data/scifact/corpus.jsonl"), "mine");
}

BOOST_AUTO_TEST_CASE(the_real_sets_pass, *needs_data("sentiment") * needs_data("scifact")) {
  run(shell_line(
      {"cp", "-RL", "--no-preserve=mode", data_path("sentiment"), std::string(sentiment_folder)}));
  run(shell_line({"cp", "-RL", "--no-preserve=mode", data_path("scifact"), "scifact"}));
  zip("sentiment.zip", sentiment_folder);
  zip("scifact.zip", "scifact");
  BOOST_CHECK_EQUAL(download().status, 0);
  BOOST_CHECK(read("my data/sentiment/yelp_labelled.txt") ==
              bytes_of(data_path("sentiment/yelp_labelled.txt")));
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_FIXTURE_TEST_SUITE(chapters, Chapters)

BOOST_AUTO_TEST_CASE(chapter_10_works_on_wordnet) {
  const std::string text = output("BOWLINE_DATA=nowhere ch10-which-weighting-wins");
  BOOST_CHECK(contains(text, "SciFact is not here"));
  BOOST_CHECK(contains(text, "nDCG is 1.061606 / 2.130930 = 0.498189."));
  BOOST_CHECK_GT(number_after(text, "bm25 dot "), 2 * number_after(text, "count dot "));
  BOOST_CHECK(near(number_after(text, "coins, p is "), number_after(text, "t-test, p is "), 0.02));
}

BOOST_AUTO_TEST_CASE(chapter_10_on_scifact, *needs_data("scifact")) {
  const std::string text = output("ch10-which-weighting-wins");
  BOOST_CHECK(near(number_after(text, "bm25 dot "), 0.6596, 0.001));
  BOOST_CHECK(near(number_after(text, "tfidf cosine "), 0.5780, 0.001));
}

BOOST_AUTO_TEST_CASE(chapter_11_shows_the_leak_on_wordnet) {
  const std::string text = output("BOWLINE_DATA=nowhere ch11-sentiment");
  BOOST_CHECK(contains(text, "The reviews are not here"));
  BOOST_CHECK(near(number_after(text, "training rows: accuracy "), 0.5, 0.1));
  BOOST_CHECK_GT(number_after(text, "all the rows: accuracy "), 0.65);
}

BOOST_AUTO_TEST_CASE(chapter_11_prints_all_three_sources, *needs_data("sentiment")) {
  const std::string text = output("ch11-sentiment");
  BOOST_CHECK(contains(text, "Yelp 750 × 1714 7368 0.796"));
  BOOST_CHECK(contains(text, "Amazon 750 × 1546 6817 0.796"));
  BOOST_CHECK(contains(text, "IMDb 750 × 2576 9522 0.768"));
}

BOOST_AUTO_TEST_CASE(chapter_12_by_hand_and_on_wordnet) {
  const std::string text = output("ch12-clusters");
  BOOST_CHECK(contains(text, "1 (4, 1) 0.970143 1.000000 B"));
  BOOST_CHECK(contains(text, "2 (4, 1) 0.970143 0.783547 A"));
  BOOST_CHECK_GT(number_after(text, "mutual information is "), 0.1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
