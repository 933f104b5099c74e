#include <fmt/format.h>

#include <thread>

#include "bowline/core/random.hpp"
#include "bowline/io/container_format.hpp"
#include "bowline/io/container_writer.hpp"
#include "bowline/io/model_file.hpp"
#include "bowline/io/sklearn_import.hpp"
#include "io/reading.hpp"

namespace bowline::test {

namespace {

/// Lines of words, some common and some rare.
std::vector<std::string> random_lines(std::size_t count) {
  Random random(4);
  std::vector<std::string> lines(count);
  for (std::string& line : lines) {
    for (std::size_t left = 1 + random.below(12); left > 0; --left) {
      line += fmt::format("{}{} ", left % 3 == 0 ? "é" : "w", random.below(1 + random.below(300)));
    }
  }
  return lines;
}

float weight_of(const Vectorizer& model, std::string_view text, std::string_view term) {
  return model.transform(Strings{text}).row(0)[model.vocabulary().find(term)];
}

/// A fixture with the export of a scikit-learn vectorizer, in which settings can be replaced.
struct Importing : Scratch {
  void replace(std::string_view part, std::string_view with) {
    BOOST_REQUIRE(contains(json, part));
    json.replace(json.find(part), part.size(), with);
  }
  Vectorizer imported() const { return import_sklearn(write("v.json", json), plugins()); }

  std::string json = bytes_of(source_folder() / "docs/samples/vectorizer.json");
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(containers, Reading)

BOOST_AUTO_TEST_CASE(sections_come_back_aligned_and_checked) {
  const Strings words{"tea", "", "café"};
  const Matrix matrix = dense_matrix(2, {1, 2, 3, 4});
  const std::vector<std::uint32_t> large(container_format::checksum_block * 5 / 4, 7);
  ContainerWriter writer(Saved::index);
  writer.add_text("odd", "abc");
  writer.add_number("pi", 3.25);
  writer.add_array("large", large);
  writer.add_strings("words", words);
  writer.add_matrix("matrix", matrix.view());
  writer.save(path("a"));

  BOOST_TEST(is_bowline_file(path("a")));
  const Container file(path("a"));
  BOOST_TEST(file.text("odd") == "abc");
  BOOST_TEST(file.number<double>("pi") == 3.25);
  BOOST_TEST(raw_bytes(file.array<std::uint32_t>("large")).compare(raw_bytes(large)) == 0);
  BOOST_TEST(reinterpret_cast<std::uintptr_t>(file.array<char>("large").data()) % 64 == 0U);
  BOOST_TEST(file.strings("words")[2] == "café");
  BOOST_TEST((file.valid_strings("words") == words));
  BOOST_TEST(file.matrix("matrix").row(1)[1] == 4);
  BOOST_TEST(contains(error_from([&] { file.text("absent"); }), "section 'absent' is missing"));
  BOOST_TEST(contains(error_from([&] { file.array<std::uint16_t>("odd"); }), "is damaged"));
  BOOST_TEST(contains(error_from([&] { file.array<char>("odd", 4); }), "is damaged"));
  BOOST_TEST(contains(error_from([&] { file.require(Saved::classifier); }), "is an index"));
}

BOOST_AUTO_TEST_CASE(contents_that_make_no_sense_are_refused_despite_their_checksum) {
  const Strings halves{"caf\xc3", "\xa9"};
  const std::vector<std::uint64_t> ends = {5, 2};
  const Matrix too_wide = {.columns = 1, .offsets = {0, 1}, .terms = {1}, .values = {1}};
  ContainerWriter writer(Saved::model);
  writer.add_strings("halves", halves);
  writer.add_array("backwards.ends", ends);
  writer.add_text("backwards.bytes", "ab");
  writer.add_matrix("matrix", too_wide.view());
  writer.save(path("a"));
  const Container file(path("a"));
  BOOST_CHECK_THROW(file.valid_strings("halves"), Error);
  BOOST_CHECK_THROW(file.strings("backwards"), Error);
  BOOST_CHECK_THROW(file.matrix("matrix"), Error);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(models, Reading)

BOOST_AUTO_TEST_CASE(a_loaded_model_gives_the_same_vectors_to_many_threads) {
  Documents corpus;
  corpus.texts.append(random_lines(200));
  for (std::size_t row = 0; row < corpus.size(); ++row) corpus.labels.add(row % 3 == 0 ? "a" : "b");
  for (const Manual& weighting : plugins().manuals(Kind::weighting)) {
    BOOST_TEST_CONTEXT(weighting.name) {
      Vectorizer fitted({plugins().tokenizer("stem,ngrams"), plugins().weighting(weighting.name),
                         Order::first_seen, Pruning{.min_df = DocumentLimit("1%")}});
      const Matrix expected = fitted.fit_transform(corpus);
      save_model(fitted, path("m"));
      const Vectorizer loaded = load_model(path("m"), plugins());
      std::vector<Matrix> results(4);
      std::vector<std::jthread> threads;
      for (Matrix& result : results)
        threads.emplace_back([&] { result = loaded.transform(corpus); });
      threads.clear();
      for (const Matrix& result : results) BOOST_TEST((result == expected));
      save_model(loaded, path("again"));
      BOOST_TEST((read("again") == read("m")));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_model_gives_new_text_its_own_columns_and_stays_unchanged) {
  BOOST_TEST(run("printf 'tea milk\\ntea lemon' | bowline fit - -o m.bowline").status == 0);
  const std::string before = read("m.bowline");
  for (const char* model : {"m.bowline", "<(gzip -c m.bowline)"}) {
    const Outcome outcome =
        run(fmt::format("echo milk kelp | bowline vectorize - --model {} --format mtx", model));
    BOOST_TEST(contains(outcome.out, "1 2 1\n"));
  }
  BOOST_TEST(load_model(path("m.bowline"), plugins()).vocabulary().size() == 3U);
  BOOST_TEST((read("m.bowline") == before));
}

BOOST_AUTO_TEST_CASE(the_same_input_gives_the_same_bytes_with_any_threads) {
  write("a.txt", fmt::to_string(fmt::join(random_lines(20'000), "\n")));
  BOOST_TEST(run("bowline fit a.txt --order first-seen --threads 1 -o one.bowline && "
                 "bowline fit - --order first-seen --threads 4 -o four.bowline < a.txt && "
                 "cmp one.bowline four.bowline")
                 .status == 0);
}

BOOST_AUTO_TEST_CASE(a_model_keeps_its_stop_list_and_refuses_other_options) {
  write("a.txt", "green tea\n");
  write("stop.txt", "green\n");
  run("bowline fit a.txt --tokenizer stopwords:file=stop.txt -o m.bowline");
  write("stop.txt", "tea\n");
  const std::string apply = "bowline vectorize a.txt --model m.bowline --format jsonl";
  BOOST_TEST(contains(run(apply).out, "\"tea\""));
  for (const char* other : {" --tokenizer stopwords:file=stop.txt", " --weighting count"}) {
    BOOST_TEST(run(apply + other).status == 2);
  }
}

BOOST_AUTO_TEST_CASE(a_model_never_takes_the_name_of_another_format) {
  for (const char* command : {"fit - -o x.npz", "index - -o x.CSV", "fit - -o x.bowline.gz"}) {
    BOOST_TEST(run(std::string("echo tea | bowline ") + command).status == 2, command);
  }
}

BOOST_AUTO_TEST_CASE(a_model_is_never_written_to_a_terminal) {
  const Outcome outcome = run("echo tea | bowline fit - -o - > /dev/ptmx");
  BOOST_TEST(contains(outcome.err, "is not text; name a file"));
}

BOOST_AUTO_TEST_CASE(a_missing_plugin_is_named) {
  Pipeline pipeline = vectorizer().pipeline();
  pipeline.weighting.definition = "okapi-x:k=1";
  Vectorizer model(pipeline);
  model.fit(Strings{"tea"});
  save_model(model, path("m.bowline"));
  const Outcome outcome = run("echo tea | bowline vectorize - --model m.bowline");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "m.bowline: it needs the weighting plugin 'okapi-x'"));
}

BOOST_AUTO_TEST_CASE(a_model_of_format_1_opens) {
  // Fitted to "tea tea with milk" and "the tea lemon", with the stop list "the" and "with".
  const Vectorizer model = load_model(source_folder() / "tests/formats/model-1.bowline", plugins());
  BOOST_TEST(joined(model.vocabulary().terms()) == "lemon|milk|tea");
  BOOST_TEST(joined(model.pipeline().tokenizer.tokenize("The tea and milk")) == "tea|and|milk");
  BOOST_TEST(near(weight_of(model, "tea tea milk", "tea"), 0.818180));
  BOOST_TEST(model.pipeline().pruning.max_df->text() == "100%");
}

BOOST_AUTO_TEST_CASE(any_changed_or_missing_byte_is_an_error) {
  const std::string whole = bytes_of(source_folder() / "tests/formats/model-1.bowline");
  const auto load = [&](std::string_view bytes) {
    std::filesystem::remove(path("m.bowline"));  // Overwriting would wait for the disk.
    return error_from([&] { load_model(write("m.bowline", bytes), plugins()); });
  };
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] = static_cast<char>(changed[at] ^ (1 << (at % 8)));
    BOOST_TEST(contains(load(changed), "damaged"));
    BOOST_TEST(contains(load(whole.substr(0, at)), at < 8 ? "not a .bowline file" : "truncated"));
  }
  BOOST_TEST(contains(load(whole + '\n'), "too long"));
}

BOOST_AUTO_TEST_CASE(a_truncated_input_leaves_the_earlier_output_whole) {
  const std::string packed = gzipped(repeated("green tea\n", 50'000));
  write("cut.gz", packed.substr(0, packed.size() - 20));
  write("cut.jsonl", "{\"text\": \"tea\"}\n{\"text\": \"mi");
  write("cut.bowline", bytes_of(source_folder() / "tests/formats/model-1.bowline").substr(0, 999));
  write("m.bowline", "earlier");
  for (const std::string input : {"cut.gz", "cut.jsonl", "cut.bowline"}) {
    const Outcome outcome = run("bowline fit -o m.bowline " + input);
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, "truncated"));
    BOOST_TEST(read("m.bowline") == "earlier");
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(shards, Scratch)

BOOST_AUTO_TEST_CASE(merged_shards_are_the_same_bytes_as_the_whole) {
  const std::vector<std::string> lines = random_lines(600);
  std::string rows;
  for (std::size_t row = 0; row < lines.size(); ++row)
    rows += fmt::format("{}\t{}\n", lines[row], row % 2);
  write("whole", rows);
  run("split -l 55 whole part-");
  for (const char* options :
       {"--tokenizer ngrams", "--weighting bm25 --order first-seen", "--weighting log-ratio"}) {
    const Outcome outcome = run(fmt::format(
        "set -e; read='--text 1 --label 2 {}'; prune='--min-df 3 --max-df 10% --max-terms 150'\n"
        "for part in part-??; do bowline fit $part $read -o $part.bowline; done\n"
        "bowline fit whole $read -o a; bowline fit part-*.bowline -o b; cmp a b\n"
        "bowline fit whole $read $prune -o a; bowline fit part-*.bowline $prune -o b; cmp a b",
        options));
    BOOST_TEST(outcome.status == 0, outcome.out + outcome.err);
  }
}

BOOST_AUTO_TEST_CASE(shards_that_do_not_belong_together_are_refused) {
  write("a.txt", "tea milk\ntea\n");
  const auto refusal = [&](const std::string& second, const std::string& more = "") {
    return run("bowline fit a.txt -o a.bowline && bowline fit -o b.bowline " + second +
               " && ! bowline fit a.bowline b.bowline -o m.bowline " + more +
               " && test ! -e m.bowline");
  };
  const std::string sklearn = source_folder() / "docs/samples/vectorizer.json";
  for (const auto& [outcome, reason] : std::vector<std::pair<Outcome, std::string>>{
           {refusal("a.txt --min-df 2"), "b.bowline was pruned"},
           {refusal("a.txt --tokenizer stem"), "b.bowline was fitted with --tokenizer"},
           {refusal("a.txt --weighting count"), "--weighting count, but a.bowline with tfidf"},
           {refusal("a.txt --order first-seen"), "--order first-seen"},
           {refusal("--from-sklearn '" + sklearn + "'"), "no counts to merge"},
           {refusal("a.txt", "--weighting bm25"), "differs from --weighting bm25"},
           {refusal("a.txt", "a.txt"), "a.txt is not one"}}) {
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(contains(outcome.err, reason));
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(from_scikit_learn, Importing)

BOOST_AUTO_TEST_CASE(the_vectors_are_those_of_scikit_learn) {
  write("v.json", json);
  BOOST_TEST(run("bowline fit --from-sklearn v.json -o m.bowline").status == 0);
  const Vectorizer model = load_model(path("m.bowline"), plugins());
  // As scikit-learn 1.9.1 printed them, for the vectorizer that the sample came from.
  const std::string text = "Tea with milk, tea and kelp";
  BOOST_TEST(near(weight_of(model, text, "milk"), 0.422741));
  BOOST_TEST(near(weight_of(model, text, "tea"), 0.715763));
  BOOST_TEST(near(weight_of(model, text, "tea milk"), 0.555854));
  BOOST_TEST(run("bowline fit --from-sklearn v.json --min-df 2 -o m.bowline").status == 2);
}

BOOST_AUTO_TEST_CASE(columns_keep_their_order) {
  replace(R"(["black", "black tea")", R"(["black tea", "black")");
  BOOST_TEST(imported().vocabulary().find("black") == 1U);
}

BOOST_AUTO_TEST_CASE(what_cannot_be_reproduced_is_refused) {
  const std::string original = json;
  for (const auto& [part, with, reason] : std::vector<std::array<const char*, 3>>{
           {R"("tokenizer": null)", R"("tokenizer": "<function split>")", "tokenizer='<function"},
           {R"("strip_accents": null)", R"("strip_accents": "ascii")", "strip_accents='ascii'"},
           {R"("analyzer": "word")", R"("analyzer": "char")", "analyzer='char'"},
           {R"(\\w\\w+)", R"(\\w+)", "token_pattern="},
           {R"("lowercase": true)", R"("lowercase": false)", "stop words that heed case"},
           {R"("binary": false)", R"("binary": false, "novel": 1)", "novel='1'"},
           {R"("norm": "l2", )", "", "the setting norm is missing"},
           {"TfidfVectorizer", "StemmingVectorizer", "not 'StemmingVectorizer'"},
           {R"("black tea")", R"("black")", "'black' is there twice"},
           {R"("black", )", "", "do not fit its 8 terms"},
           {"]}", "", "not a whole export"}}) {
    json = original;
    replace(part, with);
    BOOST_TEST(contains(error_from([&] { imported(); }), reason));
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
