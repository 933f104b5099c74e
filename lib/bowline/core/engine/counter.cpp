#include "bowline/core/engine/counter.hpp"

#include "bowline/core/engine/sort_terms.hpp"

namespace bowline {

void Counter::count(CountedBatch& batch) {
  batch.counts.clear();
  batch.lengths.clear();
  const EncodedTexts& texts = encoder_.encode(batch.documents.texts);
  usage_.resize(encoder_.terms().size(), Usage{});
  for (std::size_t text = 0; text < texts.size(); ++text) {
    if (text + 1 < texts.size()) {
      for (const TermId term : texts[text + 1]) __builtin_prefetch(&usage_[term]);
    }
    add_row(texts[text], batch.counts);
    batch.lengths.push_back(texts[text].size());
  }
  tokens_ += texts.tokens.size();
  documents_ += batch.documents.size();
}

void Counter::add_row(std::span<const TermId> tokens, Matrix& counts) {
  const std::size_t start = counts.terms.size();
  counts.terms.resize(start + std::min(tokens.size(), usage_.size() + 1));
  TermId* terms = counts.terms.data();
  Usage* usage = usage_.data();
  std::size_t end = start;
  for (const TermId term : tokens) {
    // Always written, and kept only the first time: no branch to mispredict.
    terms[end] = term;
    end += static_cast<std::size_t>(usage[term].in_this_document++ == 0);
  }
  counts.terms.resize(end);
  counts.values.resize(end);
  counts.offsets.push_back(end);
  for (std::size_t i = start; i < end; ++i) {
    Usage& term = usage[terms[i]];
    if (term.total == 0) used_.push_back(terms[i]);
    counts.values[i] = static_cast<float>(term.in_this_document);
    term = {term.total + term.in_this_document, term.documents + 1, 0};
  }
}

Tally Counter::tally(Order order, std::vector<TermId>& new_ids) const {
  const Strings& terms = encoder_.terms();
  std::vector<TermId> used = used_;
  if (order == Order::sorted) sort_terms(terms, used);

  new_ids.assign(usage_.size(), no_term);
  Statistics statistics{.documents = documents_, .tokens = tokens_};
  statistics.document_frequency.resize(used.size());
  statistics.collection_frequency.resize(used.size());
  for (TermId id = 0; id < used.size(); ++id) {
    new_ids[used[id]] = id;
    statistics.document_frequency[id] = usage_[used[id]].documents;
    statistics.collection_frequency[id] = usage_[used[id]].total;
  }
  return {Vocabulary(select_strings(terms, used)), std::move(statistics)};
}

}  // namespace bowline
