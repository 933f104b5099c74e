#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "bowline/core/phrases.hpp"
#include "bowline/report/table.hpp"

namespace bowline {

namespace {

constexpr std::size_t abridged_rows = 20;
constexpr std::size_t abridged_columns = 6;

/// The rows of a matrix that are shown, and how.
struct Excerpt {
  MatrixView matrix;
  Strings row_names;
  const Strings& column_names;
  int decimals = 0;

  std::string column_name(std::size_t column) const {
    return column_names.empty() ? std::to_string(column) : std::string(column_names[column]);
  }

  /// The columns from `first` up to `last`.
  Table grid(TermId first, TermId last) const {
    std::vector<Column> columns = {""};
    for (TermId term = first; term < last; ++term) {
      columns.emplace_back(column_name(term), Shown::always, decimals);
    }
    Table table(std::move(columns));
    for (std::size_t row = 0; row < row_names.size(); ++row) {
      std::vector<Cell> cells = {row_names[row]};
      for (TermId term = first; term < last; ++term) {
        // A bare 0 for an absent term lets the others stand out.
        const float weight = matrix.row(row)[term];
        cells.push_back(weight == 0 ? Cell(0) : Cell(weight));
      }
      table.add(cells);
    }
    return table;
  }

  /// The first columns, in as many grids as the screen needs.
  std::string grids(TermId columns, Screen screen) const {
    const auto fits = [&](TermId first, TermId last) {
      const std::string text = grid(first, last).text();
      return screen.width == 0 || display_width(text.substr(0, text.find('\n'))) <= screen.width;
    };
    std::string text;
    for (TermId first = 0, last = 1; first < columns; first = last++) {
      while (last < columns && fits(first, last + 1)) ++last;
      if (first > 0) text += '\n';
      text += grid(first, last).text(screen);
    }
    return text;
  }

  /// Any few columns of a large sparse matrix are all zeros, so this lists what each row does have.
  std::string heaviest_terms(Screen screen) const {
    Table table({"", "terms", {"heaviest", Shown::always, decimals}});
    for (std::size_t row = 0; row < row_names.size(); ++row) {
      const Vector vector = matrix.row(row);
      std::vector<std::size_t> places(vector.size());
      std::iota(places.begin(), places.end(), 0);
      std::stable_sort(places.begin(), places.end(), [&](std::size_t a, std::size_t b) {
        return vector.weights[a] > vector.weights[b];
      });
      places.resize(std::min(places.size(), abridged_columns));
      Strings names;
      std::vector<TermId> terms;
      std::vector<float> weights;
      for (const std::size_t place : places) {
        terms.push_back(names.size());
        names.add(column_name(vector.terms[place]));
        weights.push_back(vector.weights[place]);
      }
      table.add({row_names[row], vector.size(), TermWeights{{terms, weights}, &names}});
    }
    return table.text(screen);
  }
};

}  // namespace

std::string matrix_text(MatrixView matrix, const Strings& row_names, const Strings& column_names,
                        Screen screen, std::size_t more_rows) {
  const std::size_t all_rows = matrix.rows() + more_rows;
  const std::size_t rows =
      std::min(matrix.rows(), all_rows > max_grid_size ? abridged_rows : all_rows);
  const auto values = matrix.values.first(matrix.offsets[rows]);
  const bool is_whole =
      std::all_of(values.begin(), values.end(), [](float x) { return x == std::round(x); });
  Excerpt excerpt{matrix, {}, column_names, is_whole ? 0 : 6};
  for (std::size_t row = 0; row < rows; ++row) {
    excerpt.row_names.add(row_names.empty() ? std::to_string(row + 1) : row_names[row]);
  }

  std::string text;
  std::vector<std::string> shown;
  if (rows < all_rows) shown.push_back("the first " + counted(rows, "row"));
  if (matrix.columns <= max_grid_size) {
    text = excerpt.grids(matrix.columns, screen);
  } else if (column_names.empty() && matrix.is_dense()) {
    text = excerpt.grids(abridged_columns, screen);
    shown.push_back("the first " + counted(abridged_columns, "column"));
  } else {
    text = excerpt.heaviest_terms(screen);
    shown.push_back("at most " + counted(abridged_columns, "term") + " a row");
  }
  if (shown.empty()) return text;
  const std::string remark =
      fmt::format("Abridged from {} and {} to {}.", counted(all_rows, "row"),
                  counted(matrix.columns, "column"), fmt::join(shown, " and "));
  return text + wrapped(remark, screen.width == 0 ? remark.size() : screen.width);
}

}  // namespace bowline
