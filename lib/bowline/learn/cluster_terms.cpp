#include "bowline/learn/cluster_terms.hpp"

#include "bowline/core/keywords.hpp"

namespace bowline {

std::vector<Strings> distinctive_terms(const Clustering& clustering, Matrix weights,
                                       const Vocabulary& vocabulary, std::size_t count) {
  normalize_rows(weights);
  std::vector<std::vector<std::size_t>> groups;
  groups.reserve(clustering.clusters.size());
  for (const Cluster& cluster : clustering.clusters) groups.push_back(cluster.rows);
  const Matrix profiles = profile_groups(weights.view(), groups);

  std::vector<Strings> names(groups.size());
  for (std::size_t cluster = 0; cluster < names.size(); ++cluster) {
    for (const Keyword& keyword : keywords(profiles.row(cluster), count)) {
      names[cluster].add(vocabulary[keyword.term]);
    }
  }
  return names;
}

}  // namespace bowline
