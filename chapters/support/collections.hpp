#pragma once

/// @file
/// Documents with right answers, for the chapters that measure.

#include <filesystem>
#include <string_view>
#include <vector>

#include "bowline/core/chain.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/evaluate/judgements.hpp"

namespace bowline::tutorial {

/// Documents, and at least one query whose answers are known.
struct Collection {
  Documents corpus;
  std::vector<JudgedQuery> queries;
};

/// A folder in BEIR's layout: corpus.jsonl, queries.jsonl and qrels/test.tsv.
Collection beir_collection(const std::filesystem::path& folder);

/// The meanings of WordNet's verbs, and some 300 example sentences that each illustrate one.
Collection wordnet_verb_collection();

/// 100 of WordNet's glosses in five categories, and 200 others as queries. A document is relevant
/// to the queries of its own category.
Collection wordnet_topic_collection();

/// The second half of each document, and for some 300 of them the first half as a query.
/// The tokenizer's first stage finds the words. Throws Error if no document has two.
Collection halved(const Documents& documents, const Chain& tokenizer);

/// About a thousand of WordNet's definitions of nouns in two categories, labelled with those.
Documents wordnet_pair(std::string_view first, std::string_view second);

}  // namespace bowline::tutorial
