#include <fmt/format.h>

#include "support/support.hpp"

namespace bowline::test {
namespace {

struct Tool : Scratch {
  Tool() { write("tea.txt", "tea tea milk\ntea lemon\n"); }

  /// What a command prints, which must succeed.
  std::string out(std::string_view command) const {
    const Outcome outcome = run(command);
    BOOST_TEST(outcome.status == 0, command << ": " << outcome.err);
    return outcome.out;
  }

  void fails(std::string_view command, int status, std::string_view message) const {
    const Outcome outcome = run(command);
    BOOST_TEST(outcome.status == status, command << " gave " << outcome.status);
    BOOST_TEST(contains(outcome.err, message));
    BOOST_TEST(outcome.out == "");
  }

  std::string listing() const { return out("LC_ALL=C ls -A | tr '\\n' ' '"); }

  /// Several batches, whose results overflow any buffer or pipe.
  void write_long_corpus() const {
    std::string text;
    for (int line = 0; line < 30'000; ++line) text += fmt::format("tea w{} v{}\n", line, line % 97);
    write("long.txt", text);
  }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(usage, Tool)

BOOST_AUTO_TEST_CASE(a_misspelt_name_suggests_the_nearest) {
  fails("bowline vectorise tea.txt", 2, "vectorize");
  fails("bowline tokens tea.txt --tokeniser=words", 2, "--tokenizer");
  fails("bowline tokens tea.txt --tokenizer stopword", 2, "stopwords");
  fails("bowline tokens tea.txt --format json", 2, "jsonl");
  fails("bowline plugins bm52", 2, "bm25");
}

BOOST_AUTO_TEST_CASE(bad_usage_names_the_option) {
  fails("bowline", 2, "vectorize");
  fails("bowline --threads 1 tokens", 2, "command comes before");
  fails("bowline tokens tea.txt --expl", 2, "--expl");
  fails("bowline tokens tea.txt -z", 2, "-z");
  fails("bowline tokens tea.txt --tokenizer", 2, "--tokenizer needs a value");
  fails("bowline tokens tea.txt --tokenizer --explain", 2, "--tokenizer needs a value");
  fails("bowline tokens tea.txt --explain=yes", 2, "--explain takes no value");
  fails("bowline tokens tea.txt -o a.csv -o b.csv", 2, "twice");
  fails("bowline vocab tea.txt --max-df 1.0", 2, "100%");
  for (const std::string value : {"0", "-1", "1.5", "many", "1e99", "nan", "''"}) {
    fails("bowline tokens tea.txt --threads " + value, 2, "--threads needs a whole number");
  }
}

BOOST_AUTO_TEST_CASE(a_bad_file_is_status_1) {
  fails("bowline tokens missing.txt", 1, "missing.txt");
  fails("bowline vectorize - </dev/null", 1, "document");
  fails("printf 'caf\\xe9 noir\\n' | bowline vocab -", 1, "--encoding");
  fails("bowline vectorize tea.txt -o nowhere/x.npz", 1, "folder does not exist");
}

BOOST_AUTO_TEST_CASE(values_and_inputs_may_start_with_a_dash) {
  write("-odd.txt", "jam\n");
  out("bowline tokens -o -out.tsv -- -odd.txt");
  BOOST_TEST(read("-out.tsv") == "id\ttokens\n1\t[\"jam\"]\n");
}

BOOST_AUTO_TEST_CASE(a_message_cannot_command_a_terminal) {
  fails("bowline tokens $'\\e[2Jx.txt'", 1, "\\x1b[2Jx.txt");
}

BOOST_AUTO_TEST_CASE(every_command_has_help_with_examples) {
  BOOST_TEST(out("bowline --version").starts_with("bowline "));
  BOOST_TEST(out("bowline help vocab") == out("bowline vocab -h"));
  const std::string commands =
      "bowline --help | sed -n '/^Commands/,/^$/s/^  \\([a-z0-9]\\+\\) .*/\\1/p'";
  BOOST_TEST(contains(out(commands), "tokens\nvocab\nvectorize\n"));
  out("for name in $(" + commands + "); do bowline $name --help | grep -q ^Examples || exit; done");
}

BOOST_AUTO_TEST_CASE(the_manual_and_completion_know_every_option) {
  BOOST_TEST(contains(out("bowline manual --format man"), "\\-\\-max\\-terms N"));
  BOOST_TEST(contains(out("bowline manual"), "`--max-terms N`"));
  BOOST_TEST(contains(out("bowline manual --format zsh"), "'--max-terms=["));
  const auto complete = [&](std::string_view words) {
    return out(
        fmt::format("source <(bowline manual --format bash); COMP_WORDS=(bowline {}); "
                    "COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _bowline; echo ${{COMPREPLY[@]}}",
                    words));
  };
  BOOST_TEST(complete("vect") == "vectorize\n");
  BOOST_TEST(complete("vocab --max") == "--max-df --max-terms\n");
  BOOST_TEST(complete("vocab --order = f") == "first-seen\n");
  BOOST_TEST(complete("tokens --tokenizer stopwords,ste") == "stopwords,stem\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(commands, Tool)

BOOST_AUTO_TEST_CASE(tokens) {
  BOOST_TEST(out("bowline tokens tea.txt") == "id  tokens\n1   tea tea milk\n2   tea lemon\n");
  const std::string explain = "echo Cups of Tea | bowline tokens - --tokenizer stopwords --explain";
  BOOST_TEST(out(explain) ==
             "id  stage      tokens\n1   words      Cups of Tea\n"
             "1   lowercase  cups of tea\n1   stopwords  cups tea\n");
  const std::string json = out(explain + " --format jsonl");
  BOOST_TEST(jsonl_values(json, "tokens") == R"(["cups","tea"])");
  BOOST_TEST(contains(json, R"({"stage":"words","tokens":["Cups","of","Tea"]})"));
}

BOOST_AUTO_TEST_CASE(vocab) {
  const std::string json = out("bowline vocab tea.txt --order first-seen --format jsonl");
  BOOST_TEST(jsonl_values(json, "index") == "0|1|2");
  BOOST_TEST(jsonl_values(json, "term") == "tea|milk|lemon");
  BOOST_TEST(jsonl_values(json, "documents") == "2|1|1");
  BOOST_TEST(jsonl_values(json, "count") == "3|1|1");
  BOOST_TEST(jsonl_values(out("bowline vocab tea.txt --top 2 --format jsonl"), "term") ==
             "tea|lemon");
}

BOOST_AUTO_TEST_CASE(vectorize) {
  BOOST_TEST(contains(out("bowline vectorize tea.txt"), "0.574962  0.818180"));
  write("rows.csv", "text,kind\ntea tea milk,a\n,b\n");
  const std::string counts = "bowline vectorize rows.csv --label kind --weighting count --format ";
  BOOST_TEST(out(counts + "jsonl") == R"({"id":"1","label":"a","weights":{"milk":1,"tea":2}})"
                                      "\n"
                                      R"({"id":"2","label":"b","weights":{}})"
                                      "\n");
  BOOST_TEST(out(counts + "csv") == "id,label,term,weight\n1,a,milk,1\n1,a,tea,2\n2,b,,\n");
  BOOST_TEST(out(counts + "csv --wide") == "id,label,milk,tea\n1,a,1,2\n2,b,0,0\n");
  BOOST_TEST(out(counts + "svm") == "0 1:1 2:2\n1\n");
}

BOOST_AUTO_TEST_CASE(vectorize_with_word_vectors) {
  write("v.vec", "2 2\ntea 3 0\nmilk 0 1\n");
  const std::string command =
      "printf 'kelp\\ntea milk kelp\\n' | bowline vectorize - --embedding v.vec --weighting count ";
  BOOST_TEST(jsonl_values(out(command + "--format jsonl"), "vector") == "[0,0]|[1.5,0.5]");
  BOOST_TEST(out(command + "--format csv") == "id,0,1\n1,0,0\n2,1.5,0.5\n");
  out(command + "-o x.npy");
  BOOST_TEST(contains(read("x.npy"), "'shape': (2, 2)"));
}

BOOST_AUTO_TEST_CASE(a_model_keeps_its_columns_and_its_options) {
  out("bowline fit tea.txt -o m.bowline");
  const std::string model = read("m.bowline");
  const std::string apply = "echo milk kelp | bowline vectorize - --model m.bowline ";
  BOOST_TEST(out(apply + "--format csv --wide") == "id,lemon,milk,tea\n1,0,1,0\n");
  BOOST_TEST(out(apply + "--weighting tfidf:tf=raw") == out(apply));
  BOOST_TEST(out("bowline vocab --model m.bowline") == out("bowline vocab tea.txt"));
  fails(apply + "--tokenizer stem", 2, "was made with --tokenizer words,lowercase");
  fails(apply + "--min-df 2", 2, "was made without --min-df");
  fails(apply + "--format csv -o m.bowline", 2, "also an input");
  BOOST_TEST((read("m.bowline") == model));
}

BOOST_AUTO_TEST_CASE(a_model_streams_the_bytes_that_fitting_writes) {
  write_long_corpus();
  out("bowline fit long.txt -o m.bowline");
  for (const std::string format : {"npz", "mtx", "svm", "jsonl", "tsv", "table"}) {
    const std::string command = "bowline vectorize long.txt --format " + format;
    BOOST_TEST((out(command + " --threads 1") == out(command + " --model m.bowline")), format);
  }
}

BOOST_AUTO_TEST_CASE(plugins_lists_what_is_registered) {
  Strings names;
  for (const Manual& manual : plugins().manuals(Kind::scorer)) names.add(manual.name);
  BOOST_TEST(jsonl_values(out("bowline plugins scorers --format jsonl"), "name") == joined(names));
  BOOST_TEST(contains(out("bowline plugins bm25"), "k1=1.2"));
  out("bowline plugins -o all.md");
  BOOST_TEST(contains(read("all.md"), "| `k1=1.2` |"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(outputs, Tool)

BOOST_AUTO_TEST_CASE(the_extension_picks_the_format) {
  out("bowline vocab tea.txt -o v.CSV; bowline vocab tea.txt --format tsv -o v.txt");
  BOOST_TEST(read("v.CSV").starts_with("index,term,"));
  BOOST_TEST(read("v.txt").starts_with("index\tterm\t"));
  fails("bowline vocab tea.txt -o v.xlsx", 2, ".csv");
  fails("bowline vocab tea.txt -o v.npz", 2, ".csv");
  fails("bowline vocab tea.txt -o v.csv --format jsonl", 2, "contradicts");
  fails("bowline vocab tea.txt -o v.csv.gz --format csv", 2, "gzip");
}

BOOST_AUTO_TEST_CASE(no_output_replaces_an_input) {
  for (const std::string name : {"x.terms.txt", "stop.txt", "notes/a.txt"}) write(name, "jam\n");
  for (const std::string command :
       {"tokens tea.txt -o ./tea.txt", "tokens - -o tea.txt <tea.txt", "tokens tea.txt >>tea.txt",
        "vectorize x.terms.txt -o x.npz", "tokens notes -o notes/a.txt",
        "tokens tea.txt --tokenizer stopwords:file=stop.txt -o stop.txt"}) {
    fails("bowline " + command, 2, "also an input");
  }
  BOOST_TEST(out("cat tea.txt x.terms.txt stop.txt notes/a.txt") ==
             "tea tea milk\ntea lemon\njam\njam\njam\n");
}

BOOST_AUTO_TEST_CASE(a_failed_write_leaves_the_earlier_files) {
  write_long_corpus();
  out("bowline vectorize tea.txt -o x.npz; bowline vocab tea.txt -o v.csv");
  const std::string everything = "ls -A; cat x.* v.csv";
  const std::string before = out(everything);
  // A limit on the size of files refuses a write as a full disk does.
  fails("ulimit -f 300; bowline vectorize long.txt -o x.npz", 1, "cannot write x.npz");
  fails("ulimit -f 300; bowline vocab long.txt -o v.csv", 1, "cannot write v.csv");
  fails("(cat long.txt; printf '\\xff\\n') | bowline tokens - -o v.csv", 1, "line 30001");
  BOOST_TEST((out(everything) == before));
  fails("bowline vocab tea.txt >/dev/full", 1, "no space left");
}

BOOST_AUTO_TEST_CASE(a_signal_leaves_the_earlier_file_and_no_litter) {
  write("x.npz", "old");
  const Outcome outcome = run(
      "mkfifo in; exec 3<>in; bowline vectorize in -o x.npz & "
      "until ls -A | grep -q '^[.]bowline' || ! kill -0 $!; do sleep 0.01; done; kill $!; wait $!");
  BOOST_TEST(outcome.status == 128 + 15);
  BOOST_TEST(read("x.npz") == "old");
  BOOST_TEST(listing() == "in tea.txt x.npz ");
}

BOOST_AUTO_TEST_CASE(pipes_and_devices_are_written_in_place) {
  const std::string table = out("bowline tokens tea.txt");
  BOOST_TEST(out("mkfifo p; cat p & bowline tokens tea.txt -o p; wait; test -p p") == table);
  BOOST_TEST(out("echo first >log; bowline tokens tea.txt -o /dev/stdout >>log; cat log") ==
             "first\n" + table);
}

BOOST_AUTO_TEST_CASE(a_closed_pipe_ends_quietly) {
  write_long_corpus();
  for (const std::string command : {"tokens", "vectorize --format npz", "vectorize --format csv"}) {
    const Outcome outcome = run("set -o pipefail; bowline " + command + " long.txt | head -c 1");
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(outcome.err == "");
  }
}

BOOST_AUTO_TEST_CASE(a_document_stays_text) {
  write("odd.csv", "name,text\n=1+1,=2+2 \x1b[2J\n");
  const std::string command = "bowline vectorize odd.csv --id name --tokenizer whitespace ";
  BOOST_TEST(contains(out(command + "--format csv"), "\n'=1+1,'=2+2,"));
  BOOST_TEST(contains(out(command), "\\x1b[2J"));
  BOOST_TEST(out(command).find('\x1b') == std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
