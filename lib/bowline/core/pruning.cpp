#include "bowline/core/pruning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bowline/core/error.hpp"
#include "bowline/core/number.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

void keep_commonest(const Tally& tally, std::size_t count, std::vector<TermId>& terms) {
  if (terms.size() <= count) return;
  const auto& frequency = tally.statistics.collection_frequency;
  const auto comes_first = [&](TermId a, TermId b) {
    if (frequency[a] != frequency[b]) return frequency[a] > frequency[b];
    return tally.vocabulary[a] < tally.vocabulary[b];
  };
  std::nth_element(terms.begin(), terms.begin() + static_cast<std::ptrdiff_t>(count), terms.end(),
                   comes_first);
  terms.resize(count);
  std::sort(terms.begin(), terms.end());
}

std::string why_no_terms(const Statistics& corpus, const Pruning& pruning) {
  const auto& frequency = corpus.document_frequency;
  const std::uint64_t highest =
      frequency.empty() ? 0 : *std::max_element(frequency.begin(), frequency.end());
  if (highest == 0) return "these documents have no terms";
  std::vector<std::string> limits;
  if (pruning.min_df) limits.push_back("--min-df " + pruning.min_df->text());
  if (pruning.max_df) limits.push_back("--max-df " + pruning.max_df->text());
  return fmt::format("{} left no terms: the commonest is in {} of {} documents; loosen the limit",
                     fmt::join(limits, " with "), highest, corpus.documents);
}

}  // namespace

DocumentLimit::DocumentLimit(std::string_view text, std::string_view option) {
  std::string_view digits = trim(text);
  is_share_ = digits.ends_with('%');
  if (is_share_) digits = trim(digits.substr(0, digits.size() - 1));
  const auto amount = parse_number(digits);
  const auto refuse = [&](std::string_view advice) {
    throw UsageError(fmt::format("{} cannot be '{}'; {}", option, text, advice));
  };
  if (!amount || *amount < 0)
    refuse("give a number of documents, such as 3, or a share, such as 5%");
  amount_ = *amount;
  if (is_share_ && amount_ > 100) refuse("a share is at most 100%");
  if (!is_share_ && digits.find_first_not_of("0123456789") != std::string_view::npos) {
    // In scikit-learn 1 is one document and 1.0 is all of them, which is easy to mistake.
    if (amount_ == 1) refuse("write 1 for one document, or 100% for all of them");
    if (amount_ < 1) refuse(fmt::format("write a share as {:g}%", 100 * amount_));
    refuse("give a whole number of documents, or a share such as 5%");
  }
}

double DocumentLimit::in_corpus_of(std::uint64_t documents) const {
  if (!is_share_) return amount_;
  // Whole numbers multiply exactly, where 0.07 would not.
  constexpr double parts = 1e6;
  return std::round(amount_ * parts) * static_cast<double>(documents) / (100 * parts);
}

std::string DocumentLimit::text() const {
  return is_share_ ? fmt::format("{}%", amount_) : fmt::format("{:.0f}", amount_);
}

void Pruning::check() const {
  if (max_terms == std::size_t{0}) throw UsageError("--max-terms must be at least 1");
  if (max_df && max_df->in_corpus_of(100) == 0) throw UsageError("--max-df must be above 0");
  if (min_df && max_df && min_df->is_share() == max_df->is_share() &&
      min_df->in_corpus_of(100) > max_df->in_corpus_of(100)) {
    throw UsageError(fmt::format("--min-df {} is above --max-df {}, so no term could stay",
                                 min_df->text(), max_df->text()));
  }
}

std::vector<TermId> terms_to_keep(const Tally& tally, const Pruning& pruning) {
  const Statistics& corpus = tally.statistics;
  const double least = pruning.min_df ? pruning.min_df->in_corpus_of(corpus.documents) : 0;
  const double most = pruning.max_df ? pruning.max_df->in_corpus_of(corpus.documents) : HUGE_VAL;
  if (least > most) {
    throw UsageError(fmt::format("in {} documents, --min-df {} is above --max-df {}",
                                 corpus.documents, pruning.min_df->text(), pruning.max_df->text()));
  }
  std::vector<TermId> kept;
  kept.reserve(corpus.terms());
  for (TermId term = 0; term < corpus.terms(); ++term) {
    const auto frequency = static_cast<double>(corpus.document_frequency[term]);
    if (frequency > 0 && frequency >= least && frequency <= most) kept.push_back(term);
  }
  if (kept.empty()) throw Error(why_no_terms(corpus, pruning));
  if (pruning.max_terms) keep_commonest(tally, *pruning.max_terms, kept);
  return kept;
}

}  // namespace bowline
