#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>

#include "bowline/core/matrix.hpp"
#include "bowline/core/strings.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {

/// The part of MatrixFile that knows one format. Its file must outlive it.
class MatrixEncoder {
 public:
  virtual ~MatrixEncoder() = default;

  /// Takes a batch, with a label for each row or none.
  virtual void add(const Matrix& rows, const Strings& labels) = 0;
  /// Takes the last batch, which need not be copied, and completes the file.
  /// Returns the labels in the order of their numbers, if it had to number them.
  virtual Strings finish(const Matrix& rows, const Strings& labels) = 0;
};

std::unique_ptr<MatrixEncoder> npz_encoder(OutputFile& file);
std::unique_ptr<MatrixEncoder> npy_encoder(OutputFile& file);
std::unique_ptr<MatrixEncoder> mtx_encoder(OutputFile& file);
std::unique_ptr<MatrixEncoder> svm_encoder(OutputFile& file);

/// The size of a row offset in an .npz file. As in SciPy, it is 4 for as long as that is enough.
constexpr std::size_t npz_offset_bytes(std::uint64_t stored_values) {
  return stored_values <= std::numeric_limits<std::int32_t>::max() ? 4 : 8;
}

/// The bytes of 64-bit row offsets, each raised by `base`, as a file of that size holds them.
std::string npz_offsets(std::string_view offsets, std::uint64_t base, std::uint64_t stored_values);

}  // namespace bowline
