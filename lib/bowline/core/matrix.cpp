#include "bowline/core/matrix.hpp"

#include <algorithm>
#include <numeric>

#include "bowline/core/engine/sort_rows.hpp"
#include "bowline/core/parallel.hpp"

namespace bowline {

void Matrix::add_row(Vector row) {
  append_to(terms, row.terms);
  append_to(values, row.weights);
  offsets.push_back(terms.size());
}

void Matrix::append(const Matrix& other) {
  for (std::size_t row = 1; row <= other.rows(); ++row) {
    offsets.push_back(terms.size() + other.offsets[row]);
  }
  append_to(terms, other.terms);
  append_to(values, other.values);
}

void Matrix::clear() {
  offsets.assign(1, 0);
  terms.clear();
  values.clear();
}

Matrix dense_matrix(std::size_t columns, Buffer<float> values) {
  Matrix matrix{.columns = columns, .values = std::move(values)};
  matrix.terms.resize(matrix.values.size());
  for (std::size_t start = 0; start < matrix.terms.size(); start += columns) {
    std::iota(&matrix.terms[start], &matrix.terms[start] + columns, TermId{0});
    matrix.offsets.push_back(start + columns);
  }
  return matrix;
}

Matrix select_rows(const Matrix& matrix, std::span<const std::size_t> rows) {
  std::size_t values = 0;
  for (const std::size_t row : rows) values += matrix.row(row).size();
  Matrix selected{.columns = matrix.columns};
  selected.terms.reserve(values);
  selected.values.reserve(values);
  for (const std::size_t row : rows) selected.add_row(matrix.row(row));
  return selected;
}

std::vector<std::size_t> normalize_rows(Matrix& matrix) {
  std::vector<std::size_t> scaled;
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    const double length = norm(matrix.row(row));
    if (length == 0) continue;
    scaled.push_back(row);
    for (std::uint64_t i = matrix.offsets[row]; i < matrix.offsets[row + 1]; ++i) {
      matrix.values[i] = static_cast<float>(matrix.values[i] / length);
    }
  }
  return scaled;
}

void renumber_columns(Matrix& matrix, std::span<const TermId> new_ids, std::size_t columns) {
  const auto is_dropped = [&](TermId term, float /*value*/ = 0) {
    return new_ids[term] == no_term;
  };
  if (std::ranges::any_of(matrix.terms, is_dropped)) drop_entries(matrix, is_dropped);
  parallel_for(matrix.rows(), rows_per_task, [&](std::size_t first, std::size_t last) {
    renumber_and_sort_rows(matrix, first, last, new_ids);
  });
  matrix.columns = columns;
}

}  // namespace bowline
