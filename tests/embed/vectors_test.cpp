#include <fmt/format.h>

#include <cmath>

#include "bowline/core/random.hpp"
#include "bowline/embed/neighbors.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/embed/word_map.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

/// "tea 3 0|milk 0 1"
std::string spelt(const WordVectors& vectors) {
  Strings entries;
  for (TermId word = 0; word < vectors.size(); ++word) {
    entries.add(fmt::format("{} {}", vectors.words()[word], fmt::join(vectors[word], " ")));
  }
  return joined(entries);
}

std::string binary_entry(std::string_view word, const std::vector<float>& vector) {
  return fmt::format("{} {}", word, raw_bytes(vector));
}

struct Files : Scratch {
  WordVectors load(std::string_view bytes) const { return read_word_vectors(write("v", bytes)); }
  std::string error(std::string_view bytes) const {
    return error_from([&] { load(bytes); });
  }
};

constexpr std::string_view royals =
    "man 1 0 0\nwoman 0 1 0\nking 2 0 2\nqueen 0 3 3\nParis 0 0 -1\nzero 0 0 0\n"
    "well-being 1 1 0\nice_cream 1 1 1\nc++ -1 0 0\n";

/// The query as "+king -man ?unknown".
std::string parsed(const WordVectors& vectors, std::string_view text) {
  const WordQuery query = parse_word_query(vectors, text);
  std::vector<std::string> parts;
  for (const auto [word, sign] : query.parts) {
    parts.push_back(fmt::format("{}{}", sign > 0 ? '+' : '-', vectors.words()[word]));
  }
  for (const std::string& word : query.unknown) parts.push_back("?" + word);
  return fmt::format("{}", fmt::join(parts, " "));
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(vector_files, Files)

BOOST_AUTO_TEST_CASE(every_way_to_save_the_same_vectors_loads_alike) {
  const std::string tea = binary_entry("tea", {3, 0});
  const std::string milk = binary_entry("milk", {0, -0.5});
  for (const std::string& bytes : std::vector<std::string>{
           "2 2\ntea 3 0\nmilk 0 -0.5\n", "tea 3 0\nmilk 0 -0.5", "2 2\ntea 3 0 \nmilk 0 -5e-1 \n",
           "\uFEFF2 2\r\ntea 3.0 0\r\n\r\nmilk 0 -.5\r\n", "\ntea\t3\t0\nmilk  1e-99   -0.5\n\n",
           "2 2\n" + tea + "\n" + milk + "\n", "2 2\n" + tea + milk}) {
    BOOST_TEST(spelt(load(bytes)) == "tea 3 0|milk 0 -0.5");
    run("gzip < v > v.gz");
    BOOST_TEST(spelt(read_word_vectors(path("v.gz"))) == "tea 3 0|milk 0 -0.5");
  }
}

BOOST_AUTO_TEST_CASE(a_word_may_hold_spaces_or_be_a_number) {
  BOOST_TEST(joined(load("ice cream 1 0\n1990 0 1\n. . . 1 1\nnan 2 2\n").words().terms()) ==
             "ice cream|1990|. . .|nan");
  BOOST_TEST(load("1 2\nice cream 1 0\n").find("ice cream") == 0U);
  BOOST_TEST(load("ice_cream 1 0\n").find("ice cream") == 0U);
}

BOOST_AUTO_TEST_CASE(a_ragged_line_is_named) {
  BOOST_TEST(contains(error("tea 3 0\nmilk 1\n"), "line 2: 'milk' has too few numbers: 1,"));
  BOOST_TEST(contains(error("tea 3 0\n\nmilk 1 2 3\n"), "line 3: 'milk' has too many numbers: 3,"));
  BOOST_TEST(contains(error("2 2\ntea 3\ncafé 0 1\n"), "line 2"));
  BOOST_TEST(contains(error("tea 3 0\nmilk 0,5 1\n"), "'0,5' is not a usable number"));
  BOOST_TEST(contains(error("tea 3 0\nmilk 1 nan\n"), "line 2"));
  BOOST_TEST(contains(error("tea 3 0\nmilk 1 1e39\n"), "line 2"));
  std::string large;
  for (int line = 1; line <= 60'000; ++line) {
    large += fmt::format("word{} 0.25 {}\n", line, line % 25'000 == 0 ? "" : "0.5");
  }
  BOOST_TEST(contains(error(large), "line 25000:"));
}

BOOST_AUTO_TEST_CASE(a_header_must_tell_the_truth) {
  const std::string tea = binary_entry("tea", {3, 0});
  BOOST_TEST(contains(error("3 2\ntea 3 0\n"), "promises 3 words, but it holds 1"));
  BOOST_TEST(contains(error("1 2\ntea 3 0\nmilk 0 1\n"), "promises 1 words, but it holds 2"));
  BOOST_TEST(contains(error("99999999999999 2\n" + tea), "but it holds 1"));
  BOOST_TEST(contains(error("1 2\n" + tea.substr(0, 10)), "but it holds 0"));
  BOOST_TEST(contains(error("1 2\n" + tea + tea), "entry 2"));
  BOOST_TEST(contains(error("1 99999999999\n" + tea), "dimensions"));
  BOOST_TEST(contains(error("1 0\ntea\n"), "dimensions"));
}

BOOST_AUTO_TEST_CASE(other_files_are_refused_with_their_cause) {
  BOOST_TEST(contains(error(""), "no word vectors"));
  BOOST_TEST(contains(error("0 5\n"), "no word vectors"));
  BOOST_TEST(contains(error("I like tea.\n"), "line 1: expected word vectors"));
  BOOST_TEST(contains(error("\xBA\x16\x4F\x2F"), "fastText model"));
  BOOST_TEST(contains(error("\x80\x04\x95"), "save_word2vec_format"));
  BOOST_TEST(contains(error("1 2\n" + binary_entry("tea", {NAN, 0})), "entry 1"));
  BOOST_TEST(contains(error("2 1\ntea 1\ncaf\xE9 2\n"), "line 3"));
}

BOOST_AUTO_TEST_CASE(entries_that_no_word_can_reach_are_left_out_and_counted) {
  const std::string file =
      write("v", "4 1\n" + binary_entry("tea", {1}) + binary_entry("tea", {2}) +
                     binary_entry("caf\xC3", {3}) + binary_entry("jam", {4}));
  std::string notes;
  BOOST_TEST(spelt(read_word_vectors(file, [&](auto note) { notes += note; })) == "tea 1|jam 4");
  BOOST_TEST(contains(notes, "left out 2 of 4 entries"));
}

BOOST_AUTO_TEST_CASE(what_is_written_reads_back_exactly) {
  Random random(1);
  Strings words{"crème", "7", "ice cream"};
  while (words.size() < 3'000) words.add(fmt::format("w{}", words.size()));
  Buffer<float> values(words.size() * 30);
  for (float& value : values) value = (random.uniform() - 0.5) * std::pow(0.1, random.below(9));
  for (const char* name : {"v.bin", "v.vec"}) {
    OutputFile file(path(name));
    write_word_vectors({Vocabulary(words), values}, vector_format_of(name), file);
    file.commit();
    const WordVectors again = read_word_vectors(path(name));
    BOOST_TEST(
        std::equal(values.begin(), values.end(), again.values().begin(), again.values().end()));
    for (TermId word = 0; word < 5; ++word) BOOST_TEST(again.find(words[word]) == word);
    BOOST_TEST(again.words()[2] == "ice_cream");
  }
}

BOOST_AUTO_TEST_CASE(gensims_samples_give_gensims_neighbours, *needs_data("word-vectors")) {
  const auto check = [&](const char* name, const char* shape, const char* word, double score) {
    const WordVectors vectors = read_word_vectors(data_path("word-vectors") / name);
    BOOST_TEST(fmt::format("{} x {}", vectors.size(), vectors.dimensions()) == shape);
    const Neighbor nearest = nearest_words(vectors, parse_word_query(vectors, "the")).at(0);
    BOOST_TEST(vectors.words()[nearest.word] == word);
    BOOST_TEST(near(nearest.score, score, 1e-5));
  };
  check("test_glove.txt", "76 x 50", "which", 0.92219);
  check("euclidean_vectors.bin", "2747 x 10", "card", 0.93191);
  check("lee_fasttext.vec", "1762 x 10", "data", 0.95146);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(neighbors, Files)

BOOST_AUTO_TEST_CASE(queries_are_read_as_people_type_them) {
  const WordVectors vectors = load(royals);
  for (const char* text : {"king - man + woman", "king-man+woman", " King -man woman ",
                           "king − man + woman", "+king + -man - -woman"}) {
    BOOST_TEST(parsed(vectors, text) == "+king -man +woman");
  }
  BOOST_TEST(parsed(vectors, "well-being - ice cream + c++") == "+well-being -ice_cream +c++");
  BOOST_TEST(parsed(vectors, "paris - kelp") == "+Paris ?kelp");
  for (const char* text : {"", "king -", "+", "\xFF"}) {
    BOOST_CHECK_THROW(parse_word_query(vectors, text), UsageError);
  }
}

BOOST_AUTO_TEST_CASE(an_analogy_adds_directions_and_leaves_out_its_own_words) {
  write("v.txt", royals);
  const Outcome found = run("bowline neighbors v.txt -q 'king - man + woman' --format jsonl");
  BOOST_TEST(jsonl_values(found.out, "word") == "queen|ice_cream|well-being|c++|zero|Paris");
  BOOST_TEST(near(jsonl_numbers(found.out, "score").at(0), 0.958569));
  BOOST_TEST(jsonl_numbers(found.out, "score").at(4) == 0);

  const Outcome two = run("bowline neighbors - -q man -q woman --top 1 --format jsonl < v.txt");
  BOOST_TEST(jsonl_values(two.out, "query") == "man|woman");
  BOOST_TEST(jsonl_values(two.out, "rank") == "1|1");
}

BOOST_AUTO_TEST_CASE(an_unknown_word_is_named_and_gives_no_neighbours) {
  write("v.txt", royals);
  const Outcome outcome = run("bowline neighbors v.txt -q 'king - kelp' --format jsonl");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(contains(outcome.err, "'kelp'"));
  BOOST_TEST(run("bowline neighbors v.txt").status == 2);
  BOOST_TEST(run("bowline neighbors none.txt -q king").status == 1);
}

BOOST_AUTO_TEST_CASE(words_that_cancel_out_have_no_neighbours) {
  write("v.txt", royals);
  const Outcome outcome =
      run("bowline neighbors v.txt -q 'king + man - king - man' --format jsonl");
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(contains(outcome.err, "adds up to nothing"));
}

BOOST_AUTO_TEST_CASE(a_map_keeps_the_distances_of_words_that_lie_in_a_plane) {
  const WordVectors vectors = load("a 1 0 0 0\nb 0 2 0 0\nc 0 0 3 4\nd 1 0 0 0\n");
  const WordMap map = map_words(vectors, std::vector<TermId>{0, 1, 2, 3});
  const auto distance = [&](std::size_t a, std::size_t b) {
    return std::hypot(map.places[a][0] - map.places[b][0], map.places[a][1] - map.places[b][1]);
  };
  BOOST_TEST(near(distance(0, 1), std::sqrt(2), 1e-4));
  BOOST_TEST(near(distance(1, 2), std::sqrt(2), 1e-4));
  BOOST_TEST(near(distance(0, 3), 0));
  BOOST_TEST(near(map.share_shown, 1, 1e-4));
  BOOST_TEST(map_words(vectors, std::vector<TermId>{0}).places[0][0] == 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
