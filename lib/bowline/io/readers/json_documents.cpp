#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <utility>

#include "bowline/core/phrases.hpp"
#include "bowline/io/readers/document_reader.hpp"
#include "bowline/io/readers/file_kinds.hpp"
#include "bowline/io/readers/json_objects.hpp"
#include "bowline/io/readers/messages.hpp"
#include "bowline/io/readers/spaces.hpp"

namespace bowline {

namespace {

using simdjson::dom::element;
using simdjson::dom::object;

/// The value of a key, in whatever case. "user.name" also reaches into the object "user".
std::optional<element> find_key(object record, std::string_view key) {
  element value;
  if (record.at_key(key).get(value) == simdjson::SUCCESS) return value;
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  key = trim_spaces(key);
  for (const auto [name, member] : record) {
    if (name.size() >= key.size() && std::ranges::equal(trim_spaces(name), key, {}, lower, lower)) {
      return member;
    }
  }
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const std::optional<element> inner = find_key(record, key.substr(0, dot));
  if (!inner || !inner->is_object()) return std::nullopt;
  return find_key(inner->get_object().value_unsafe(), key.substr(dot + 1));
}

std::vector<std::string> keys_of(object record) {
  std::vector<std::string> keys;
  for (const auto member : record) keys.emplace_back(member.key);
  return keys;
}

class JsonDocuments : public DocumentReader {
 public:
  JsonDocuments(TextReader text, const ReadOptions& options)
      : objects_(std::move(text)),
        options_(options),
        text_keys_(options.text.empty() ? std::vector<std::string>{"title", "text"} : options.text),
        unseen_keys_(options.text.empty() ? std::vector<std::string>{"text"} : options.text),
        label_key_(label_column(options)) {}

  bool next(InputDocument& document) override {
    const std::optional<object> record = objects_.next();
    if (!record) {
      report_unseen_keys();
      return false;
    }
    if (++count_ == 1) {
      refuse_wrapper(*record);
      id_key_ = id_key_of(*record);
      first_keys_ = keys_of(*record);
    }
    document.text = text_of(*record);
    if (!label_key_.empty()) document.label = value_of(*record, label_key_, "label", label_);
    if (!id_key_.empty()) {
      document.id = value_of(*record, id_key_, "id", id_);
    } else if (!id_key_of(*record).empty()) {
      objects_.fail(
          fmt::format("the object has an id, but the first has none; give each an id, or number "
                      "the documents with {} none",
                      options_.option_for("id")));
    }
    document.number = count_;
    document.file = file();
    document.line = objects_.line();
    return true;
  }

  std::uint64_t bytes_read() const override { return objects_.text().file().stored_position(); }

 private:
  /// Web services and pandas put all the documents inside one object, which is no document itself.
  void refuse_wrapper(object first) {
    if (inner_extension(file()) != ".json" || !objects_.is_only_object()) return;
    const auto holds_several = [](element value) { return value.is_array() || value.is_object(); };
    const std::optional<element> text = find_key(first, text_keys_.back());
    if (text && !holds_several(*text)) return;
    for (const auto [key, value] : first) {
      if (!holds_several(value)) continue;
      objects_.fail(fmt::format(
          "the file is one object, with several values inside {}; give an object for each "
          "document, as jq '.KEY[]' or pandas' to_json(orient=\"records\") writes them",
          in_quotes(key)));
    }
  }

  /// The key of an object's id, or "" if it is to be numbered.
  std::string id_key_of(object record) const {
    if (!options_.id.empty()) return options_.id == no_id_column ? "" : options_.id;
    for (const char* usual : usual_id_names) {
      const std::optional<element> id = find_key(record, usual);
      if (id && !id->is_object()) return usual;
    }
    return "";
  }

  std::string_view text_of(object record) {
    text_.clear();
    bool has_text = false;
    for (const std::string& key : text_keys_) {
      const std::optional<element> value = find_key(record, key);
      if (!value && options_.text.empty() && key == "text") titles_alone_.add(objects_.line());
      if (!value) continue;
      has_text = true;
      std::erase(unseen_keys_, key);
      add_value(*value, key, text_);
    }
    if (!has_text) refuse_missing(record, text_keys_.back(), "text");
    return text_;
  }

  std::string_view value_of(object record, const std::string& key, std::string_view option,
                            std::string& value) const {
    const std::optional<element> found = find_key(record, key);
    if (!found) refuse_missing(record, key, option);
    if (found->is_array() || found->is_object()) {
      objects_.fail(fmt::format("{} holds several values, but {} needs one", in_quotes(key),
                                options_.option_for(option)));
    }
    value.clear();
    add_value(*found, key, value);
    return trim_spaces(value);
  }

  /// Numbers count as text, null as none, and a list as its items.
  void add_value(element value, const std::string& key, std::string& text) const {
    if (value.is_string()) {
      join_text(text, value.get_string().value_unsafe());
    } else if (value.is_array()) {
      const simdjson::dom::array items = value.get_array().value_unsafe();
      for (const element item : items) add_value(item, key, text);
    } else if (value.is_object()) {
      objects_.fail(
          fmt::format("{} holds an object, not text; name a key in it, as in {}text {}.KEY",
                      in_quotes(key), options_.option_prefix, key));
    } else if (!value.is_null()) {
      join_text(text, simdjson::minify(value));
    }
  }

  /// The first object shows the options to be wrong; a later one, the file.
  [[noreturn]] void refuse_missing(object record, const std::string& key,
                                   std::string_view option) const {
    const std::vector<std::string> keys = keys_of(record);
    const std::string why = fmt::format(
        "the object has no key {}; {}", in_quotes(key),
        keys.empty() ? "it is empty" : "it has " + quoted_list(keys, most_columns_named));
    if (count_ > 1) objects_.fail(why + "; add the key, or remove the object");
    throw UsageError(fmt::format("{}: {}; choose with {}", objects_.text().place(objects_.line()),
                                 why, options_.option_for(option)));
  }

  /// One of several keys may be absent from some objects, but not from all.
  void report_unseen_keys() {
    if (count_ == 0 || unseen_keys_.empty()) return titles_alone_.report(file(), options_);
    const std::string why =
        fmt::format("no object in {} has the key {}; the first has {}; choose with {}text", file(),
                    in_quotes(unseen_keys_[0]), quoted_list(first_keys_, most_columns_named),
                    options_.option_prefix);
    if (!options_.text.empty()) throw UsageError(why);
    options_.note("read the titles alone, as " + why);
  }

  const std::string& file() const { return objects_.text().file().name(); }

  JsonObjects objects_;
  const ReadOptions& options_;
  std::vector<std::string> text_keys_;
  std::vector<std::string> unseen_keys_;
  std::vector<std::string> first_keys_;
  std::string label_key_;
  std::string id_key_;
  LineTally titles_alone_{"found a title but no key 'text' in", "object"};
  std::uint64_t count_ = 0;
  std::string text_;
  std::string label_;
  std::string id_;
};

}  // namespace

std::unique_ptr<DocumentReader> json_documents(TextReader text, const ReadOptions& options) {
  return std::make_unique<JsonDocuments>(std::move(text), options);
}

}  // namespace bowline
