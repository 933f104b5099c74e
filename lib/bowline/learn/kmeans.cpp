#include "bowline/learn/kmeans.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bowline/core/error.hpp"
#include "bowline/core/random.hpp"
#include "bowline/learn/kmeans/partition.hpp"
#include "bowline/learn/kmeans/seeds.hpp"

namespace bowline {
namespace {

constexpr std::size_t most_passes = 100;

// Unless told otherwise, it starts as often as one pass of each start fits in so many products.
constexpr std::size_t products_to_spare = 10'000'000;
constexpr std::size_t most_free_starts = 10;

Partition find_partition(const Matrix& rows, std::size_t clusters, Random& random) {
  Partition partition(rows, seed_clusters(rows, clusters, random));
  for (std::size_t pass = 0; pass < most_passes; ++pass) {
    // The last few moves in a large corpus take many passes and change next to nothing.
    if (partition.improve() <= rows.rows() / 1000) break;
  }
  return partition;
}

/// @param places Where each row of the partition stands among all `rows`.
Clustering describe(const Partition& partition, const std::vector<std::size_t>& places,
                    std::size_t rows) {
  Clustering result{.clusters = std::vector<Cluster>(partition.size()),
                    .of_row = std::vector(rows, no_cluster),
                    .similarity = std::vector<double>(rows)};
  const std::vector<double> similarities = partition.similarities();
  for (std::size_t i = 0; i < places.size(); ++i) {
    Cluster& cluster = result.clusters[partition.clusters()[i]];
    result.similarity[places[i]] = similarities[i];
    if (cluster.rows.empty() || similarities[i] > result.similarity[cluster.typical]) {
      cluster.typical = places[i];
    }
    cluster.rows.push_back(places[i]);
    cluster.cohesion += similarities[i];
    result.cohesion += similarities[i] / static_cast<double>(places.size());
  }
  std::sort(result.clusters.begin(), result.clusters.end(), [](const Cluster& a, const Cluster& b) {
    return a.rows.size() != b.rows.size() ? a.rows.size() > b.rows.size() : a.rows < b.rows;
  });
  for (std::uint32_t number = 0; number < result.clusters.size(); ++number) {
    Cluster& cluster = result.clusters[number];
    cluster.cohesion /= static_cast<double>(cluster.rows.size());
    for (const std::size_t row : cluster.rows) result.of_row[row] = number;
  }
  return result;
}

/// Scales each row to length 1 and drops the zero vectors. Returns where the others were.
std::vector<std::size_t> keep_directions(Matrix& vectors) {
  std::vector<std::size_t> places = normalize_rows(vectors);
  if (places.size() < vectors.rows()) vectors = select_rows(vectors, places);
  return places;
}

}  // namespace

Clustering kmeans(Matrix vectors, const Grouping& grouping) {
  if (grouping.clusters == 0 || grouping.starts == 0U) {
    throw UsageError("k-means needs at least one cluster and one start");
  }
  const std::size_t rows = vectors.rows();
  const std::vector<std::size_t> places = keep_directions(vectors);
  if (places.size() < grouping.clusters) {
    throw Error(fmt::format(
        "{} clusters need as many documents, but only {} have a term with any weight; lower "
        "--clusters",
        grouping.clusters, places.size()));
  }
  if (grouping.clusters * vectors.columns > max_centre_cells) {
    throw Error(fmt::format(
        "{} clusters of {} terms are more than the limit of {} weights; lower --clusters, or keep "
        "fewer terms with --min-df",
        grouping.clusters, vectors.columns, max_centre_cells));
  }
  const std::size_t starts = grouping.starts.value_or(std::clamp<std::size_t>(
      products_to_spare / (vectors.values.size() * grouping.clusters), 1, most_free_starts));
  Random random(grouping.seed);
  Clustering best;
  for (std::size_t start = 0; start < starts; ++start) {
    Clustering found = describe(find_partition(vectors, grouping.clusters, random), places, rows);
    if (start == 0 || found.cohesion > best.cohesion) best = std::move(found);
  }
  return best;
}

}  // namespace bowline
