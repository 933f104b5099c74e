#include "bowline/report/json.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <cmath>

#include "bowline/io/number_text.hpp"

namespace bowline {

namespace {

/// Besides what JSON demands: whatever a terminal obeys, or some reader takes for a line end.
bool needs_escape(UChar32 character) {
  return character < 0x20 || character == '"' || character == '\\' ||
         (character >= 0x7f && character < 0xa0) || character == 0x2028 || character == 0x2029;
}

std::string escape(UChar32 character) {
  switch (character) {
    case '"': return "\\\"";
    case '\\': return "\\\\";
    case '\n': return "\\n";
    case '\r': return "\\r";
    case '\t': return "\\t";
    // A file's name, unlike its text, may be invalid UTF-8.
    default: return fmt::format("\\u{:04x}", character < 0 ? 0xfffd : character);
  }
}

/// Adds each kind of value to `out`.
struct JsonWriter {
  std::string& out;

  void operator()(std::monostate /*nothing*/) const { out += "null"; }
  void operator()(bool truth) const { out += truth ? "true" : "false"; }
  void operator()(std::int64_t number) const { append_number(out, number); }
  void operator()(std::floating_point auto number) const {
    std::isfinite(number) ? append_number(out, number) : (*this)(std::monostate());
  }
  void operator()(const Json& json) const { out += json.text; }
  void operator()(const MarkedText& marked) const { (*this)(marked.text); }
  void operator()(const Strings* tokens) const { array(*tokens); }
  void operator()(std::span<const float> vector) const { array(vector); }
  void operator()(const Cell& cell) const { std::visit(*this, cell.value); }
  void operator()(const std::string& text) const { (*this)(std::string_view(text)); }

  void operator()(std::string_view text) const {
    out += '"';
    std::size_t copied = 0;
    for (std::size_t position = 0; position < text.size();) {
      const std::size_t start = position;
      UChar32 character = 0;
      U8_NEXT(text.data(), position, text.size(), character);
      if (!needs_escape(character)) continue;
      out += text.substr(copied, start - copied);
      out += escape(character);
      copied = position;
    }
    out += text.substr(copied);
    out += '"';
  }

  void operator()(TermWeights weights) const {
    out += '{';
    for (std::size_t i = 0; i < weights.vector.size(); ++i) {
      const float weight = weights.vector.weights[i];
      if (weight != 0) member((*weights.terms)[weights.vector.terms[i]], weight);
    }
    close('}');
  }

  template <class Items>
  void array(const Items& items) const {
    out += '[';
    for (const auto& item : items) {
      (*this)(item);
      out += ',';
    }
    close(']');
  }

  template <class Value>
  void member(std::string_view key, const Value& value) const {
    (*this)(key);
    out += ':';
    (*this)(value);
    out += ',';
  }

  /// The bracket takes the place of the comma after the last item.
  void close(char bracket) const {
    if (out.back() == ',') out.pop_back();
    out += bracket;
  }
};

}  // namespace

void append_json(std::string& out, const Cell& cell) { JsonWriter{out}(cell); }

Json json_object(const std::vector<std::pair<std::string_view, Cell>>& members) {
  Json json{"{"};
  const JsonWriter writer{json.text};
  for (const auto& [key, value] : members) writer.member(key, value);
  writer.close('}');
  return json;
}

Json json_array(const std::vector<Cell>& items) {
  Json json;
  JsonWriter{json.text}.array(items);
  return json;
}

}  // namespace bowline
