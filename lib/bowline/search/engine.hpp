#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "bowline/core/registry.hpp"
#include "bowline/embed/encoder.hpp"
#include "bowline/io/output_file.hpp"
#include "bowline/search/catalog.hpp"
#include "bowline/search/explanation.hpp"
#include "bowline/search/ranker.hpp"

namespace bowline {

/// A corpus that answers queries. Many threads may share it.
///
///     const Strings texts{"red kite", "blue boat"};
///     const SearchEngine engine(texts, builtin_plugins());
///     for (const Hit& hit : engine.search("kite")) {
///       std::cout << hit.score << ' ' << engine.catalog().texts[hit.document] << '\n';
///     }
///
/// A query with no known word has no hits, whatever the scorer.
class SearchEngine {
 public:
  /// Receives the hits of `batch.texts[query]`: each query in turn, one at a time.
  using Sink = std::function<void(const Documents& batch, std::size_t query, const Hits& hits)>;

  /// Reads a corpus, and ranks its lower-cased words by BM25.
  SearchEngine(Source corpus, const Registry& plugins);
  /// Reads a corpus and fits the encoder to it.
  SearchEngine(Source corpus, Encoder encoder, Configured<Scorer> scorer);

  /// Maps a saved index into memory. Throws Error if it is damaged or needs a missing plugin.
  static SearchEngine load(const std::string& path, const Registry& plugins);
  /// Saves all that a search needs, the text included. The same corpus gives the same bytes.
  void save(const std::string& path) const;
  /// The same to a file that remains to be committed.
  void save(OutputFile& file) const;

  Hits search(std::string_view query, const Cutoff& cutoff = {}) const;
  /// Answers many queries on all threads, in flat memory.
  void search(Source queries, const Cutoff& cutoff, const Sink& sink) const;
  HitExplanation explain(std::string_view query, DocumentId document) const;

  const Catalog& catalog() const { return catalog_; }
  const Encoder& encoder() const { return encoder_; }
  const Ranker& ranker() const { return ranker_; }

 private:
  static SearchEngine build(Source corpus, Encoder encoder, Configured<Scorer> scorer);
  SearchEngine(std::shared_ptr<const void> owner, Catalog catalog, Encoder encoder, Ranker ranker);

  std::shared_ptr<const void> owner_;  // Of the arrays that the catalog and the ranker view.
  Catalog catalog_;
  Encoder encoder_;
  Ranker ranker_;
};

}  // namespace bowline
