#include "support/support.hpp"

using namespace bowline::test;

namespace {

struct Book : Scratch {
  Outcome weave(std::string_view markdown) const {
    write("source.md", markdown);
    return run("'" + (build_folder() / "docs/weave").string() +
               "' source.md pages/middle.md chapter01 middle last");
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(book, Book)

BOOST_AUTO_TEST_CASE(a_page_has_real_output_and_links) {
  const Outcome outcome = weave(
      "# Title\nSee chapter 1, not chapter 2.\n```run\necho \"<$((6 + 1))>\"\n# shows: <7>\n```\n");
  BOOST_TEST_REQUIRE(outcome.status == 0, outcome.err);
  const std::string page = read("pages/middle.md");
  BOOST_TEST(contains(page, "[chapter 1](@ref chapter01), not chapter 2."));
  BOOST_TEST(contains(page, "<pre class=\"output\">&lt;7&gt;</pre>"));
  BOOST_TEST(contains(page, "@ref last"));
  BOOST_TEST(!contains(page, "shows"));
}

BOOST_AUTO_TEST_CASE(only_links_within_the_book_stay_links) {
  weave("# Title\n[`fit`](models.md#saving), [`run`](../run) and [the start](../README.md#top).\n");
  BOOST_TEST(
      contains(read("pages/middle.md"), "[fit](@ref manual-models-saving), `run` and the start."));
}

BOOST_AUTO_TEST_CASE(a_false_claim_or_a_failed_command_stops_the_page) {
  BOOST_TEST(contains(weave("```run\necho 7\n# shows: 8\n```\n").err, "does not show \"8\""));
  BOOST_TEST(contains(weave("```run\n./run 1 --kelp\n```\n").err, "this command failed"));
  BOOST_TEST(weave("@figure missing\n").status == 1);
  BOOST_TEST(contains(weave("![A chart](missing.svg)\n").err, "docs/missing.svg"));
  BOOST_TEST(!std::filesystem::exists(path("pages/middle.md")));
}

BOOST_AUTO_TEST_SUITE_END()
