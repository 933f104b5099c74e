#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <vector>

#include "bowline/core/parallel.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/embed/vector_entries.hpp"
#include "bowline/embed/word_vectors.hpp"

namespace bowline {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool is_gap(char byte) { return byte == ' ' || byte == '\t'; }

/// Takes the first line off some text, and returns it without white space at its ends.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return trim(line);
}

/// Where the last field of a trimmed line starts.
std::size_t last_field(std::string_view line) {
  std::size_t start = line.size();
  while (start > 0 && !is_gap(line[start - 1])) --start;
  return start;
}

template <class Number>
bool parse(std::string_view field, Number& number) {
  const auto [end, error] = std::from_chars(field.data(), field.data() + field.size(), number);
  return error == std::errc() && end == field.data() + field.size();
}

/// Adds the numbers that end a trimmed line to `values`, and returns the word before them.
/// It works from the end, because a word may hold spaces and may itself be a number.
std::string_view parse_entry(std::string_view line, Buffer<float>& values) {
  const std::size_t first = values.size();
  for (std::size_t start = last_field(line); start > 0; start = last_field(line)) {
    double number = 0;
    if (!parse(line.substr(start), number) || !(std::abs(number) <= max_coordinate)) break;
    values.push_back(static_cast<float>(number));
    while (start > 0 && is_gap(line[start - 1])) --start;
    line = line.substr(0, start);
  }
  std::reverse(values.begin() + static_cast<std::ptrdiff_t>(first), values.end());
  return line;
}

std::string describe_ragged(std::string_view word, std::size_t found, std::size_t expected) {
  const std::size_t split = last_field(word);
  if (found < expected && split > 0) {
    return fmt::format("expected a word and {} numbers, but {} is not a usable number", expected,
                       in_quotes(word.substr(split)));
  }
  return fmt::format(
      "{} has too {} numbers: {}, where every word needs {}. Mend or remove the line",
      in_quotes(word), found < expected ? "few" : "many", found, expected);
}

/// Whole lines of a text file, which one thread parses.
struct Piece {
  std::string text;
  std::uint64_t line = 0;  ///< The first; after parsing, the one with the fault.
  VectorEntries entries;
  std::string fault;

  /// Takes the next lines of a file, or returns false at its end.
  bool take_from(TextReader& file) {
    std::size_t end = npos;
    while ((end = file.window().rfind('\n')) == npos && file.fetch()) {
    }
    text = end == npos ? file.window() : file.window().substr(0, end + 1);
    line = file.line();
    file.skip(text.size());
    return !text.empty();
  }

  void parse_lines(std::size_t dimensions) {
    entries.words.clear();
    entries.values.clear();
    for (std::string_view rest = text; !rest.empty(); ++line) {
      const std::string_view entry = take_line(rest);
      if (entry.empty()) continue;
      const std::size_t before = entries.values.size();
      const std::string_view word = parse_entry(entry, entries.values);
      if (entries.values.size() - before != dimensions) {
        fault = describe_ragged(word, entries.values.size() - before, dimensions);
        return;
      }
      entries.words.add(word);
    }
  }
};

/// The next line that is not blank, which is not used up; or "" at the end of the file.
std::string_view peek_line(TextReader& file) {
  while (true) {
    while (file.window().find('\n') == npos && file.fetch()) {
    }
    std::string_view rest = file.window();
    const std::string_view line = take_line(rest);
    if (!line.empty() || file.window().empty()) return line;
    file.skip(file.window().size() - rest.size());
  }
}

}  // namespace

std::optional<VectorHeader> parse_vector_header(std::string_view text) {
  const std::string_view line = take_line(text);
  const std::size_t split = last_field(line);
  VectorHeader header;
  if (parse(trim(line.substr(0, split)), header.words) &&
      parse(line.substr(split), header.dimensions)) {
    return header;
  }
  return std::nullopt;
}

std::size_t numbers_on_first_line(std::string_view text) {
  Buffer<float> values;
  parse_entry(take_line(text), values);
  return values.size();
}

VectorEntries read_text_entries(TextReader file) {
  const std::string name = file.file().name();
  const std::string_view first = peek_line(file);
  if (first.empty()) return {};
  const std::optional<VectorHeader> header = parse_vector_header(first);
  const std::size_t dimensions = header ? header->dimensions : numbers_on_first_line(first);
  if (!header && dimensions == 0) {
    throw Error(fmt::format(
        "{}: expected word vectors, a word and its numbers with spaces between them, not {}. "
        "'bowline word2vec' trains vectors on text",
        file.place(file.line()), in_quotes(first)));
  }
  VectorHeader{.dimensions = dimensions}.check(name);
  VectorEntries all;
  if (header) {
    all.values.reserve(header->room_in(file.file(), 2));
    file.next_line();
  }

  std::vector<Piece> pieces(pipeline_slots());
  const auto keep = [&](std::size_t slot) {
    const Piece& piece = pieces[slot];
    if (!piece.fault.empty()) throw Error(file.place(piece.line) + ": " + piece.fault);
    all.words.append(piece.entries.words);
    append_to(all.values, piece.entries.values);
  };
  run_pipeline({[&](std::size_t slot) { return pieces[slot].take_from(file); },
                [&](std::size_t slot, std::size_t) { pieces[slot].parse_lines(dimensions); },
                keep});
  if (header && header->words != all.words.size()) {
    throw header->wrong_count(name, all.words.size());
  }
  return all;
}

}  // namespace bowline
