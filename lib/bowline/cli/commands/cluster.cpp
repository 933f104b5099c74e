#include <fmt/format.h>

#include <algorithm>

#include "bowline/cli/command.hpp"
#include "bowline/cli/embedding_options.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/phrases.hpp"
#include "bowline/evaluate/confusion.hpp"
#include "bowline/learn/cluster_terms.hpp"
#include "bowline/report/progress.hpp"
#include "bowline/search/snippet.hpp"

namespace bowline::cli {
namespace {

std::string joined(const Strings& terms) { return fmt::to_string(fmt::join(terms, ", ")); }

void write_summary(const Clustering& clustering, const std::vector<Strings>& terms,
                   const Documents& corpus, Output& output) {
  RecordWriter records = output.records(
      {"cluster", "size", {"cohesion", Shown::always, 3}, "terms", "typical id", "text"});
  for (std::size_t number = 0; number < clustering.clusters.size(); ++number) {
    const Cluster& cluster = clustering.clusters[number];
    records.write({number + 1, cluster.rows.size(), cluster.cohesion, joined(terms[number]),
                   corpus.ids[cluster.typical], opening(corpus.texts[cluster.typical], 60)});
  }
  records.finish();
}

void write_members(const Clustering& clustering, const std::vector<Strings>& terms,
                   const Documents& corpus, Output& output) {
  // People count clusters from 1, which leaves 0 for the documents that have none.
  std::vector<std::string> names{""};
  for (const Strings& list : terms) names.push_back(joined(list));
  RecordWriter records = output.records({"id", "cluster", "similarity", "terms", "text"});
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    const std::size_t number =
        clustering.of_row[row] == no_cluster ? 0 : clustering.of_row[row] + 1;
    records.write({corpus.ids[row], number, static_cast<float>(clustering.similarity[row]),
                   names[number], corpus.texts[row]});
  }
  records.finish();
}

void add_notes(const Clustering& clustering, const Grouping& grouping, const Documents& corpus) {
  if (clustering.clusters.size() < grouping.clusters) {
    note(fmt::format("The documents are so alike that they make only {}.",
                     counted(clustering.clusters.size(), "cluster")));
  }
  const std::size_t left_out =
      std::count(clustering.of_row.begin(), clustering.of_row.end(), no_cluster);
  if (left_out > 0) {
    note(fmt::format("Cluster 0 holds {} without a term of any weight.",
                     counted(left_out, "document")));
  }
  if (!corpus.labels.empty()) {
    note(fmt::format(
        "Agreement with the labels, from 0 to 1 (normalized mutual information): {:.3f}",
        normalized_mutual_information(clustering.of_row, NumberedLabels(corpus.labels).of_row)));
  }
}

void run(const Arguments& arguments, const Registry& plugins) {
  Grouping grouping{.clusters = arguments.integer("clusters"), .seed = arguments.seed()};
  if (arguments.has("starts")) grouping.starts = arguments.integer("starts", 1, 1000);
  const std::size_t top = arguments.integer("top");
  Output output(arguments);
  Encoder encoder = read_encoder(arguments, plugins);
  if (const auto& weighting = encoder.pipeline().weighting; weighting->traits().labels > 0) {
    throw UsageError(fmt::format(
        "the weighting '{}' learns from labels, which clusters must not see; choose another",
        weighting.name));
  }
  const Documents corpus = collect(open_inputs(arguments));

  const Matrix vectors = encoder.fit_transform(corpus);
  note_coverage(encoder.coverage());
  const Clustering clustering = kmeans(vectors, grouping);
  // Dense columns have no names, so the terms come from the sparse weights behind them.
  const Vectorizer& sparse = encoder.vectorizer();
  const std::vector<Strings> terms =
      encoder.is_dense()
          ? distinctive_terms(clustering, sparse.transform(corpus), sparse.vocabulary(), top)
          : distinctive_terms(clustering, vectors, sparse.vocabulary(), top);

  add_notes(clustering, grouping, corpus);
  (output.is_table() ? write_summary : write_members)(clustering, terms, corpus, output);
  output.commit();
}

}  // namespace

Command cluster_command() {
  return {
      .name = "cluster",
      .summary = "Sort documents into groups of like ones",
      .usage = "INPUT... --clusters K [options]",
      .description =
          "Runs spherical k-means. The table describes each cluster, the largest first; the other "
          "formats give each document's cluster.",
      .examples =
          {{"See what people write about", "bowline cluster answers.csv --clusters 8"},
           {"Save each document's cluster",
            "bowline cluster answers.csv --clusters 8 --tokenizer stopwords -o groups.csv"}},
      .options = {{"Clustering",
                   {{.name = "clusters", .value = "K", .help = "How many groups to make"},
                    {.name = "starts",
                     .value = "N",
                     .help = "How often to start afresh, keeping the best result; without it, from "
                             "ten times on a small corpus down to once on a large one"},
                    {.name = "top",
                     .value = "N",
                     .help = "How many terms name a cluster",
                     .fallback = "5"}}},
                  pipeline_options().without({"scorer", "order"}),
                  embedding_options(),
                  input_options(),
                  output_options()},
      .run = run};
}

}  // namespace bowline::cli
