#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "bowline/core/buffer.hpp"
#include "bowline/core/vector.hpp"

namespace bowline {

/// So many rows are worth a thread's while.
inline constexpr std::size_t rows_per_task = 1024;

/// A Matrix whose arrays belong to someone else, such as a memory-mapped file.
struct MatrixView {
  std::size_t columns = 0;
  std::span<const std::uint64_t> offsets;
  std::span<const TermId> terms;
  std::span<const float> values;

  std::size_t rows() const { return offsets.size() - 1; }
  Vector row(std::size_t index) const {
    const std::size_t size = offsets[index + 1] - offsets[index];
    return {terms.subspan(offsets[index], size), values.subspan(offsets[index], size)};
  }
  /// Whether every cell is stored, as with word vectors. `values` is then a plain row-major array.
  bool is_dense() const { return values.size() == rows() * columns; }
};

/// One row a document and one column a term, in compressed sparse row (CSR) form.
/// A stored value may be 0: the document has the term, and the term weighs nothing.
struct Matrix {
  std::size_t columns = 0;
  Buffer<std::uint64_t> offsets{0};  ///< Row `r` lies from `offsets[r]` up to `offsets[r + 1]`.
  Buffer<TermId> terms;              ///< The column of each value, ascending within a row.
  Buffer<float> values;

  std::size_t rows() const { return offsets.size() - 1; }
  Vector row(std::size_t index) const { return view().row(index); }
  MatrixView view() const { return {columns, offsets, terms, values}; }

  void add_row(Vector row);
  /// Adds the rows of a matrix with the same columns.
  void append(const Matrix& other);
  /// Removes the rows and keeps their memory.
  void clear();

  bool operator==(const Matrix&) const = default;
};

/// A matrix that stores every cell of a row-major array.
Matrix dense_matrix(std::size_t columns, Buffer<float> values);

/// The given rows, in the given order.
Matrix select_rows(const Matrix& matrix, std::span<const std::size_t> rows);

/// Scales each row to length 1. Returns the rows for which that was possible: all but zero vectors.
std::vector<std::size_t> normalize_rows(Matrix& matrix);

/// Removes each stored value for which `is_dropped(term, value)` holds.
template <class Test>
void drop_entries(Matrix& matrix, Test is_dropped) {
  std::size_t kept = 0;
  std::size_t next = 0;
  for (std::uint64_t& end : matrix.offsets) {
    for (; next < end; ++next) {
      matrix.terms[kept] = matrix.terms[next];
      matrix.values[kept] = matrix.values[next];
      kept += static_cast<std::size_t>(!is_dropped(matrix.terms[kept], matrix.values[kept]));
    }
    end = kept;
  }
  matrix.terms.resize(kept);
  matrix.values.resize(kept);
}

/// Gives each column `c` the number `new_ids[c]`, or drops it if that is no_term.
/// No two columns may get the same number. The rows need not be in order before; they are after.
void renumber_columns(Matrix& matrix, std::span<const TermId> new_ids, std::size_t columns);

}  // namespace bowline
