// --plugin, with the plugins of chapter 15.

#include "support/support.hpp"

using namespace bowline::test;

namespace {

struct WithPlugins : Scratch {
  WithPlugins() {
    write("a.txt", "Robert likes tea\nRupert likes milk\nAshcraft likes Tymczak\n");
    for (const std::string name : {"soundex", "rarity", "coverage"}) {
      std::filesystem::copy(build_folder() / "lib/bowline" / ("lib" + name + ".so"),
                            path(name + ".so"));
    }
  }

  /// The message of a command that must fail because of a file.
  std::string refusal(const std::string& command) const {
    const Outcome outcome = run(command);
    BOOST_CHECK_EQUAL(outcome.status, 1);
    return outcome.err;
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(loading, WithPlugins)

BOOST_AUTO_TEST_CASE(a_loaded_plugin_works_like_a_built_in_one) {
  const Outcome tokens =
      run("bowline tokens a.txt --plugin soundex.so --tokenizer soundex --format jsonl");
  BOOST_CHECK_EQUAL(jsonl_values(tokens.out, "tokens"),
                    R"(["R163","L220","T000"]|["R163","L220","M420"]|["A261","L220","T522"])");
  BOOST_CHECK(
      contains(jsonl_values(run("bowline plugins --plugin rarity.so --format jsonl").out, "name"),
               "rarity"));
  BOOST_CHECK(contains(
      run("bowline search a.txt -q tea --plugin rarity.so --weighting rarity --explain").out,
      "1/df"));
  const Outcome hits =
      run("bowline search a.txt -q 'likes tea' --plugin coverage.so --scorer coverage --weighting "
          "count --format jsonl");
  BOOST_CHECK(jsonl_numbers(hits.out, "score") == std::vector({1.0, 0.5, 0.5}));
  BOOST_CHECK_EQUAL(
      run("bowline tokens a.txt --plugin soundex.so --tokenizer soundex:digits=0").status, 2);
}

BOOST_AUTO_TEST_CASE(compare_takes_a_loaded_weighting_unasked) {
  std::string rows = "label,text\n";
  for (const std::string kind : {"green", "brown", "warm", "cold", "sweet"}) {
    rows += "drink," + kind + " tea\nfood," + kind + " bread\n";
  }
  write("rows.csv", rows);
  const Outcome outcome =
      run("bowline compare rows.csv --label label --plugin rarity.so --format jsonl");
  BOOST_CHECK(contains(jsonl_values(outcome.out, "weighting"), "rarity"));
}

BOOST_AUTO_TEST_CASE(what_is_no_plugin_is_refused) {
  const std::string tests = (build_folder() / "tests").string();
  BOOST_CHECK(contains(refusal("bowline plugins --plugin lost.so"), "lost.so: there is no such"));
  BOOST_CHECK(contains(refusal("bowline plugins --plugin a.txt"), "a.txt: not a plugin"));
  BOOST_CHECK(contains(refusal("bowline plugins --plugin '" + tests + "/libno_plugin.so'"),
                       "not a Bowline plugin"));
  BOOST_CHECK(
      contains(refusal("bowline plugins --plugin '" + tests + "/libwrong_abi.so'"), "rebuild it"));
  BOOST_CHECK(
      contains(refusal("cp rarity.so b.so; bowline plugins --plugin rarity.so --plugin b.so"),
               "already a weighting named 'rarity'"));
}

BOOST_AUTO_TEST_CASE(a_model_names_its_plugin_and_does_not_load_it) {
  BOOST_REQUIRE_EQUAL(
      run("bowline fit a.txt --plugin soundex.so --tokenizer soundex -o m.bowline").status, 0);
  BOOST_CHECK(contains(refusal("bowline vectorize a.txt --model m.bowline"),
                       "'soundex'; load that with --plugin"));
  BOOST_CHECK(
      contains(run("bowline vectorize a.txt --model m.bowline --plugin soundex.so").out, "R163"));
}

BOOST_AUTO_TEST_CASE(chapter_15_mends_the_search_step_by_step) {
  const auto part = [&](const std::string& name) {
    return run("ch15-your-own-plugin --only " + name + " | tr -s ' '").out;
  };
  BOOST_CHECK(contains(part("before"), "1 1 1 Pikachu"));
  BOOST_CHECK(contains(part("tokenizer"), "E423, T100"));
  BOOST_CHECK(contains(part("tokenizer"), "1 1 2 Pikachu"));
  BOOST_CHECK(contains(part("weighting"), "1 1 1.040000 Pikachu"));
  BOOST_CHECK(contains(part("scorer"), "2 2 0.166667 Charizard"));
}

BOOST_AUTO_TEST_SUITE_END()
