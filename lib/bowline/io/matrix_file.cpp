#include "bowline/io/matrix_file.hpp"

#include <array>
#include <filesystem>

#include "bowline/core/parallel.hpp"
#include "bowline/io/matrix_encoder.hpp"

namespace bowline {

namespace {

struct KnownFormat {
  std::string_view name;
  std::unique_ptr<MatrixEncoder> (*make_encoder)(OutputFile&);
};

/// In the order of MatrixFormat.
constexpr std::array<KnownFormat, 4> formats = {
    {{"npz", npz_encoder}, {"npy", npy_encoder}, {"mtx", mtx_encoder}, {"svm", svm_encoder}}};

/// With fewer terms than this, the lists are written before a second thread would have started.
constexpr std::size_t terms_worth_a_thread = 50'000;

constexpr std::size_t piece_bytes = std::size_t{1} << 18;

/// One string a line. Only a line end within a string is escaped, so readers need undo nothing.
void write_list(OutputFile& file, const Strings& strings) {
  const std::string_view all = strings.bytes();
  const bool has_line_ends = all.find('\n') != all.npos || all.find('\r') != all.npos;
  std::string lines;
  for (const std::string_view text : strings) {
    if (has_line_ends) {
      for (const char c : text) lines += c == '\n' ? "\\n" : c == '\r' ? "\\r" : std::string(1, c);
    } else {
      lines += text;
    }
    lines += '\n';
    if (lines.size() >= piece_bytes) {
      file.write(lines);
      lines.clear();
    }
  }
  file.write(lines);
}

}  // namespace

std::optional<MatrixFormat> matrix_format(std::string_view name) {
  for (const KnownFormat& format : formats) {
    if (format.name == name) return static_cast<MatrixFormat>(&format - formats.data());
  }
  return std::nullopt;
}

MatrixFile::MatrixFile(const std::string& path, MatrixFormat format)
    : format_(format),
      file_(path),
      ids_(open_list("ids")),
      terms_(open_list("terms")),
      encoder_(formats[static_cast<std::size_t>(format)].make_encoder(file_)) {}

MatrixFile::~MatrixFile() = default;

std::optional<OutputFile> MatrixFile::open_list(std::string_view name) const {
  if (file_.is_stream()) return std::nullopt;
  // Other formats keep their extension, so that x.mtx does not replace the lists of x.npz.
  std::filesystem::path stem = file_.path();
  if (format_ == MatrixFormat::npz) stem.replace_extension();
  return OutputFile(stem.string() + '.' + std::string(name) + ".txt");
}

void MatrixFile::add_ids(const Strings& ids, std::size_t rows) {
  if (!ids_) return;
  write_list(*ids_, ids);
  for (std::size_t row = ids.size(); row < rows; ++row) {
    ids_->write(std::to_string(rows_ + row + 1) + '\n');
  }
  rows_ += rows;
}

void MatrixFile::add(const Matrix& rows, const Documents& documents) {
  encoder_->add(rows, documents.labels);
  add_ids(documents.ids, rows.rows());
}

std::vector<std::string> MatrixFile::commit(const Matrix& rows, const Documents& documents,
                                            const Strings& terms) {
  Strings labels;
  const std::size_t grain = terms.size() < terms_worth_a_thread ? 2 : 1;
  parallel_for(2, grain, [&](std::size_t first, std::size_t last) {
    if (first == 0) labels = encoder_->finish(rows, documents.labels);
    if (last == 2) {
      add_ids(documents.ids, rows.rows());
      if (terms_) write_list(*terms_, terms);
    }
  });
  std::optional<OutputFile> label_list;
  if (format_ == MatrixFormat::svm) label_list = open_list("labels");
  if (label_list) write_list(*label_list, labels);

  std::vector<OutputFile*> files = {&file_};
  std::vector<std::string> paths = {file_.path()};
  for (std::optional<OutputFile>* list : {&ids_, &terms_, &label_list}) {
    // An empty list is written only in place of an earlier one, which would mislead.
    if (*list && ((*list)->size() > 0 || std::filesystem::exists((*list)->path()))) {
      files.push_back(&**list);
      paths.push_back((*list)->path());
    }
  }
  OutputFile::commit_together(files);
  return paths;
}

}  // namespace bowline
