#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bowline/io/corpus.hpp"
#include "support/support.hpp"

namespace bowline::test {

/// A fixture that reads corpora from its folder, and keeps the notes.
class Reading : public Scratch {
 public:
  Documents corpus_at(const std::vector<std::string>& paths, ReadOptions options = {}) {
    notes.clear();
    options.on_note = [this](const std::string& note) { notes += note + '\n'; };
    return read_corpus(paths, options);
  }
  Documents corpus(std::string_view name, std::string_view bytes, const ReadOptions& options = {}) {
    return corpus_at({write(name, bytes)}, options);
  }
  /// The documents' texts, with a bar between each two.
  std::string texts(std::string_view name, std::string_view bytes,
                    const ReadOptions& options = {}) {
    return joined(corpus(name, bytes, options).texts);
  }
  /// The message of the error that reading gives. It starts with "usage: " for a UsageError.
  std::string refusal(std::string_view name, std::string_view bytes,
                      const ReadOptions& options = {}) {
    try {
      return "no error: " + texts(name, bytes, options);
    } catch (const UsageError& error) {
      return std::string("usage: ") + error.what();
    } catch (const Error& error) {
      return error.what();
    }
  }
  /// Some UTF-8 in another encoding.
  std::string encoded(std::string_view text, const std::string& encoding) const {
    write("to-encode", text);
    return run("iconv -f UTF-8 -t " + encoding + " to-encode").out;
  }
  std::string gzipped(std::string_view bytes) const {
    write("to-pack", bytes);
    return run("gzip -c to-pack").out;
  }

  std::string notes;
};

/// `text`, so many times over.
inline std::string repeated(std::string_view text, std::size_t times) {
  std::string result;
  for (std::size_t count = 0; count < times; ++count) result += text;
  return result;
}

}  // namespace bowline::test
