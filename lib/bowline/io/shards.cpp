#include "bowline/io/shards.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "bowline/io/model_file.hpp"

namespace bowline {

namespace {

/// So many tallies are held before they are merged into one.
constexpr std::size_t parts_at_once = 8;

Vectorizer load_shard(const std::string& path, const Registry& plugins) {
  const Container file(path);
  file.require(Saved::model);
  Vectorizer shard = read_vectorizer(file, plugins);
  if (shard.pipeline().pruning != Pruning{}) {
    throw Error(fmt::format(
        "{} was pruned, so its counts are incomplete; fit it again without --min-df, --max-df and "
        "--max-terms, and give those when you merge",
        path));
  }
  if (shard.statistics().documents == 0) {
    throw Error(
        fmt::format("{} came from scikit-learn and has no counts to merge; fit its documents with "
                    "'bowline fit'",
                    path));
  }
  return shard;
}

void require_same_options(const Pipeline& shard, const std::string& path, const Pipeline& first,
                          const std::string& first_path) {
  const auto refuse = [&](std::string_view option, std::string_view its, std::string_view theirs) {
    throw Error(fmt::format(
        "{} was fitted with {} {}, but {} with {}; fit all shards with the same options", path,
        option, its, first_path, its == theirs ? "other contents in its file" : theirs));
  };
  if (shard.tokenizer.definition() != first.tokenizer.definition()) {
    refuse("--tokenizer", shard.tokenizer.label(), first.tokenizer.label());
  }
  if (shard.weighting.definition != first.weighting.definition) {
    refuse("--weighting", shard.weighting.label, first.weighting.label);
  }
  if (shard.order != first.order) refuse("--order", name_of(shard.order), name_of(first.order));
}

}  // namespace

Vectorizer merge_models(const std::vector<std::string>& paths, const Registry& plugins,
                        const Pruning& pruning) {
  std::optional<Pipeline> pipeline;
  std::vector<Tally> parts;
  for (const std::string& path : paths) {
    const Vectorizer shard = load_shard(path, plugins);
    if (!pipeline) pipeline = shard.pipeline();
    require_same_options(shard.pipeline(), path, *pipeline, paths[0]);
    if (parts.size() == parts_at_once) {
      Tally merged = merge(parts, pipeline->order);
      parts.clear();
      parts.push_back(std::move(merged));
    }
    parts.push_back(shard.tally());
  }
  if (!pipeline) throw UsageError("there are no models to merge");
  pipeline->pruning = pruning;
  Vectorizer whole(*pipeline);
  whole.fit(merge(parts, pipeline->order));
  return whole;
}

}  // namespace bowline
