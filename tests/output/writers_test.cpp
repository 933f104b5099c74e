#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <cmath>
#include <cstring>
#include <map>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/io/input_guard.hpp"
#include "bowline/io/matrix_encoder.hpp"
#include "bowline/io/matrix_file.hpp"
#include "bowline/report/json.hpp"
#include "bowline/report/records.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

namespace fs = std::filesystem;

struct Folder : Scratch {
  std::string listing() const { return run("LC_ALL=C ls -A | tr '\\n' ' '").out; }

  void save(std::string_view name, std::string_view bytes) const {
    OutputFile file(path(name));
    file.write(bytes);
    file.commit();
  }

  std::string records(Format format, std::vector<Column> columns,
                      const std::vector<std::vector<Cell>>& rows) const {
    OutputFile file(path("records"));
    RecordWriter writer(file, format, std::move(columns));
    for (const auto& row : rows) writer.write(row);
    writer.finish();
    file.commit();
    return read("records");
  }

  std::string field(Format format, Cell cell) const {
    return records(format, {"x"}, {{std::move(cell)}}).substr(2);
  }

  /// The members of a zip file, whose checksums libarchive verifies.
  std::map<std::string, std::string> unzip(std::string_view name) const {
    const std::unique_ptr<archive, decltype(&archive_read_free)> zip(archive_read_new(),
                                                                     archive_read_free);
    archive_read_support_format_zip(zip.get());
    BOOST_REQUIRE(archive_read_open_filename(zip.get(), path(name).c_str(), 4096) == ARCHIVE_OK);
    std::map<std::string, std::string> members;
    for (archive_entry* entry = nullptr;
         archive_read_next_header(zip.get(), &entry) == ARCHIVE_OK;) {
      std::string bytes(archive_entry_size(entry) + 1, '\0');
      bytes.resize(archive_read_data(zip.get(), bytes.data(), bytes.size()));
      members[archive_entry_pathname(entry)] = bytes;
    }
    return members;
  }
};

/// The numbers after the header of an .npy file.
template <class Number>
std::vector<Number> numbers_of(const std::string& npy) {
  const std::size_t start = npy.find('\n', 10) + 1;
  BOOST_TEST(start % 64 == 0U);
  std::vector<Number> numbers((npy.size() - start) / sizeof(Number));
  std::memcpy(numbers.data(), npy.data() + start, npy.size() - start);
  return numbers;
}

/// Three rows: one with a stored zero, one empty, one plain.
Matrix small_matrix() { return {3, {0, 3, 3, 4}, {0, 1, 2, 1}, {0.5F, 0, -2, 1.25F}}; }

Matrix random_matrix(std::size_t rows, bool with_zeros) {
  Random random(7);
  Matrix matrix{.columns = 12};
  for (std::size_t row = 0; row < rows; ++row) {
    for (TermId term = random.below(16); term < matrix.columns; term += 1 + random.below(6)) {
      matrix.terms.push_back(term);
      matrix.values.push_back(static_cast<float>(random.below(9) + (with_zeros ? 0 : 1)) / 7);
    }
    matrix.offsets.push_back(matrix.values.size());
  }
  return matrix;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(output_file, Folder)

BOOST_AUTO_TEST_CASE(appears_only_when_committed) {
  write("out", "old");
  {
    OutputFile abandoned(path("out"));
    abandoned.write(std::string(100'000, 'x'));
  }
  BOOST_TEST(read("out") == "old");
  BOOST_TEST(listing() == "out ");

  OutputFile file(path("out"));
  const std::string large(100'000, 'x');
  for (const std::string& piece : {std::string("a"), large, std::string("b")}) file.write(piece);
  BOOST_TEST(read("out") == "old");
  file.commit();
  BOOST_TEST((read("out") == "a" + large + "b"));
  BOOST_TEST(listing() == "out ");
}

BOOST_AUTO_TEST_CASE(keeps_permissions_and_links) {
  fs::permissions(write("real/file", "old"), fs::perms(0640));
  fs::create_symlink("real/file", path("link"));
  fs::create_symlink("real/new", path("dangling"));
  save("link", "new");
  save("dangling", "made");
  BOOST_TEST(fs::is_symlink(path("link")));
  BOOST_TEST(read("real/file") == "new");
  BOOST_TEST(read("real/new") == "made");
  BOOST_TEST((fs::status(path("real/file")).permissions() == fs::perms(0640)));
}

BOOST_AUTO_TEST_CASE(names_what_is_wrong_with_a_path) {
  fs::create_symlink("loop", path("loop"));
  BOOST_TEST(contains(error_from([&] { save("no/such", ""); }), "folder does not exist"));
  BOOST_TEST(contains(error_from([&] { save("", ""); }), "it is a folder"));
  BOOST_TEST(contains(error_from([&] { save("loop", ""); }), "symbolic links"));
}

BOOST_AUTO_TEST_CASE(spares_an_input_under_any_name_and_however_late_it_is_read) {
  write("in", "precious");
  fs::create_hard_link(path("in"), path("alias"));
  {
    const InputGuard guard;
    OutputFile first(path("other"));
    OutputFile early(path("in"));
    note_input(path("in"));
    BOOST_TEST(contains(error_from<UsageError>([&] { save("alias", ""); }), "also an input"));
    BOOST_CHECK_THROW(OutputFile::commit_together({&first, &early}), UsageError);
  }
  BOOST_TEST(read("in") == "precious");
  BOOST_TEST(listing() == "alias in ");
  save("in", "allowed without a guard");
  BOOST_TEST(read("in") == "allowed without a guard");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(record_formats, Folder)

BOOST_AUTO_TEST_CASE(each_format_spells_each_kind_of_cell) {
  const Strings tokens = {"cup", "cup tea"};
  const Matrix matrix = small_matrix();
  const Strings terms = {"a", "b", "c"};
  const std::vector<Column> columns = {
      "n", "x", "tokens", "weights", {"hit", Shown::in_table}, {"why", Shown::in_jsonl}};
  const std::vector<std::vector<Cell>> rows = {
      {7, 0.1F, tokens, TermWeights{matrix.row(0), &terms}, MarkedText{"a cup", {{2, 5}}},
       json_object({{"ok", true}, {"parts", json_array({1, Cell(), std::nan("")})}})}};
  BOOST_TEST(records(Format::table, columns, rows) ==
             "n         x  tokens         weights                  hit\n"
             "7  0.100000  cup \"cup tea\"  a 0.500000, c -2.000000  a [cup]\n");
  BOOST_TEST(records(Format::jsonl, columns, rows) ==
             R"({"n":7,"x":0.1,"tokens":["cup","cup tea"],"weights":{"a":0.5,"c":-2},)"
             R"("why":{"ok":true,"parts":[1,null,null]}})"
             "\n");
  BOOST_TEST(records(Format::tsv, columns, rows) ==
             "n\tx\ttokens\tweights\n7\t0.1\t[\"cup\",\"cup tea\"]\t{\"a\":0.5,\"c\":-2}\n");
}

BOOST_AUTO_TEST_CASE(no_records_leave_the_heading) {
  BOOST_TEST(records(Format::table, {"id", "score"}, {}) == "id  score\n");
  BOOST_TEST(records(Format::csv, {"id", "=x"}, {}) == "id,'=x\n");
  BOOST_TEST(records(Format::jsonl, {"id"}, {}) == "");
}

BOOST_AUTO_TEST_CASE(csv_keeps_formulas_as_text) {
  for (const std::string text : {"=1+1", "+x", "-1+1", "@sum", "-", "-inf", "+-1"}) {
    BOOST_TEST(field(Format::csv, text) == "'" + text + "\n");
    BOOST_TEST(field(Format::tsv, text) == text + "\n");
  }
  for (const std::string text : {"-1", "+2.5", "-1e3", "a=b"}) {
    BOOST_TEST(field(Format::csv, text) == text + "\n");
  }
  BOOST_TEST(field(Format::csv, "\t=1") == "\"'\t=1\"\n");
  BOOST_TEST(field(Format::csv, "a;=1") == "\"a;=1\"\n");
  BOOST_TEST(field(Format::csv, "=\"a\",\nb") == "\"'=\"\"a\"\",\nb\"\n");
}

BOOST_AUTO_TEST_CASE(tsv_and_json_carry_any_text) {
  BOOST_TEST(field(Format::tsv, "a\tb\\n\r\n\"") == "a\\tb\\\\n\\r\\n\"\n");
  std::string text = "é\u0085\u2028茶🍵";
  for (int byte = 0; byte < 128; ++byte) text += static_cast<char>(byte);
  BOOST_TEST(jsonl_values(records(Format::jsonl, {"x"}, {{text}}), "x") == text);
  BOOST_TEST(records(Format::jsonl, {"x"}, {{"a\xff"}}) == "{\"x\":\"a\\ufffd\"}\n");
}

BOOST_AUTO_TEST_CASE(numbers_read_back_exactly) {
  Random random(1);
  std::vector<double> numbers;
  std::vector<std::vector<Cell>> rows;
  for (int power = -100; power < 100; ++power) {
    rows.push_back({numbers.emplace_back(std::ldexp(random.uniform() - 0.5, power))});
  }
  BOOST_TEST(jsonl_numbers(records(Format::jsonl, {"x"}, rows), "x") == numbers);
}

BOOST_AUTO_TEST_CASE(a_long_table_has_one_heading_and_every_row) {
  std::vector<std::vector<Cell>> rows;
  std::string expected = "number\n";
  for (int row = 0; row < 9000; ++row) {
    rows.push_back({row});
    expected += fmt::format("{:6}\n", row);
  }
  BOOST_TEST((records(Format::table, {"number"}, rows) == expected));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(tables)

BOOST_AUTO_TEST_CASE(wide_and_combining_characters_line_up) {
  Table table({"term", {"x", Shown::always, 1}});
  table.add({"绿茶🍵", 10.0});
  table.add({"cre\u0300me", -0.01});
  BOOST_TEST(table.text() == "term       x\n绿茶🍵  10.0\ncre\u0300me    0.0\n");
}

BOOST_AUTO_TEST_CASE(text_cannot_command_a_terminal) {
  BOOST_TEST(printable("a\x1b[2J\n\u009b\xff\x7f é") == "a\\x1b[2J\\n\\u009b\\xff\\x7f é");
  BOOST_TEST(printable("a\u202eb\u202c") == "a\\u202eb\\u202c");
  Table table({"\x1b"});
  table.add({MarkedText{"\x01\a", {{1, 2}}}});
  BOOST_TEST(table.text() == "\\x1b\n\\x01[\\x07]\n");
}

BOOST_AUTO_TEST_CASE(a_narrow_screen_wraps_text_and_carries_a_mark_over) {
  Table table({"", ""});
  table.add({MarkedText{"one two three four", {{8, 18}}}, 5});
  BOOST_TEST(table.text({.width = 17}) == "one two [three  5\nfour]\n");
  BOOST_TEST(table.text({.width = 16, .colour = true}) ==
             "one two \x1b[1;31mthree\x1b[0m  5\n\x1b[1;31mfour\x1b[0m\n");
}

BOOST_AUTO_TEST_CASE(no_line_is_wider_than_the_screen) {
  const Strings pieces = {"a", "tea", " ", "绿茶", "e\u0301", "\x1b", "unbreakably-long-word"};
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    Table table({"id", "score", "text"});
    std::string cells[2];
    for (std::string& cell : cells) {
      for (auto n = random.below(90); n > 0; --n) cell += pieces[random.below(pieces.size())];
    }
    table.add({cells[0], 0.5, cells[1]});
    const std::size_t width = 36 + random.below(60);
    const std::string text = table.text({width});
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != text.npos;
         start = end + 1) {
      BOOST_TEST(display_width(text.substr(start, end - start)) <= width);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_small_matrix_is_whole_and_continues_below) {
  const Matrix counts = dense_matrix(3, {1, 0, 12});
  const Strings terms = {"bread", "butter", "jam"};
  BOOST_TEST(matrix_text(counts.view(), {}, terms) ==
             "   bread  butter  jam\n1      1       0   12\n");
  BOOST_TEST(matrix_text(counts.view(), {}, terms, {.width = 18}) ==
             "   bread  butter\n1      1       0\n\n   jam\n1   12\n");
}

BOOST_AUTO_TEST_CASE(a_large_matrix_says_that_it_is_abridged) {
  Matrix matrix = small_matrix();
  matrix.columns = 5000;
  const std::string text = matrix_text(matrix.view(), {}, {}, {}, 1000);
  BOOST_TEST(contains(text, "0 0.500000, 2 -2.000000"));
  BOOST_TEST(contains(text, "Abridged from 1,003 rows and 5,000 columns"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(matrix_files, Folder)

BOOST_AUTO_TEST_CASE(npz_holds_scipys_arrays_without_zeros) {
  MatrixFile(path("x.npz"), MatrixFormat::npz).commit(small_matrix(), {}, {"a\\", "b\nc", "d"});
  auto members = unzip("x.npz");
  BOOST_TEST(numbers_of<float>(members["data.npy"]) == (std::vector<float>{0.5, -2, 1.25}));
  BOOST_TEST(numbers_of<int>(members["indices.npy"]) == (std::vector{0, 2, 1}));
  BOOST_TEST(numbers_of<int>(members["indptr.npy"]) == (std::vector{0, 2, 2, 3}));
  BOOST_TEST(numbers_of<std::int64_t>(members["shape.npy"]) == (std::vector<std::int64_t>{3, 3}));
  BOOST_TEST(contains(members["indptr.npy"], "'<i4', 'fortran_order': False, 'shape': (4,)"));
  BOOST_TEST(members["format.npy"].ends_with("\ncsr"));
  BOOST_TEST(read("x.terms.txt") == "a\\\nb\\nc\nd\n");
  BOOST_TEST(read("x.ids.txt") == "1\n2\n3\n");
}

BOOST_AUTO_TEST_CASE(offsets_widen_rather_than_wrap) {
  const std::vector<std::uint64_t> ends = {1, 2};
  constexpr std::uint64_t largest = (std::uint64_t{1} << 31) - 1;
  BOOST_TEST(npz_offset_bytes(largest) == 4U);
  BOOST_TEST(npz_offset_bytes(largest + 1) == 8U);
  BOOST_TEST(npz_offsets(raw_bytes(ends), 2 * largest, 2 * largest + 2) ==
             raw_bytes(std::vector{2 * largest + 1, 2 * largest + 2}));
}

BOOST_AUTO_TEST_CASE(the_other_formats) {
  const Documents words = {.ids = {"p", "q", "r"}, .labels = {"spam", "ham", "spam"}};
  MatrixFile(path("x.mtx"), MatrixFormat::mtx).commit(small_matrix(), words, {"a", "b", "c"});
  BOOST_TEST(read("x.mtx") ==
             "%%MatrixMarket matrix coordinate real general\n3 3 3\n1 1 0.5\n1 3 -2\n3 2 1.25\n");
  MatrixFile(path("x.svm"), MatrixFormat::svm).commit(small_matrix(), words, {});
  BOOST_TEST(read("x.svm") == "1 1:0.5 3:-2\n0\n1 2:1.25\n");
  BOOST_TEST(read("x.svm.labels.txt") == "ham\nspam\n");
  MatrixFile(path("x.npy"), MatrixFormat::npy).commit(small_matrix(), words, {});
  BOOST_TEST(numbers_of<float>(read("x.npy")) ==
             (std::vector<float>{0.5, 0, -2, 0, 0, 0, 0, 1.25, 0}));
  BOOST_TEST(listing() ==
             "x.mtx x.mtx.ids.txt x.mtx.terms.txt x.npy x.npy.ids.txt x.svm x.svm.ids.txt "
             "x.svm.labels.txt ");

  MatrixFile(path("x.svm"), MatrixFormat::svm)
      .commit(small_matrix(), {.labels = {"+1", "-1", "2.5"}}, {});
  BOOST_TEST(read("x.svm") == "+1 1:0.5 3:-2\n-1\n2.5 2:1.25\n");
  BOOST_TEST(read("x.svm.labels.txt") == "");
}

BOOST_AUTO_TEST_CASE(batches_on_any_threads_give_the_bytes_of_the_whole) {
  for (const bool with_zeros : {false, true}) {
    const Matrix whole = random_matrix(48'000, with_zeros);
    for (const std::string name : {"npz", "npy", "mtx", "svm"}) {
      MatrixFile(path("whole"), *matrix_format(name)).commit(whole, {}, {});
      const ThreadLimit limit(1);
      MatrixFile file(path("parts"), *matrix_format(name));
      Matrix batch{.columns = whole.columns};
      for (std::size_t row = 0; row < whole.rows(); ++row) {
        batch.add_row(whole.row(row));
        if (batch.rows() < 7000) continue;
        file.add(batch, {});
        batch.clear();
      }
      file.commit(batch, {}, {});
      BOOST_TEST((read("whole") == read("parts")), name);
      BOOST_TEST((read("whole.ids.txt") == read("parts.ids.txt")), name);
    }
  }
}

BOOST_AUTO_TEST_CASE(npy_refuses_a_sea_of_zeros) {
  Matrix matrix = small_matrix();
  matrix.columns = 100'000'000;
  const auto save = [&] { MatrixFile(path("x.npy"), MatrixFormat::npy).commit(matrix, {}, {}); };
  BOOST_TEST(contains(error_from(save), ".npz"));
  BOOST_TEST(listing() == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
