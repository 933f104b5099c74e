#include "bowline/io/corpus.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>

#include "bowline/core/engine/term_table.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/io/input_guard.hpp"
#include "bowline/io/readers/document_reader.hpp"
#include "bowline/io/readers/file_kinds.hpp"
#include "bowline/io/readers/messages.hpp"

namespace bowline {

namespace {

namespace fs = std::filesystem;

/// One of the paths that make up a corpus.
struct Input {
  std::string path;
  std::optional<Folder> folder = {};
  std::optional<std::uint64_t> bytes = {};  ///< Not known for a pipe.
  std::string id_prefix = {};               ///< Keeps its ids apart from those of other inputs.

  std::string name() const { return input_name(path); }
};

Input survey(const std::string& path) {
  note_input(path);
  if (path == "-") return {path};
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error) throw cannot_read(path, error);
  Input input{path};
  if (fs::is_directory(status)) input.bytes = input.folder.emplace(path).bytes;
  if (fs::is_regular_file(status)) input.bytes = fs::file_size(path);
  return input;
}

void give_id_prefixes(std::vector<Input>& inputs) {
  std::map<std::string, std::size_t> uses;
  for (Input& input : inputs) {
    std::string name = input.folder ? input.folder->path : input.path + ':';
    if (const std::size_t use = ++uses[name]; use > 1) {
      name.insert(name.size() - 1, fmt::format(" ({})", use));
    }
    require_name_for_id(input.path);
    input.id_prefix = std::move(name);
  }
}

/// Whether its subfolders give every file a label.
bool has_labels(const Input& input) {
  return input.folder &&
         std::all_of(input.folder->files.begin(), input.folder->files.end(),
                     [](const std::string& file) { return file.find('/') != std::string::npos; });
}

bool names_id(const ReadOptions& options) {
  return !options.id.empty() && options.id != no_id_column;
}

bool names_columns(const ReadOptions& options) {
  return !options.text.empty() || !options.label.empty() || names_id(options);
}

/// A pipe has no extension, and no table starts like this.
bool starts_like_json(TextReader& text) {
  text.fetch();
  const std::size_t key = text.window().find_first_not_of("[{ \t\r\n");
  return key != std::string_view::npos && text.window()[key] == '"' &&
         text.window().substr(0, key).find('{') != std::string_view::npos;
}

InputFormat format_of(TextReader& text, const ReadOptions& options) {
  if (options.format) return *options.format;
  const std::string extension = inner_extension(text.file().name());
  if (extension == ".csv" || extension == ".tsv") return InputFormat::table;
  if (extension == ".jsonl" || extension == ".ndjson" || extension == ".json") {
    return InputFormat::json;
  }
  const bool is_json = starts_like_json(text);
  if (names_columns(options) || options.delimiter || options.header.value_or(false)) {
    return is_json ? InputFormat::json : InputFormat::table;
  }
  if (is_json) {
    options.note(
        fmt::format("{} looks like JSON, but is read as lines of text; to read its objects, name "
                    "their key with {}text",
                    text.file().name(), options.option_prefix));
  }
  return InputFormat::lines;
}

/// The ids that might have been the same, with the places where they were met.
class DistinctIds {
 public:
  explicit DistinctIds(std::string option) : option_(std::move(option)) {}

  void add(std::string_view id, const Input& input, std::uint64_t line) {
    unchecked_.add(id);
    places_.emplace_back(&input, line);
  }

  /// Checks the ids added since the last call. In one tight loop, their cache misses overlap.
  void check() {
    for (const std::string_view id : unchecked_) {
      const std::size_t next = table_.terms().size();
      if (const std::size_t first = table_.intern(id); first != next) refuse(first, next);
    }
    unchecked_.clear();
  }

 private:
  [[noreturn]] void refuse(std::size_t first, std::size_t second) const {
    const std::string_view id = table_.terms()[first];
    const auto [input, line] = places_[second];
    if (input->folder) {
      throw UsageError(fmt::format("{} is in two of the inputs; name it once", id));
    }
    const auto [first_input, first_line] = places_[first];
    throw Error(fmt::format(
        "{}: the id {} is also on line {}{}; make the ids distinct, or number the documents with "
        "{} none",
        place_in(input->name(), line), in_quotes(id), first_line,
        first_input == input ? "" : " of " + first_input->name(), option_));
  }

  std::string option_;
  TermTable table_;
  Strings unchecked_;
  std::deque<std::pair<const Input*, std::uint64_t>> places_;
};

class CorpusReader {
 public:
  CorpusReader(const std::vector<std::string>& paths, ReadOptions options)
      : options_(std::move(options)), distinct_ids_(id_option()) {
    if (std::count(paths.begin(), paths.end(), "-") > 1) {
      throw UsageError("standard input can be read only once; give - one time");
    }
    for (const std::string& path : paths) inputs_.push_back(survey(path));
    if (inputs_.size() > 1) give_id_prefixes(inputs_);
    const auto is_folder = [](const Input& input) { return input.folder.has_value(); };
    if ((!options_.text.empty() || names_id(options_)) && std::ranges::all_of(inputs_, is_folder)) {
      throw UsageError(
          "each file in a folder is one document, so --text and --id have no column to name; to "
          "read tables, name "
          "the files themselves, as in FOLDER/*.csv");
    }
    is_labelled_ = options_.needs_labels || !options_.label.empty() ||
                   std::all_of(inputs_.begin(), inputs_.end(), has_labels);
    for (const Input& input : inputs_) total_bytes_ += input.bytes.value_or(0);
    const auto is_pipe = [](const Input& input) { return !input.bytes; };
    if (std::any_of(inputs_.begin(), inputs_.end(), is_pipe)) total_bytes_ = 0;
  }

  bool fill(Documents& batch) {
    // A document counts for more than its text, so that empty ones fill a batch too.
    while (batch.texts.bytes().size() + (8 * batch.size()) < batch_bytes && next_document()) {
      add_document(batch);
    }
    distinct_ids_.check();
    if (batch.size() == 0 && !has_documents_) {
      throw Error(fmt::format("there are no documents in {}; give a file that has some text",
                              inputs_.size() == 1 ? inputs_[0].name() : "the inputs"));
    }
    has_documents_ = true;
    if (options_.on_progress) {
      options_.on_progress(finished_bytes_ + (reader_ ? reader_->bytes_read() : 0), total_bytes_);
    }
    return batch.size() > 0;
  }

 private:
  bool next_document() {
    for (; current_ < inputs_.size(); ++current_) {
      if (!reader_) reader_ = open(inputs_[current_]);
      if (reader_->next(document_)) return true;
      finished_bytes_ += reader_->bytes_read();
      reader_.reset();
      document_ = {};
    }
    return false;
  }

  std::unique_ptr<DocumentReader> open(const Input& input) {
    if (input.folder) return folder_documents(*input.folder, options_);
    TextReader text(input.path, options_.encoding);
    switch (format_of(text, options_)) {
      case InputFormat::table: return table_documents(std::move(text), options_);
      case InputFormat::json: return json_documents(std::move(text), options_);
      case InputFormat::lines: break;
    }
    if (names_columns(options_)) {
      throw UsageError("--input-format lines has no columns for --text, --label or --id to name");
    }
    if (options_.needs_labels) {
      throw UsageError(fmt::format(
          "{} is read as one document a line, without labels; if it is a table, name its columns, "
          "as in --text 1 --label 2",
          input.name()));
    }
    return line_documents(std::move(text), options_);
  }

  void add_document(Documents& batch) {
    if (document_.text.size() > max_document_bytes) throw too_large(place());
    if (batch.files.empty() || batch.files.back().name != document_.file) {
      batch.files.push_back({batch.size(), std::string(document_.file)});
    }
    batch.texts.add(document_.text);
    batch.lines.push_back(document_.line);
    add_id(batch.ids);
    if (is_labelled_) add_label(batch.labels);
  }

  void add_id(Strings& ids) {
    const Input& input = inputs_[current_];
    if (!document_.id) {
      std::array<char, 20> digits;
      const char* end = std::to_chars(digits.begin(), digits.end(), document_.number).ptr;
      ids.add(input.id_prefix);
      ids.extend_last({digits.data(), static_cast<std::size_t>(end - digits.data())});
      return;
    }
    if (document_.id->empty()) {
      throw Error(fmt::format("{}: the id is empty; fill it, or number the documents with {} none",
                              place(), id_option()));
    }
    ids.add(input.folder ? std::string_view(input.id_prefix) : "");
    ids.extend_last(*document_.id);
    distinct_ids_.add(ids[ids.size() - 1], input, document_.line);
  }

  void add_label(Strings& labels) const {
    if (!document_.label.empty()) {
      labels.add(document_.label);
    } else if (inputs_[current_].folder) {
      throw Error(fmt::format("{} has no label; move it into a subfolder named after its label",
                              document_.file));
    } else {
      throw Error(place() + ": the label is empty; fill it in, or remove the document");
    }
  }

  std::string id_option() const { return options_.option_for("id"); }
  std::string place() const { return place_in(document_.file, document_.line); }

  ReadOptions options_;
  std::vector<Input> inputs_;
  bool is_labelled_ = false;
  std::uint64_t total_bytes_ = 0;

  std::size_t current_ = 0;
  std::unique_ptr<DocumentReader> reader_;
  InputDocument document_;
  DistinctIds distinct_ids_;
  std::uint64_t finished_bytes_ = 0;
  bool has_documents_ = false;
};

}  // namespace

Source open_corpus(const std::vector<std::string>& paths, ReadOptions options) {
  const auto reader = std::make_shared<CorpusReader>(paths, std::move(options));
  // Copies of a source share its files, and none asks again once it has met their end.
  return Source([reader, has_ended = std::make_shared<bool>()](Documents& batch) {
    if (*has_ended)
      throw UsageError("this corpus has been read; open it again, or keep it with read_corpus");
    *has_ended = !reader->fill(batch);
    return !*has_ended;
  });
}

Documents read_corpus(const std::vector<std::string>& paths, ReadOptions options) {
  return collect(open_corpus(paths, std::move(options)));
}

}  // namespace bowline
