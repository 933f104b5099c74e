#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>
#include <optional>
#include <utility>
#include <vector>

#include "bowline/core/engine/term_table.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/unicode.hpp"
#include "bowline/embed/arithmetic.hpp"
#include "bowline/embed/vector_file.hpp"
#include "bowline/io/byte_reader.hpp"
#include "bowline/io/text_file.hpp"

namespace bowline {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::size_t max_binary_word_bytes = std::size_t{1} << 20;
/// Enough of a file to hold its header and the longest first line.
constexpr std::size_t opening_bytes = 32 * max_dimensions;

/// Entries as a file gives them.
struct Entries {
  Strings words;
  Buffer<float> values;
};

/// The first line of word2vec's and fastText's files.
struct Header {
  std::uint64_t words = 0;
  std::uint64_t dimensions = 0;
};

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

std::optional<Header> parse_header(std::string_view line) {
  const std::size_t split = last_field(line);
  Header header;
  if (parse(trim(line.substr(0, split)), header.words) &&
      parse(line.substr(split), header.dimensions)) {
    return header;
  }
  return std::nullopt;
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

std::size_t numbers_in(std::string_view line) {
  Buffer<float> values;
  parse_entry(line, values);
  return values.size();
}

/// The start of some valid text, for a message.
std::string abridged(std::string_view text) {
  std::size_t end = 0;
  while (end < std::min<std::size_t>(text.size(), 30)) next_character(text, end);
  return fmt::format("{}{}", text.substr(0, end), end < text.size() ? "..." : "");
}

std::string describe_ragged(std::string_view word, std::size_t found, std::size_t expected) {
  const std::size_t split = last_field(word);
  if (found < expected && split > 0) {
    return fmt::format("expected a word and {} numbers, but '{}' is not a usable number", expected,
                       abridged(word.substr(split)));
  }
  return fmt::format("'{}' has {} number{}, but every word needs {}. Mend or remove the line",
                     abridged(word), found, found == 1 ? "" : "s", expected);
}

void check_header(const std::string& name, Header header) {
  if (header.dimensions == 0 || header.dimensions > max_dimensions) {
    throw Error(fmt::format("{}, line 1: vectors may have from 1 to {} dimensions, not {}", name,
                            max_dimensions, header.dimensions));
  }
}

Error wrong_count(const std::string& name, Header header, std::size_t found) {
  return Error(fmt::format("{}: its header promises {} words, but it holds {}. {}", name,
                           header.words, found,
                           found < header.words ? "It may be cut off: download or save it again"
                                                : "Correct the first line"));
}

/// Makes room for the promised entries, but for no more than a file of this size can hold.
void reserve(Entries& entries, Header header, const ByteReader& file, std::size_t number_bytes) {
  const std::uint64_t most = file.stored_size().value_or(0) / (number_bytes * header.dimensions);
  entries.values.reserve(std::min(header.words, most) * header.dimensions);
}

/// Whole lines of a text file, which one thread parses.
struct Piece {
  std::string text;
  std::uint64_t line = 0;  ///< The first; after parsing, the one with the fault.
  Entries entries;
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

Entries read_text(TextReader file) {
  const std::string name = file.file().name();
  const std::string_view first = peek_line(file);
  if (first.empty()) return {};
  const std::optional<Header> header = parse_header(first);
  const std::size_t dimensions = header ? header->dimensions : numbers_in(first);
  if (!header && dimensions == 0) {
    throw Error(fmt::format(
        "{}: expected word vectors, a word and its numbers with spaces between them, not '{}'. "
        "'bowline word2vec' trains vectors on text",
        file.place(file.line()), abridged(first)));
  }
  check_header(name, {.dimensions = dimensions});
  Entries all;
  if (header) {
    reserve(all, *header, file.file(), 2);
    file.next_line();
  }

  std::vector<Piece> pieces(pipeline_slots());
  const auto keep = [&](std::size_t slot) {
    const Piece& piece = pieces[slot];
    if (!piece.fault.empty()) throw Error(file.place(piece.line) + ": " + piece.fault);
    all.words.append(piece.entries.words);
    const std::size_t start = all.values.size();
    all.values.resize(start + piece.entries.values.size());
    std::copy(piece.entries.values.begin(), piece.entries.values.end(), all.values.data() + start);
  };
  run_pipeline({[&](std::size_t slot) { return pieces[slot].take_from(file); },
                [&](std::size_t slot, std::size_t) { pieces[slot].parse_lines(dimensions); },
                keep});
  if (header && header->words != all.words.size()) {
    throw wrong_count(name, *header, all.words.size());
  }
  return all;
}

/// Each entry is a word, a space and its floats. Most writers put a line feed after it.
Entries read_binary(ByteReader file, Header header) {
  check_header(file.name(), header);
  const std::size_t vector_bytes = header.dimensions * sizeof(float);
  const auto fault = [&](std::size_t entry, std::string_view what) {
    return Error(fmt::format("{}, entry {}: {}. The file is damaged: download or save it again",
                             file.name(), entry + 1, what));
  };
  Entries all;
  reserve(all, header, file, sizeof(float));
  file.skip(file.peek(opening_bytes).find('\n') + 1);
  for (std::size_t entry = 0; entry < header.words; ++entry) {
    std::size_t space = file.peek(64).find(' ');
    if (space == npos) space = file.peek(max_binary_word_bytes).find(' ');
    const std::string_view bytes = space == npos ? "" : file.peek(space + 1 + vector_bytes);
    if (space == npos || bytes.size() < space + 1 + vector_bytes) {
      throw wrong_count(file.name(), header, entry);
    }
    const std::string_view word = bytes.substr(0, space).substr(bytes[0] == '\n' ? 1 : 0);
    if (word.find('\n') != npos) throw fault(entry, "its word holds a line end");
    all.words.add(word);
    all.values.resize(all.values.size() + header.dimensions);
    const std::span<float> vector = std::span(all.values).last(header.dimensions);
    std::memcpy(vector.data(), bytes.data() + space + 1, vector_bytes);
    if (!all_within(vector, max_coordinate)) {
      throw fault(entry, "a number is out of range");
    }
    file.skip(space + 1 + vector_bytes);
  }
  if (!trim(file.peek(64)).empty()) {
    throw fault(header.words, fmt::format("the header promises only {} words", header.words));
  }
  return all;
}

/// Whether what follows a header is binary. Text with a ragged first line must not pass for that.
bool is_binary(std::string_view opening, Header header) {
  std::string_view rest = opening;
  if (numbers_in(take_line(rest)) == header.dimensions) return false;
  const auto is_control = [](unsigned char byte) { return byte < '\t'; };
  const std::size_t last_line_end = opening.rfind('\n');
  return std::any_of(opening.begin(), opening.end(), is_control) ||
         !is_valid_utf8(opening.size() < opening_bytes / 2 ? opening
                                                           : opening.substr(0, last_line_end));
}

Entries read_entries(ByteReader file) {
  std::string_view opening = file.peek(opening_bytes).substr(0, opening_bytes);
  if (opening.starts_with("\xBA\x16\x4F\x2F")) {
    throw Error(file.name() + " is a whole fastText model. Use the .vec file that comes with it");
  }
  if (opening.starts_with('\x80')) {
    throw Error(file.name() +
                " is a Python pickle. From gensim, save the vectors with save_word2vec_format()");
  }
  const std::optional<Header> header = parse_header(take_line(opening));
  if (header && is_binary(opening, *header)) return read_binary(std::move(file), *header);
  return read_text(TextReader(std::move(file)));
}

/// Removes the entries that no token could ever reach, and returns their number.
std::size_t drop_unreachable(Entries& entries) {
  const std::size_t dimensions = entries.values.size() / entries.words.size();
  TermTable table;
  std::size_t kept = 0;
  for (std::size_t entry = 0; entry < entries.words.size(); ++entry) {
    const std::string_view word = entries.words[entry];
    if (word.empty() || !is_valid_utf8(word) || table.intern(word) < kept) continue;
    if (kept < entry) {
      std::copy_n(&entries.values[entry * dimensions], dimensions,
                  &entries.values[kept * dimensions]);
    }
    ++kept;
  }
  const std::size_t dropped = entries.words.size() - kept;
  entries.values.resize(kept * dimensions);
  entries.words = table.terms();
  return dropped;
}

}  // namespace

WordVectors read_word_vectors(const std::string& path,
                              const std::function<void(std::string_view)>& note) {
  ByteReader file(path);
  const std::string name = file.name();
  Entries entries = read_entries(std::move(file));
  const std::size_t dropped = entries.words.empty() ? 0 : drop_unreachable(entries);
  if (entries.words.empty()) throw Error(name + " holds no word vectors");
  if (dropped > 0 && note) {
    note(fmt::format("{}: left out {} whose word is a repeat, empty or not UTF-8", name,
                     dropped == 1 ? "1 entry" : fmt::format("{} entries", dropped)));
  }
  return {Vocabulary(std::move(entries.words)), std::move(entries.values)};
}

}  // namespace bowline
