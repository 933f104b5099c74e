#include <fmt/format.h>

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/io/container.hpp"
#include "bowline/io/matrix_file.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/report/vector_records.hpp"

namespace bowline::cli {

namespace {

/// The vectors of the inputs, from a saved model or from an encoder that is fitted to them.
class Job {
 public:
  Job(const Arguments& arguments, const Registry& plugins)
      : arguments_(arguments),
        encoder_(arguments.has("model") ? load(arguments, plugins)
                                        : read_encoder(arguments, plugins)) {}

  /// A model gives its vectors to `sink` a batch at a time. Fitting leaves them all in rest().
  void run(const Encoder::Sink& sink) {
    Source source = open_inputs(arguments_);
    if (arguments_.has("model")) {
      note_coverage(encoder_.transform(std::move(source), Side::document, sink));
      rest_.columns = encoder_.columns();
      return;
    }
    rest_ = encoder_.fit_transform(observed(std::move(source), [&](const Documents& batch) {
      documents_.append_without_texts(batch);
    }));
    note_coverage(encoder_.coverage());
  }

  const Matrix& rest() const { return rest_; }
  const Documents& documents() const { return documents_; }
  /// The names of the columns. Dimensions have none.
  const Strings& terms() const {
    return encoder_.is_dense() ? no_terms_ : encoder_.vectorizer().vocabulary().terms();
  }

 private:
  static Encoder load(const Arguments& arguments, const Registry& plugins) {
    const std::string& path = arguments.text("model");
    Encoder saved = bowline::read_encoder(Container(path), plugins);
    require_same_pipeline(arguments, plugins, saved.pipeline(), path);
    if (!arguments.has("embedding")) return saved;
    if (saved.is_dense()) arguments.forbid({"embedding"}, "with " + path + ", which has its own");
    // A pruned model could not tell the words that it dropped from words that it never met.
    if (saved.pipeline().pruning != Pruning{}) {
      arguments.forbid({"embedding"}, "with the pruned model " + path +
                                          "; save one with 'bowline index --embedding' instead");
    }
    return Encoder(saved.vectorizer(), read_embedding(arguments));
  }

  const Arguments& arguments_;
  Encoder encoder_;
  Matrix rest_;
  Documents documents_;
  Strings no_terms_;
};

void write_matrix(Job& job, const std::string& path, MatrixFormat format) {
  MatrixFile file(path, format);
  std::size_t rows = 0;
  job.run([&](const Documents& batch, const Matrix& vectors) {
    file.add(vectors, batch);
    rows += vectors.rows();
  });
  const std::vector<std::string> files = file.commit(job.rest(), job.documents(), job.terms());
  if (path == "-") return;
  note(fmt::format("Wrote {} by {}: {}", counted(rows + job.rest().rows(), "document"),
                   counted(job.rest().columns, job.terms().empty() ? "dimension" : "term"),
                   fmt::join(files, ", ")));
}

void write_records(Job& job, const Arguments& arguments) {
  Output output(arguments);
  std::optional<VectorRecords> records;
  const auto add = [&](const Documents& batch, const Matrix& vectors) {
    // Only now is the vocabulary sure to be known.
    if (!records) {
      records.emplace(output.file(), output.record_format(), job.terms(), arguments.has("wide"));
    }
    records->add(vectors, batch);
  };
  job.run(add);
  add(job.documents(), job.rest());
  records->finish();
  output.commit();
  if (records->is_abridged())
    note("For all of it, add --format jsonl, or -o and a file such as x.npz.");
}

void run(const Arguments& arguments, const Registry& plugins) {
  const std::string format = read_format(arguments);
  if (format != "csv" && format != "tsv") arguments.forbid({"wide"}, "except with csv or tsv");
  Job job(arguments, plugins);
  if (const std::optional<MatrixFormat> matrix = matrix_format(format)) {
    write_matrix(job, read_output_path(arguments), *matrix);
  } else {
    write_records(job, arguments);
  }
}

}  // namespace

Command vectorize_command() {
  OptionGroup pipeline = pipeline_options().without({"scorer"});
  pipeline.options.push_back({.name = "model",
                              .value = "FILE",
                              .help = "Apply a model that 'bowline fit' saved, and fit nothing"});
  OptionGroup output = output_options({"npz", "npy", "mtx", "svm"});
  output.options.push_back(
      {.name = "wide",
       .help = "In csv or tsv, a column for each term, not a line for each weight"});
  return {.name = "vectorize",
          .summary = "Turn each document into a vector",
          .usage = "INPUT... [options]",
          .description =
              "The result is a matrix with a row for each document and a column for each "
              "term. With --model, memory does not grow with the input.",
          .examples = {{"See the bag of words", "bowline vectorize notes.txt --weighting count"},
                       {"Save scikit-learn's TF-IDF matrix, with x.terms.txt and x.ids.txt",
                        "bowline vectorize notes.txt --tokenizer sklearn -o x.npz"},
                       {"Give new text the columns of a saved model",
                        "bowline vectorize new.txt --model m.bowline --format jsonl"},
                       {"Average word vectors",
                        "bowline vectorize notes.txt --embedding v.bin -o x.npy"}},
          .options = {pipeline, embedding_options(), input_options(), output},
          .run = run};
}

}  // namespace bowline::cli
