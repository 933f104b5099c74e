#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/documents.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {

class MatrixEncoder;

/// The standard files for a matrix. Values are 32-bit floats, and sparse formats leave out zeros.
enum class MatrixFormat : std::uint8_t {
  npz,  ///< SciPy's compressed sparse rows, for `scipy.sparse.load_npz`.
  npy,  ///< NumPy's dense array, for `numpy.load`.
  mtx,  ///< Matrix Market coordinates.
  svm,  ///< The lines of LIBSVM and SVMlight: a label, then columns counted from 1.
};

/// The format that has this extension, without its dot, if there is one.
std::optional<MatrixFormat> matrix_format(std::string_view name);

/// Writes a matrix, whole or a batch at a time in flat memory, and beside it the lists that name
/// its rows and columns, one a line: `x.ids.txt` and `x.terms.txt` for `x.npz`; for another format,
/// `x.mtx.ids.txt` and so on. The files appear together or not at all. A stream gets no lists.
///
///     MatrixFile("x.npz", MatrixFormat::npz).commit(matrix, corpus, vocabulary.terms());
class MatrixFile {
 public:
  MatrixFile(const std::string& path, MatrixFormat format);
  MatrixFile(const MatrixFile&) = delete;
  MatrixFile& operator=(const MatrixFile&) = delete;
  ~MatrixFile();

  /// Writes a batch. Rows whose documents have no ids are numbered from 1.
  void add(const Matrix& rows, const Documents& documents);
  /// Writes the last batch, which may be empty or the whole matrix, and puts the files in place.
  /// @param terms The names of the columns, or none if they are the dimensions of word vectors.
  /// @return Their paths.
  std::vector<std::string> commit(const Matrix& rows, const Documents& documents,
                                  const Strings& terms);

 private:
  std::optional<OutputFile> open_list(std::string_view name) const;
  void add_ids(const Strings& ids, std::size_t rows);

  MatrixFormat format_;
  OutputFile file_;
  std::optional<OutputFile> ids_;
  std::optional<OutputFile> terms_;
  std::unique_ptr<MatrixEncoder> encoder_;
  std::uint64_t rows_ = 0;
};

}  // namespace bowline
