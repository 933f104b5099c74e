// Writing gcide's TF-IDF matrix in each format, to /dev/null so that no disk is timed.

#include "bowline/io/matrix_file.hpp"
#include "bowline/report/vector_records.hpp"
#include "support.hpp"

namespace bowline::bench {
namespace {

struct Result {
  Vectorizer model = vectorizer("sklearn", "tfidf");
  Matrix matrix = model.fit_transform(corpus("gcide"));
  Documents documents;

  Result() {
    for (std::size_t row = 1; row <= matrix.rows(); ++row) documents.ids.add(std::to_string(row));
  }
};

const Result& gcide() {
  static const Result result;
  return result;
}

void write_matrix(benchmark::State& state, MatrixFormat format) {
  const auto& [model, matrix, documents] = gcide();
  while (state.KeepRunning()) {
    MatrixFile("/dev/null", format).commit(matrix, documents, model.vocabulary().terms());
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(matrix.values));
}

void write_records(benchmark::State& state, Format format) {
  const auto& [model, matrix, documents] = gcide();
  OutputFile file("/dev/null");
  while (state.KeepRunning()) {
    VectorRecords records(file, format, model.vocabulary().terms());
    records.add(matrix, documents);
    records.finish();
  }
  state.SetBytesProcessed(static_cast<std::int64_t>(file.size()));
  state.SetItemsProcessed(state.iterations() * std::ssize(matrix.values));
}

}  // namespace

void add_benchmarks() {
  for (const std::string name : {"npz", "mtx", "svm"}) {
    add("write/" + name, [=](auto& state) { write_matrix(state, *matrix_format(name)); });
  }
  add("write/tsv", [](auto& state) { write_records(state, Format::tsv); });
  add("write/csv", [](auto& state) { write_records(state, Format::csv); });
  add("write/jsonl", [](auto& state) { write_records(state, Format::jsonl); });
}

}  // namespace bowline::bench
