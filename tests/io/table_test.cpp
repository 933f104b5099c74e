#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <set>

#include "bowline/core/phrases.hpp"
#include "bowline/core/random.hpp"
#include "bowline/io/table_reader.hpp"
#include "io/reading.hpp"

namespace bowline::test {

namespace {

ReadOptions by_number() { return {.text = {"1"}, .label = "2"}; }

std::string in_quotes(std::string_view cell) {
  std::string result = "\"";
  for (const char character : cell) result.append(character == '"' ? 2 : 1, character);
  return result + '"';
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(reading_tables, Reading)

BOOST_AUTO_TEST_CASE(stray_quotes_are_text_and_harm_no_other_row) {
  BOOST_TEST(
      texts("a.csv", "n,text\n1,5\" disk\n2,\"Hi\" she said\n3,\"open\n4,\"a, \"\"b\"\"\"\n") ==
      "5\" disk|\"Hi\" she said|\"open|a, \"b\"");
  BOOST_TEST(texts("a.csv", "n,text\n1,\"never closed\n2,tea") == "\"never closed|tea");
}

BOOST_AUTO_TEST_CASE(tab_separated_rows_are_never_merged_unasked) {
  const std::string rows = "\"great phone\t1\nok\t0\nscreen is 5\"\t1\n";
  ReadOptions options = by_number();
  BOOST_TEST(contains(refusal("a.txt", rows, options), "line 1: a quote opens a cell"));
  BOOST_TEST(contains(refusal("a.tsv", "text\tlabel\n" + rows), "--quote none"));
  options.quote = ReadOptions::none;
  BOOST_TEST(texts("a.txt", rows, options) == "\"great phone|ok|screen is 5\"");
  options.quote = '"';
  BOOST_TEST(texts("a.txt", rows, options) == "great phone\t1\nok\t0\nscreen is 5");
}

BOOST_AUTO_TEST_CASE(an_empty_cell_keeps_its_place_and_an_empty_row_has_none) {
  const Documents rows = corpus("a.csv", "n,text\na,None\nb,\n,\n\nc,\"N/\nA\"\nd\ne,N/A\n");
  BOOST_TEST(joined(rows.texts) == "None||N/\nA||N/A");
  BOOST_TEST(joined(rows.ids) == "1|2|3|4|5");
  BOOST_TEST(rows.lines == (std::vector<std::uint64_t>{2, 3, 6, 8, 9}));
  BOOST_TEST(contains(notes, "skipped 2 empty rows, the first on line 4"));
  BOOST_TEST(contains(notes, "1 short row, on line 8"));
}

BOOST_AUTO_TEST_CASE(a_sheet_gives_the_same_result_however_it_was_saved) {
  const std::string clean = "id,text,label\na,\"café, black\",hot\nb,ice,cold\n";
  const std::vector<std::string> forms = {
      clean,
      "\ufeffid,text,label\r\na,\"café, black\",hot\r\nb,ice,cold",
      "id,text,label\ra,\"café, black\",hot\rb,ice,cold\r",
      "Drinks, by heat\n\n" + clean,
      "Text\n" + clean,
      "Exported,by,Finance\n" + clean,
      "id,text,label\n\u3000a,\"café, black\",hot\u00a0\n\u00a0,,\nb\u200b,ice,cold\n",
      "\"id\",text,label\na,\"café, black\",hot\n\ufeff\"id\",text,label\nb,ice,cold\n",
      "Drinks;;\n;;\nid;text;label\na;café, black;hot\nb;ice;cold\n;;\n",
      "sep=;\r\nid;text;label\na;café, black;hot\nb;ice;cold\n",
      "\" ID \"|Text\u00a0| LABEL||\na |café, black| hot||\nb|ice|cold||x\n",
      "id,text,label\na,\"café, black\",hot,,\n\ufeffid,text,label\nb,ice,cold\n",
      encoded("\ufeffid\ttext\tlabel\r\na\t\"café, black\"\thot\r\nb\tice\tcold\r\n", "UTF-16LE")};
  for (const std::string& form : forms) {
    BOOST_TEST_CONTEXT(form) {
      const Documents rows = corpus("a.csv", form, {.label = "label", .id = "id"});
      BOOST_TEST(joined(rows.texts) == "café, black|ice");
      BOOST_TEST(joined(rows.labels) == "hot|cold");
      BOOST_TEST(joined(rows.ids) == "a|b");
    }
  }
  corpus("a.csv", "Drinks\n" + clean);
  BOOST_TEST(contains(notes, "skipped 1 row above the header, starting with 'Drinks'"));
}

BOOST_AUTO_TEST_CASE(a_title_or_a_value_that_spells_a_name_is_no_header) {
  BOOST_TEST(texts("a.csv", "Text,,\nid,text,label\n1,tea,a\n2,milk,b\n") == "tea|milk");
  BOOST_TEST(texts("a.csv", "text,,\ntea,,x\ntext,,\nmilk,,\n") == "tea|milk");
  for (const char* sheet :
       {"body,kind\nhello,text\na photo,image\nbye,text\n",
        "kind,body\nimage,a photo\ntext,hello\nimage,a cat\n", "n,body\n1,tea\n2,text\n3,milk\n"}) {
    BOOST_TEST(contains(refusal("a.csv", sheet), "has no column 'text'; its columns are"));
  }
  BOOST_TEST(texts("a.csv", "Who,,What\nid,text,n\na,green tea,1\nb,hot milk,2\n",
                   {.text = {"2"}, .header = true}) == "green tea|hot milk");
}

BOOST_AUTO_TEST_CASE(a_cell_whose_quotes_are_broken_never_becomes_two_rows) {
  for (const char* rest : {"\"milk and\nsome mo", "\"milk\n\nand rice\" \n3,jam\n",
                           "\"a \\\"cup\\\"\nof milk\"\n3,jam\n"}) {
    const std::string sheet = std::string("id,text\n1,tea\n2,") + rest;
    BOOST_TEST(contains(refusal("a.csv", sheet), "line 3: a quote opens a cell that is not"));
    BOOST_TEST(contains(refusal("a.csv", sheet, {.quote = ReadOptions::none}), "no error"));
  }
}

BOOST_AUTO_TEST_CASE(bad_rows_name_their_line) {
  const std::string start = "id,text,label\n1,\"two\nlines\",x\n";
  BOOST_TEST(contains(refusal("a.csv", start + "2,tea, milk,y\n"), "line 4: cell 4 holds 'y'"));
  BOOST_TEST(contains(refusal("a.csv", start + "1,tea,y\n", {.id = "id"}),
                      "line 4: the id '1' is also on line 2"));
  BOOST_TEST(
      contains(refusal("a.csv", start + ",tea,y\n", {.id = "id"}), "line 4: the id is empty"));
  BOOST_TEST(contains(refusal("a.csv", start + "2,tea, \n", {.needs_labels = true}),
                      "line 4: the label is empty"));
  BOOST_TEST(
      contains(refusal("a.txt", "a b\t1\nc d\t0\ne\tf\t1\n", by_number()), "line 3: cell 3"));
}

BOOST_AUTO_TEST_CASE(columns_go_by_name_or_number) {
  const std::string sheet = ",Title,Body,2026\n0,Tea,green,up\n1,,black,down\n";
  BOOST_TEST(texts("a.csv", sheet, {.text = {"title", "3"}}) == "Tea green|black");
  BOOST_TEST(texts("a.csv", sheet, {.text = {"2026"}}) == "up|down");
  BOOST_TEST(contains(refusal("a.csv", sheet), "its columns are '', 'Title', 'Body', '2026'"));
  BOOST_TEST(contains(refusal("a.csv", sheet, {.text = {"body"}, .label = "kind"}),
                      "usage: " + path("a.csv") + " has no column 'kind'"));
  BOOST_TEST(contains(refusal("a.csv", sheet, {.text = {"body"}, .header = false}), "from 1 to 4"));
  BOOST_TEST(contains(refusal("a.csv", "text,Text\na,b\n"), "--text 1 or 2"));
}

BOOST_AUTO_TEST_CASE(a_first_row_that_looks_like_a_header_is_a_question) {
  for (const char* sheet :
       {"Was sagen Sie,Stimmung\nsehr gut,ja\nschlecht,nein\ngut,ja\nmies,nein\n",
        "what they said,stars\nvery good,5\nbad,1\n", "text,label\na,x\nb,y\n",
        "Kommentar,Art\nsehr gut,a\nzu teuer,b\n"}) {
    BOOST_TEST(contains(refusal("a.csv", sheet, by_number()), "add --header if it is one"));
  }
  BOOST_TEST(texts("a.csv", "very good,pos\nbad,neg\n", by_number()) == "very good|bad");
  BOOST_TEST(texts("a.csv", "very good,1\nbad,0\nawful,0\n", by_number()) == "very good|bad|awful");
  BOOST_TEST(texts("a.csv", "text,n\na,1\n", {.text = {"1"}, .header = false}) == "text|a");
  for (const std::string title : {"", "Survey\n", "Survey,\n"}) {
    BOOST_TEST(texts("a.csv", title + "said,n\na,1\nb,2\n", {.text = {"1"}, .header = true}) ==
               "a|b");
  }
}

BOOST_AUTO_TEST_CASE(the_separator_is_the_steady_one) {
  const ReadOptions first = {.text = {"1"}};
  BOOST_TEST(texts("a.csv", "a, b;1\nc d;2\n", first) == "a, b|c d");
  BOOST_TEST(texts("a.csv", "a, b\nc d\ne, f, g\n", first) == "a, b|c d|e, f, g");
  BOOST_TEST(texts("a.csv", "text\nsome, text\nmore\n") == "some, text|more");
  for (const char* name : {"a.tsv", "A.TSV"})
    BOOST_TEST(texts(name, "a, b\nc, d\n", first) == "a, b|c, d");
  BOOST_TEST(texts("a.csv", "text;price, net\na b;1,5\nc d;2,5\n") == "a b|c d");
  BOOST_TEST(contains(refusal("a.csv", "a b;1,5\nc d;2,5\n", first),
                      "--delimiter ';' or --delimiter ','"));
}

BOOST_AUTO_TEST_CASE(a_row_of_too_many_cells_is_refused) {
  BOOST_TEST(contains(refusal("a.csv", "text" + repeated(",", 1'100'000) + "\na\n"),
                      "limit of 1000000 columns"));
}

BOOST_AUTO_TEST_CASE(whole_rows_can_be_kept) {
  std::string seen;
  corpus("a.csv", "n,text,rest\n1,a,\"x\"\"\"\n\n2,b\n",
         {.on_row = [&](const auto& header, Cells row) {
           seen += fmt::format("{}={};", fmt::join(header, "|"), fmt::join(row, "|"));
         }});
  BOOST_TEST(seen == "n|text|rest=1|a|x\";n|text|rest=2|b|;");
}

BOOST_AUTO_TEST_CASE(any_cells_come_back_as_they_were_written) {
  Random random(3);
  const std::vector<std::string> pieces = {"a", "é", " ", ",", ";", "\"", "\n", "\r\n", "\t", "|"};
  Strings expected;
  std::string sheet = "other,text\n";
  for (int cell = 0; cell < 40'000; ++cell) {
    std::string text = cell % 2 == 0 ? "x" : "";
    for (std::size_t left = random.below(12); left > 0; --left) text += pieces[random.below(10)];
    const bool needs_quotes = text.starts_with('"') || text.find_first_of(",\n") != text.npos;
    sheet += needs_quotes ? in_quotes(text) : text;
    sheet += cell % 2 == 0 ? "," : random.below(2) == 0 ? "\n" : "\r\n";
    if (cell % 2 == 1) expected.add(text);
  }
  BOOST_TEST((corpus("a.csv", sheet).texts == expected));
}

BOOST_AUTO_TEST_CASE(the_sentiment_files_have_a_thousand_rows_each, *needs_data("sentiment")) {
  for (const std::string source : {"amazon_cells", "imdb", "yelp"}) {
    const Documents rows =
        corpus_at({data_path("sentiment") / (source + "_labelled.txt")}, by_number());
    BOOST_TEST(rows.size() == 1000U);
    BOOST_TEST(std::count(rows.labels.bytes().begin(), rows.labels.bytes().end(), '1') == 500);
    BOOST_TEST(notes == "");
  }
}

BOOST_AUTO_TEST_CASE(banking77_has_all_its_rows_and_labels, *needs_data("banking77")) {
  const Documents train = corpus_at({data_path("banking77/train.csv")}, {.label = "category"});
  BOOST_TEST(train.size() == 10'003U);
  BOOST_TEST(std::set<std::string_view>(train.labels.begin(), train.labels.end()).size() == 77U);
  BOOST_TEST(corpus_at({data_path("banking77/test.csv")}).size() == 3080U);
}

BOOST_AUTO_TEST_CASE(csv_spectrum_matches, *needs_data("csv-spectrum")) {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(data_path("csv-spectrum/csvs"))) {
    BOOST_TEST_CONTEXT(file.path()) {
      TableReader table(file.path(), {.header = true});
      simdjson::dom::parser parser;
      const std::string json = data_path("csv-spectrum/json") / file.path().stem() += ".json";
      for (const simdjson::dom::object expected : parser.load(json).get_array()) {
        const Cells row = table.next_row().value();
        BOOST_REQUIRE(row.size() == expected.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
          BOOST_TEST(row[column] == std::string_view(expected[table.layout().header[column]]));
        }
      }
      BOOST_TEST(!table.next_row().has_value());
    }
    ++files;
  }
  BOOST_TEST(files == 11);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
