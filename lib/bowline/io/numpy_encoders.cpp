#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "bowline/core/parallel.hpp"
#include "bowline/io/matrix_encoder.hpp"
#include "bowline/io/spool.hpp"

namespace bowline {

namespace {

static_assert(std::endian::native == std::endian::little, "arrays are written as they lie");

/// Filling in the zeros of a sparse matrix may make this many cells, which is a gigabyte.
constexpr std::uint64_t max_filled_cells = std::uint64_t{1} << 28;

/// What comes before the numbers in version 1.0 of NumPy's format.
std::string npy_header(std::string_view type, std::string_view shape) {
  constexpr std::string_view magic("\x93NUMPY\x01\x00", 8);
  constexpr std::size_t alignment = 64;
  std::string fields =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type, shape);
  const std::size_t unpadded = magic.size() + sizeof(std::uint16_t) + fields.size() + 1;
  fields += std::string((alignment - unpadded % alignment) % alignment, ' ') + '\n';
  const std::array<std::uint16_t, 1> length = {static_cast<std::uint16_t>(fields.size())};
  return fmt::format("{}{}{}", magic, raw_bytes(length), fields);
}

/// A zip file of arrays. They are stored as they are: compressing takes longer than vectorizing.
class NpzArchive {
 public:
  explicit NpzArchive(OutputFile& file) : file_(file) {
    if (!zip_) throw std::bad_alloc();
    check(archive_write_set_format_zip(zip_.get()));
    check(archive_write_zip_set_compression_store(zip_.get()));
    check(archive_write_set_bytes_per_block(zip_.get(), 0));
    check(archive_write_open(zip_.get(), this, nullptr, receive, nullptr));
  }

  /// Starts an array, whose `bytes` must follow through write().
  void start(const std::string& name, std::string_view type, std::string_view shape,
             std::uint64_t bytes) {
    const std::string header = npy_header(type, shape);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    if (!entry) throw std::bad_alloc();
    archive_entry_set_pathname(entry.get(), (name + ".npy").c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(header.size() + bytes));
    check(archive_write_header(zip_.get(), entry.get()));
    write(header);
  }

  /// One thread takes the checksum of a piece while another writes the piece before.
  void write(std::string_view bytes) {
    constexpr std::size_t piece_bytes = std::size_t{1} << 18;
    const auto zip_next = [&](std::size_t slot) {
      const std::size_t size = std::min(bytes.size(), piece_bytes);
      if (size == 0) return false;
      check(archive_write_data(zip_.get(), bytes.data(), size));
      bytes.remove_prefix(size);
      std::swap(zipped_, pieces_[slot]);
      zipped_.clear();
      return true;
    };
    run_pipeline({.read = zip_next,
                  .work = [](std::size_t, std::size_t) {},
                  .write = [&](std::size_t slot) { file_.write(pieces_[slot]); }});
  }

  void close() {
    check(archive_write_close(zip_.get()));
    file_.write(zipped_);
  }

 private:
  static la_ssize_t receive(archive* /*zip*/, void* self, const void* bytes, std::size_t size) {
    try {
      static_cast<NpzArchive*>(self)->zipped_.append(static_cast<const char*>(bytes), size);
      return static_cast<la_ssize_t>(size);
    } catch (const std::bad_alloc&) {  // It must not pass through C.
      return ARCHIVE_FATAL;
    }
  }

  void check(la_ssize_t status) const {
    if (status >= 0) return;
    const char* reason = archive_error_string(zip_.get());
    throw Error(
        fmt::format("cannot write {}: {}", file_.path(), reason ? reason : "not enough memory"));
  }

  OutputFile& file_;
  std::string zipped_;
  std::vector<std::string> pieces_{pipeline_slots()};
  std::unique_ptr<archive, decltype(&archive_write_free)> zip_{archive_write_new(),
                                                               archive_write_free};
};

/// The arrays of `scipy.sparse.save_npz`. Each must be whole before the next starts, so all batches
/// but the last wait in spools.
class NpzEncoder : public MatrixEncoder {
 public:
  explicit NpzEncoder(OutputFile& file) : file_(file), values_(file), terms_(file), ends_(file) {}

  void add(const Matrix& rows, const Strings& /*labels*/) override {
    has_zeros(rows) ? spool(without_zeros(rows)) : spool(rows);
  }

  Strings finish(const Matrix& rows, const Strings& /*labels*/) override {
    if (rows.columns > std::numeric_limits<std::int32_t>::max()) {
      throw Error("the matrix has too many columns for an .npz file; try --max-terms");
    }
    has_zeros(rows) ? write_archive(without_zeros(rows)) : write_archive(rows);
    return {};
  }

 private:
  static bool has_zeros(const Matrix& rows) {
    return std::find(rows.values.begin(), rows.values.end(), 0.0F) != rows.values.end();
  }

  static Matrix without_zeros(Matrix rows) {
    drop_entries(rows, [](TermId /*term*/, float value) { return value == 0; });
    return rows;
  }

  void spool(const Matrix& rows) {
    const std::uint64_t before = values_.size() / sizeof(float);
    for (const std::uint64_t end : std::span(rows.offsets).subspan(1)) {
      ends_.write(raw_bytes(std::array{before + end}));
    }
    terms_.write(raw_bytes(rows.terms));
    values_.write(raw_bytes(rows.values));
  }

  void write_archive(const Matrix& last) const {
    const std::uint64_t spooled = values_.size() / sizeof(float);
    const std::uint64_t values = spooled + last.values.size();
    const std::uint64_t rows = ends_.size() / sizeof(std::uint64_t) + last.rows();
    NpzArchive zip(file_);
    const auto write = [&](std::string_view bytes) { zip.write(bytes); };

    zip.start("indices", "<i4", fmt::format("{},", values), values * sizeof(TermId));
    terms_.replay(write);
    write(raw_bytes(last.terms));

    const std::size_t width = npz_offset_bytes(values);
    zip.start("indptr", fmt::format("<i{}", width), fmt::format("{},", rows + 1),
              (rows + 1) * width);
    write(std::string(width, '\0'));
    ends_.replay([&](std::string_view ends) { write(npz_offsets(ends, 0, values)); });
    write(npz_offsets(raw_bytes(last.offsets).substr(sizeof(std::uint64_t)), spooled, values));

    zip.start("format", "|S3", "", 3);
    write("csr");

    const std::array<std::uint64_t, 2> shape = {rows, last.columns};
    zip.start("shape", "<i8", "2,", sizeof shape);
    write(raw_bytes(shape));

    zip.start("data", "<f4", fmt::format("{},", values), values * sizeof(float));
    values_.replay(write);
    write(raw_bytes(last.values));
    zip.close();
  }

  OutputFile& file_;
  Spool values_;
  Spool terms_;
  Spool ends_;
};

class NpyEncoder : public MatrixEncoder {
 public:
  explicit NpyEncoder(OutputFile& file) : file_(file), cells_(file) {}

  void add(const Matrix& rows, const Strings& /*labels*/) override {
    count(rows);
    write_cells(rows, cells_);
  }

  Strings finish(const Matrix& rows, const Strings& /*labels*/) override {
    count(rows);
    file_.write(npy_header("<f4", fmt::format("{}, {}", rows_, rows.columns)));
    cells_.replay([&](std::string_view bytes) { file_.write(bytes); });
    write_cells(rows, file_);
    return {};
  }

 private:
  void count(const Matrix& rows) {
    rows_ += rows.rows();
    if (!rows.view().is_dense() && rows_ * rows.columns > max_filled_cells) {
      throw Error(
          fmt::format("{} would take over a gigabyte, most of it zeros: it has {} columns; "
                      "write an .npz file, or try --max-terms",
                      file_.path(), rows.columns));
    }
  }

  template <class Destination>
  static void write_cells(const Matrix& rows, Destination& destination) {
    if (rows.view().is_dense()) return destination.write(raw_bytes(rows.values));
    std::vector<float> cells;
    for (std::size_t index = 0; index < rows.rows(); ++index) {
      const Vector row = rows.row(index);
      cells.assign(rows.columns, 0);
      for (std::size_t i = 0; i < row.size(); ++i) cells[row.terms[i]] = row.weights[i];
      destination.write(raw_bytes(cells));
    }
  }

  OutputFile& file_;
  Spool cells_;
  std::uint64_t rows_ = 0;
};

}  // namespace

std::string npz_offsets(std::string_view offsets, std::uint64_t base, std::uint64_t stored_values) {
  const std::size_t width = npz_offset_bytes(stored_values);
  const std::size_t count = offsets.size() / sizeof base;
  std::string bytes(count * width, '\0');
  for (std::size_t i = 0; i < count; ++i) {
    std::uint64_t offset = 0;
    std::memcpy(&offset, &offsets[i * sizeof offset], sizeof offset);
    offset += base;
    std::memcpy(&bytes[i * width], &offset, width);
  }
  return bytes;
}

std::unique_ptr<MatrixEncoder> npz_encoder(OutputFile& file) {
  file.refuse_terminal();
  return std::make_unique<NpzEncoder>(file);
}

std::unique_ptr<MatrixEncoder> npy_encoder(OutputFile& file) {
  file.refuse_terminal();
  return std::make_unique<NpyEncoder>(file);
}

}  // namespace bowline
