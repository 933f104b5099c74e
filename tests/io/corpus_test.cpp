#include <fmt/format.h>

#include "bowline/core/random.hpp"
#include "bowline/io/byte_reader.hpp"
#include "bowline/io/text_file.hpp"
#include "io/reading.hpp"

namespace bowline::test {

using namespace std::string_literals;

BOOST_FIXTURE_TEST_SUITE(reading_lines, Reading)

BOOST_AUTO_TEST_CASE(a_line_is_a_document_and_its_number_the_id) {
  const Documents lines = corpus("a.txt", "tea\n\n \t\u00a0\n\ufeffmilk\u0085jam\u2028\nlast");
  BOOST_TEST(joined(lines.texts) == "tea|milk\u0085jam\u2028|last");
  BOOST_TEST(joined(lines.ids) == "1|4|5");
  BOOST_TEST(lines.lines == (std::vector<std::uint64_t>{1, 4, 5}));
  BOOST_TEST(lines.file(2) == path("a.txt"));
  BOOST_TEST(lines.labels.empty());
  BOOST_TEST(contains(notes, "skipped 2 blank lines, the first on line 2"));
}

BOOST_AUTO_TEST_CASE(every_line_end_and_byte_order_mark_gives_the_same_documents) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const std::string text = "\ufeffcafé" + end + end + "茶 🍵" + end;
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
      const Documents lines = corpus("a.txt", encoded(text, encoding));
      BOOST_TEST(joined(lines.texts) == "café|茶 🍵");
      BOOST_TEST(joined(lines.ids) == "1|3");
    }
  }
  BOOST_TEST(texts("a.txt", "one\rline\ntwo\nthree\r\r\n") == "one\rline|two|three");
  BOOST_TEST(texts("a.txt", "+/v8 is no mark\n") == "+/v8 is no mark");
}

BOOST_AUTO_TEST_CASE(characters_and_line_ends_survive_the_edges_of_buffers) {
  Random random(1);
  const std::vector<std::string> pieces = {"a", "é", "茶", "🍵"};
  Strings expected;
  for (int line = 0; line < 3000; ++line) {
    expected.add("");
    const std::size_t length = line == 2000 ? 100'000 : 1 + random.below(40);
    for (std::size_t i = 0; i < length; ++i) expected.extend_last(pieces[random.below(4)]);
  }
  for (const char* end : {"\n", "\r\n", "\r"}) {
    const std::string text = fmt::format("\ufeff{}", fmt::join(expected, end));
    for (const std::string& bytes : {text, encoded(text, "UTF-16LE"), gzipped(text)}) {
      const Documents lines = corpus("a.txt", bytes);
      BOOST_TEST((lines.texts == expected));
      BOOST_TEST(lines.lines.back() == 3000U);
    }
  }
}

BOOST_AUTO_TEST_CASE(invalid_bytes_name_the_line_and_the_option) {
  const std::string bytes = repeated("plain words\n", 20'000) + "caf\xe9 \x93ok\x94\n";
  BOOST_TEST(contains(refusal("a.txt", bytes), "a.txt, line 20001: the text is not valid UTF-8"));
  BOOST_TEST(contains(refusal("a.txt", bytes), "--encoding windows-1252"));
  BOOST_TEST(corpus("a.txt", bytes, {.encoding = "windows-1252"}).texts[20'000] == "café “ok”");
  BOOST_TEST(contains(refusal("a.txt", "tea\ncut off \xe8\x8c"), "line 2"));
  BOOST_TEST(contains(refusal("a.txt", "tea\rmilk\r\xff\r"), "line 3"));
  BOOST_TEST(contains(refusal("a.txt", "\xff\xfex\0\n\0y\0\n\0\0\xd8z\0"s), "line 3"));
  BOOST_TEST(contains(refusal("a.txt", "\xff\xfex\0\n\0y"s), "line 2"));
}

BOOST_AUTO_TEST_CASE(an_encoding_is_never_guessed) {
  const std::string bytes = encoded("tea\nmilk\n", "UTF-16LE");
  BOOST_TEST(contains(refusal("a.txt", bytes), "--encoding utf-16le"));
  BOOST_TEST(contains(refusal("a.txt", bytes, {.encoding = "utf-16"}), "utf-16le or utf-16be"));
  BOOST_TEST(contains(refusal("a.txt", bytes, {.encoding = "latin1"}), "holds zero bytes"));
  BOOST_TEST(texts("a.txt", "a stray\0 byte"s) == "a stray\0 byte"s);
  BOOST_TEST(texts("a.txt", bytes, {.encoding = "utf-16le"}) == "tea|milk");
  BOOST_TEST(
      contains(refusal("a.txt", "tea", {.encoding = "elvish"}), "usage: unknown --encoding"));
}

BOOST_AUTO_TEST_CASE(other_kinds_of_file_are_named_with_the_way_to_their_text) {
  BOOST_TEST(
      contains(refusal("A.XLSX", "PK\3\4\24\0"s), "an Excel workbook, not plain text; export"));
  BOOST_TEST(contains(refusal("renamed.csv", "PK\3\4\24\0"s), "a zip archive or an office file"));
  BOOST_TEST(
      contains(refusal("a.pdf", "%PDF-1.7\n"), "a PDF file, not plain text; export its text"));
}

BOOST_AUTO_TEST_CASE(missing_and_empty_inputs_are_named) {
  const auto open = [&] { open_corpus({write("a.txt", "tea"), path("absent.txt")}); };
  BOOST_TEST(contains(error_from(open), "absent.txt: No such file"));
  for (const char* name : {"a.txt", "a.csv", "a.json"}) {
    BOOST_TEST(contains(refusal(name, ""), "there are no documents in " + path(name)));
    BOOST_TEST(contains(refusal(name, "\n \n"), "there are no documents"));
  }
}

BOOST_AUTO_TEST_CASE(gzip_is_read_whole_or_refused) {
  const std::string packed = gzipped("text\ntea\n");
  BOOST_TEST(texts("a.CSV.gz", packed + gzipped("milk\n")) == "tea|milk");
  for (std::size_t size = 2; size < packed.size(); ++size) {
    BOOST_TEST(contains(refusal("a.gz", packed.substr(0, size)), "truncated or damaged gzip file"));
  }
  for (std::size_t size = 1; size < packed.size(); ++size) {
    BOOST_TEST(contains(refusal("a.gz", packed + packed.substr(0, size)), "truncated or damaged"));
  }
  std::string wrong_checksum = packed;
  wrong_checksum[packed.size() - 6] ^= 1;
  BOOST_TEST(contains(refusal("a.gz", wrong_checksum), "truncated or damaged gzip file"));
  BOOST_TEST(contains(refusal("a.gz", packed + "more text\n"), "truncated or damaged gzip file"));
}

BOOST_AUTO_TEST_CASE(bytes_come_whole_in_pieces_of_any_size) {
  Random random(2);
  std::string bytes;
  while (bytes.size() < 600'000) bytes += static_cast<char>(random.below(256));
  for (const std::string& stored : {bytes, gzipped(bytes)}) {
    ByteReader reader(write("a.bin", stored));
    std::string copy;
    while (!reader.peek(1).empty()) {
      const std::size_t count = random.below(random.below(2) == 0 ? 100 : 150'000);
      const std::string_view ahead = reader.peek(count).substr(0, count);
      copy.append(ahead);
      reader.skip(ahead.size());
    }
    BOOST_TEST((copy == bytes));
    BOOST_TEST(reader.stored_position() == stored.size());
  }
}

BOOST_AUTO_TEST_CASE(documents_come_in_batches_with_progress) {
  const std::string text = repeated("some words on a line\n", 50'000);
  std::vector<std::uint64_t> progress;
  Source source = open_corpus({write("a.txt", text)}, {.on_progress = [&](auto bytes, auto total) {
                                BOOST_TEST(total == text.size());
                                progress.push_back(bytes);
                              }});
  for (Documents batch; source.next(batch);) BOOST_TEST(batch.texts.bytes().size() <= batch_bytes);
  BOOST_TEST(progress.front() < text.size() / 4);
  BOOST_TEST(progress.back() == text.size());
}

BOOST_AUTO_TEST_CASE(a_line_of_100_megabytes_is_read_and_an_endless_one_refused) {
  const Outcome large =
      run("yes tea | tr '\\n' ' ' | head -c 100000000 | bowline vocab - --format jsonl");
  BOOST_TEST(jsonl_values(large.out, "count") == "25000000");
  const Outcome endless = run("bowline vocab /dev/zero --encoding utf-8");
  BOOST_TEST(endless.status == 1);
  BOOST_TEST(contains(endless.err, "limit of 512 MiB"));
}

BOOST_AUTO_TEST_CASE(several_inputs_keep_their_ids_apart) {
  write("a.txt", "tea\nmilk\n");
  write("b.csv", "text\njam\n");
  write("f/x.txt", "rice");
  const Outcome outcome = run("echo soup | bowline tokens a.txt b.csv f - a.txt --format jsonl");
  BOOST_TEST(jsonl_values(outcome.out, "id") ==
             "a.txt:1|a.txt:2|b.csv:1|f/x.txt|-:1|a.txt (2):1|a.txt (2):2");
  const std::vector paths = {write("c.csv", "id,text\n7,a\n"),
                             write("d.csv", "id,text\n8,b\n7,c\n")};
  const std::string error = error_from([&] { read_corpus(paths, {.id = "id"}); });
  BOOST_TEST(contains(error, "d.csv, line 3: the id '7' is also on line 2 of " + paths[0]));
}

BOOST_AUTO_TEST_CASE(options_on_the_command_line_reach_the_readers) {
  write("a.dat", "k:t\nx:'caf\xe9:s'\n");
  const Outcome outcome = run(
      "bowline tokens - --input-format csv --delimiter : --quote \\' --encoding latin1 --header "
      "--id 1 --text 2 --format jsonl < a.dat");
  BOOST_TEST(jsonl_values(outcome.out, "id") == "x");
  BOOST_TEST(jsonl_values(outcome.out, "tokens") == R"(["café","s"])");
  write("a.txt", "tea\n");
  for (const char* wrong :
       {"--delimiter ab", "--header --no-header", "--input-format lines --text 1",
        "--delimiter , --quote ,", "--label ''", "--text 0", "- -"}) {
    BOOST_TEST(run("bowline tokens a.txt "s + wrong).status == 2, wrong);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(reading_json, Reading)

BOOST_AUTO_TEST_CASE(lines_and_arrays_give_the_same_documents) {
  const std::string a = R"({"_id": "d1", "title": "Tea", "text": "a \"cup}\" \u00e9\\"})";
  const std::string b = R"({"text": null, "more": [{"x": "]"}], "_id": 12})";
  for (const std::string& json : {a + '\n' + b, "\ufeff" + a + "\r\n\r\n" + b + "\r\n",
                                  '[' + a + ',' + b + ']', "[\n  " + a + ",\n  " + b + "\n]\n"}) {
    const Documents objects = corpus("a.json", json);
    BOOST_TEST(joined(objects.texts) == "Tea a \"cup}\" é\\|");
    BOOST_TEST(joined(objects.ids) == "d1|12");
  }
  BOOST_TEST(corpus("a.jsonl", a + "\n\n" + b).lines == (std::vector<std::uint64_t>{1, 3}));
  BOOST_TEST(corpus("a.jsonl", repeated(a + '\n', 9000), {.id = "none"}).ids[8999] == "9000");
}

BOOST_AUTO_TEST_CASE(keys_can_be_named_even_without_an_extension) {
  const Documents objects =
      corpus("piped", R"({"Body": ["a", "b"], "by": {"name": "c"}, "stars": 5})",
             {.text = {"body", "by.name"}, .label = "stars"});
  BOOST_TEST(joined(objects.texts) == "a b c");
  BOOST_TEST(joined(objects.labels) == "5");
  BOOST_TEST(joined(objects.ids) == "1");
}

BOOST_AUTO_TEST_CASE(an_object_around_all_the_documents_is_not_taken_for_one) {
  for (const char* json :
       {R"({"title": "Export", "items": [{"text": "tea"}, {"text": "milk"}]})",
        R"({"text": ["tea", "milk"]})", R"({"text": {"0": "tea", "1": "milk"}})"}) {
    BOOST_TEST(contains(refusal("a.json", json), "the file is one object"));
  }
  BOOST_TEST(texts("a.json", R"({"text": "tea", "tags": ["hot", "green"]})") == "tea");
  BOOST_TEST(texts("a.json", R"([{"text": ["green", "tea"]}])") == "green tea");
}

BOOST_AUTO_TEST_CASE(text_that_is_left_unread_gets_a_note) {
  const std::string json = R"({"title": "Tea", "body": "green"})";
  BOOST_TEST(texts("a.jsonl", json) == "Tea");
  BOOST_TEST(contains(notes, "the first has 'title', 'body'; choose with --text"));
  BOOST_TEST(texts("a.txt", json) == json);
  BOOST_TEST(contains(notes, "looks like JSON, but is read as lines"));
}

BOOST_AUTO_TEST_CASE(a_message_about_the_queries_names_their_own_options) {
  write("a.txt", "tea\n");
  write("q.jsonl", R"({"question": "tea"})");
  write("q.csv", "n,question\n1,tea\n1,milk\n");
  const std::string search = "bowline search a.txt --queries ";
  BOOST_TEST(contains(run(search + "q.jsonl").err, "choose with --query-text"));
  BOOST_TEST(contains(run(search + "q.csv").err, "choose with --query-text"));
  BOOST_TEST(
      contains(run(search + "q.csv --query-text question --query-id n").err, "--query-id none"));
  BOOST_TEST(contains(run("bowline search q.csv -q tea").err, "choose with --text"));
}

BOOST_AUTO_TEST_CASE(a_truncated_file_is_refused) {
  const std::string first = "{\"text\": \"tea\"}\n";
  const std::string second = R"({"text": "a \" b", "n": [1, {}]})";
  for (std::size_t size = 1; size < second.size(); ++size) {
    BOOST_TEST(contains(refusal("a.jsonl", first + second.substr(0, size)), "line 2"));
    BOOST_TEST(
        contains(refusal("a.jsonl", first + second.substr(0, size) + '\n' + first), "line 2"));
  }
  BOOST_TEST(contains(refusal("a.json", '[' + first + ','), "the array never ends"));
}

BOOST_AUTO_TEST_CASE(faults_name_their_line_and_cause) {
  const auto second = [&](const std::string& line, const ReadOptions& options = {}) {
    return refusal("a.jsonl", "{\"id\": 1, \"text\": \"a\", \"y\": 1}\n" + line, options);
  };
  BOOST_TEST(contains(second(R"({"id": 1, "text": ""})"), "line 2: the id '1' is also on line 1"));
  BOOST_TEST(contains(second(R"({"text": ""})"), "line 2: the object has no key 'id'"));
  BOOST_TEST(contains(second(R"({"id": 2, "body": ""})"), "no key 'text'; it has 'id', 'body'"));
  BOOST_TEST(contains(second(R"({"id": 2, "text": NaN})"), "write NaN or None as null"));
  BOOST_TEST(contains(second(R"({"id": 2, "text": {}})"), "--text text.KEY"));
  BOOST_TEST(contains(second(R"("tea")"), "line 2: expected a JSON object"));
  BOOST_TEST(contains(second("{\"text\":" + repeated("[", 100'000)), "limit of 1000 levels"));
  BOOST_TEST(
      contains(second(R"({"id": 2, "text": "", "y": null})", {.label = "y"}), "label is empty"));
  BOOST_TEST(contains(second("", {.text = {"text", "titel"}}), "usage: no object in"));
  BOOST_TEST(refusal("a.jsonl", R"({"body": "tea"})").starts_with("usage: "));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(reading_folders, Reading)

BOOST_AUTO_TEST_CASE(a_file_is_a_document_and_its_subfolder_the_label) {
  write("f/tea/green.txt", "one\ntwo");
  write("f/jam/old/plum.md.gz", gzipped("plum"));
  write("f/jam/empty.txt", "");
  write("f/jam/scan.pdf", "%PDF-1.4");
  write("f/.git/config", "hidden");
  write("f/saved.bowline", "an index");
  run("ln -s .. f/tea/loop; ln -s gone f/tea/broken; mkfifo f/tea/pipe");
  const Documents files = corpus_at({path("f")});
  BOOST_TEST(joined(files.texts) == "|plum|one\ntwo");
  BOOST_TEST(joined(files.ids) == "jam/empty.txt|jam/old/plum.md.gz|tea/green.txt");
  BOOST_TEST(joined(files.labels) == "jam|jam|tea");
  BOOST_TEST(files.file(2) == path("f/tea/green.txt"));
  BOOST_TEST(contains(notes, "scan.pdf is a PDF file"));
  BOOST_TEST(contains(notes, "tea/loop: skipped a link"));
  BOOST_TEST(contains(notes, "tea/broken: skipped a link"));
}

BOOST_AUTO_TEST_CASE(no_label_is_ever_empty) {
  write("f/tea/green.txt", "tea");
  write("f/README", "about");
  BOOST_TEST(corpus_at({path("f")}).labels.empty());
  BOOST_TEST(contains(error_from([&] { corpus_at({path("f")}, {.needs_labels = true}); }),
                      "README has no label"));
  BOOST_TEST(contains(refusal("a.txt", "tea", {.needs_labels = true}), "--label 2"));
}

BOOST_AUTO_TEST_CASE(faults_name_the_file) {
  write("f/g/a.txt", "tea");
  BOOST_TEST(
      contains(error_from([&] { corpus_at({path("f"), path("f/g")}); }), "two of the inputs"));
  BOOST_TEST(
      contains(error_from([&] { corpus_at({path("f")}, {.text = {"1"}}); }), "FOLDER/*.csv"));
  BOOST_TEST(run("bowline fit f -o f/g/a.txt").status == 2);
  BOOST_TEST(read("f/g/a.txt") == "tea");
  write("f/b.txt", "tea\ncaf\xe9");
  BOOST_TEST(contains(error_from([&] { corpus_at({path("f")}); }), "b.txt, line 2"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
