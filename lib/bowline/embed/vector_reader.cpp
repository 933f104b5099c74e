#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "bowline/core/unicode.hpp"
#include "bowline/embed/vector_entries.hpp"
#include "bowline/embed/vector_file.hpp"

namespace bowline {
namespace {

/// Enough of a file to hold its header and the longest first line.
constexpr std::size_t opening_bytes = 32 * max_dimensions;

/// Whether what follows a header is binary. Text with a ragged first line must not pass for that.
bool is_binary(std::string_view opening, VectorHeader header) {
  if (numbers_on_first_line(opening) == header.dimensions) return false;
  const auto is_control = [](unsigned char byte) { return byte < '\t'; };
  const std::size_t last_line_end = opening.rfind('\n');
  return std::any_of(opening.begin(), opening.end(), is_control) ||
         !is_valid_utf8(opening.size() < opening_bytes / 2 ? opening
                                                           : opening.substr(0, last_line_end));
}

VectorEntries read_entries(ByteReader file) {
  const std::string_view opening = file.peek(opening_bytes).substr(0, opening_bytes);
  if (opening.starts_with("\xBA\x16\x4F\x2F")) {
    throw Error(file.name() + " is a whole fastText model. Use the .vec file that comes with it");
  }
  if (opening.starts_with('\x80')) {
    throw Error(file.name() +
                " is a Python pickle. From gensim, save the vectors with save_word2vec_format()");
  }
  const std::optional<VectorHeader> header = parse_vector_header(opening);
  const std::size_t body = std::min(opening.find('\n'), opening.size() - 1) + 1;
  if (header && is_binary(opening.substr(body), *header)) {
    file.skip(body);
    return read_binary_entries(std::move(file), *header);
  }
  return read_text_entries(TextReader(std::move(file)));
}

/// The entries that a token could ever reach.
std::vector<TermId> reachable_entries(const Vocabulary& words) {
  std::vector<TermId> entries;
  std::vector<bool> is_taken(words.size());
  for (TermId entry = 0; entry < words.size(); ++entry) {
    const TermId found = words.find(words[entry]);  // The same for all repeats of a word.
    if (words[entry].empty() || !is_valid_utf8(words[entry]) || is_taken[found]) continue;
    is_taken[found] = true;
    entries.push_back(entry);
  }
  return entries;
}

/// Keeps the vectors of some entries, which are ascending, without making a second copy of them.
void keep_vectors(Buffer<float>& values, std::size_t dimensions, std::span<const TermId> entries) {
  for (std::size_t place = 0; place < entries.size(); ++place) {
    if (place == entries[place]) continue;
    std::copy_n(&values[entries[place] * dimensions], dimensions, &values[place * dimensions]);
  }
  values.resize(entries.size() * dimensions);
}

}  // namespace

WordVectors read_word_vectors(const std::string& path,
                              const std::function<void(std::string_view)>& note) {
  ByteReader file(path);
  const std::string name = file.name();
  VectorEntries entries = read_entries(std::move(file));
  const Vocabulary words(std::move(entries.words));
  const std::vector<TermId> kept = reachable_entries(words);
  if (kept.empty()) throw Error(name + " holds no word vectors");
  if (kept.size() == words.size()) return {words, std::move(entries.values)};

  if (note) {
    note(fmt::format("{}: left out {} of {} entries, whose word is a repeat, empty or not UTF-8",
                     name, words.size() - kept.size(), words.size()));
  }
  keep_vectors(entries.values, entries.values.size() / words.size(), kept);
  return {Vocabulary(select_strings(words.terms(), kept)), std::move(entries.values)};
}

}  // namespace bowline
