#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "bowline/core/number.hpp"
#include "bowline/io/matrix_encoder.hpp"
#include "bowline/io/number_text.hpp"
#include "bowline/io/parallel_text.hpp"
#include "bowline/io/spool.hpp"

namespace bowline {

namespace {

/// Adds each value that is not 0, after `before`, its column from 1, and `between`.
void append_values(std::string& text, Vector row, std::string_view before, char between) {
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row.weights[i] == 0) continue;
    text += before;
    append_number(text, std::int64_t{row.terms[i]} + 1);
    text += between;
    append_number(text, row.weights[i]);
  }
}

/// Its header states the size, so all batches but the last wait in a spool.
class MtxEncoder : public MatrixEncoder {
 public:
  explicit MtxEncoder(OutputFile& file) : file_(file), lines_(file) {}

  void add(const Matrix& rows, const Strings& /*labels*/) override {
    count(rows);
    write_lines(rows, [&](std::string_view text) { lines_.write(text); });
  }

  Strings finish(const Matrix& rows, const Strings& /*labels*/) override {
    count(rows);
    const auto write = [&](std::string_view text) { file_.write(text); };
    write(fmt::format("%%MatrixMarket matrix coordinate real general\n{} {} {}", rows_,
                      rows.columns, values_));
    lines_.replay(write);
    write_lines(rows, write);
    write("\n");
    return {};
  }

 private:
  void count(const Matrix& rows) {
    rows_ += rows.rows();
    values_ += rows.values.size() - std::count(rows.values.begin(), rows.values.end(), 0.0F);
  }

  /// For the rows that were counted last. Each line starts with the end of the one before.
  void write_lines(const Matrix& rows, const std::function<void(std::string_view)>& write) const {
    const std::uint64_t first = rows_ - rows.rows() + 1;
    const auto spell = [&](std::size_t row, std::string& text) {
      append_values(text, rows.row(row), '\n' + std::to_string(first + row) + ' ', ' ');
    };
    spell_rows(rows, spell, write);
  }

  OutputFile& file_;
  Spool lines_;
  std::uint64_t rows_ = 0;
  std::uint64_t values_ = 0;
};

/// The format wants numbers for labels. If any label is no number, they are all numbered from 0 in
/// sorted order, so that two files with the same labels agree. The lines wait until that is known.
class SvmEncoder : public MatrixEncoder {
 public:
  explicit SvmEncoder(OutputFile& file) : file_(file), lines_(file) {}

  void add(const Matrix& rows, const Strings& labels) override {
    // Until then, a label is spelt by its place in the order of appearance.
    std::vector<std::int64_t> places(rows.rows());
    for (std::size_t row = 0; row < places.size(); ++row) {
      const std::string label(labels.empty() ? "0" : labels[row]);
      places[row] = places_.try_emplace(label, std::ssize(places_)).first->second;
    }
    const auto spell = [&](std::size_t row, std::string& text) {
      append_number(text, places[row]);
      append_values(text, rows.row(row), " ", ':');
      text += '\n';
    };
    spell_rows(rows, spell, [&](std::string_view text) { lines_.write(text); });
  }

  Strings finish(const Matrix& rows, const Strings& labels) override {
    add(rows, labels);
    const bool are_numbers = std::all_of(places_.begin(), places_.end(), [](const auto& entry) {
      return parse_number(entry.first).has_value();
    });
    Strings numbered;
    std::vector<std::string> spellings(places_.size());
    for (const auto& [label, place] : places_) {
      spellings[place] = are_numbers ? label : std::to_string(numbered.size());
      if (!are_numbers) numbered.add(label);
    }
    std::string text;
    lines_.replay([&](std::string_view piece) {
      text += piece;
      if (piece.find('\n') != std::string_view::npos) text.erase(0, relabel(text, spellings));
    });
    return numbered;
  }

 private:
  /// Writes the whole lines of `text`, and returns their length.
  std::size_t relabel(std::string_view text, const std::vector<std::string>& spellings) {
    std::size_t start = 0;
    for (std::size_t end = 0; (end = text.find('\n', start)) != text.npos; start = end + 1) {
      const std::size_t values = text.find_first_of(" \n", start);
      const double place = *parse_number(text.substr(start, values - start));
      file_.write(spellings[static_cast<std::size_t>(place)]);
      file_.write(text.substr(values, end + 1 - values));
    }
    return start;
  }

  OutputFile& file_;
  Spool lines_;
  std::map<std::string, std::int64_t> places_;
};

}  // namespace

std::unique_ptr<MatrixEncoder> mtx_encoder(OutputFile& file) {
  return std::make_unique<MtxEncoder>(file);
}

std::unique_ptr<MatrixEncoder> svm_encoder(OutputFile& file) {
  return std::make_unique<SvmEncoder>(file);
}

}  // namespace bowline
