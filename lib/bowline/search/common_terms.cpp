#include "bowline/search/common_terms.hpp"

#include <algorithm>
#include <limits>

#include "bowline/core/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/search/common_terms.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

std::size_t sweep_kernel(std::span<const ColumnShare> shares, std::span<const float> offsets,
                         std::span<float> sums, std::size_t first, std::size_t last, float bar,
                         Candidate* found) {
  const hn::ScalableTag<float> floats;
  const hn::Rebind<std::int32_t, decltype(floats)> integers;
  const hn::Rebind<std::int16_t, decltype(floats)> shorts;
  const std::size_t lanes = hn::Lanes(floats);

  for (const ColumnShare share : shares) {
    const auto step = hn::Set(floats, share.step);
    const auto most = hn::Set(floats, share.most);
    for (std::size_t i = first; i < last; i += lanes) {
      const auto steps = hn::PromoteTo(integers, hn::Load(shorts, share.steps + i));
      const auto weight = hn::Min(hn::Mul(hn::ConvertTo(floats, steps), step), most);
      hn::Store(hn::Add(hn::Load(floats, &sums[i]), weight), floats, &sums[i]);
    }
  }

  std::size_t count = 0;
  for (std::size_t i = first; i < last; i += lanes) {
    auto keys = hn::Load(floats, &sums[i]);
    if (!offsets.empty()) keys = hn::Add(keys, hn::Load(floats, &offsets[i]));
    if (!hn::AllFalse(floats, hn::Ge(keys, hn::Set(floats, bar)))) {
      hn::Store(keys, floats, &sums[i]);
      for (std::size_t id = i; id < i + lanes; ++id) {
        found[count] = {static_cast<DocumentId>(id), sums[id]};
        count += static_cast<std::size_t>(sums[id] >= bar);
      }
    }
    hn::Store(hn::Zero(floats), floats, &sums[i]);
  }
  return count;
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {

CommonTerms::CommonTerms(MatrixView postings)
    : postings_(postings),
      most_documents_of_rare_term_(std::max<std::size_t>(postings.columns / 32, 32)),
      column_size_((postings.columns + column_block - 1) / column_block * column_block) {
  for (TermId term = 0; term < postings.rows(); ++term) {
    if (is_common(postings.row(term).size())) terms_.push_back(term);
  }
  made_ = std::vector<std::once_flag>(terms_.size());
  steps_.resize(terms_.size() * column_size_);
}

WeightColumn CommonTerms::column(TermId term) const {
  constexpr double most_steps = std::numeric_limits<std::int16_t>::max();
  const auto place = std::lower_bound(terms_.begin(), terms_.end(), term) - terms_.begin();
  const std::span steps = std::span(steps_).subspan(place * column_size_, column_size_);
  const Vector list = postings_.row(term);
  const double step = list.weights.front() / most_steps;

  std::call_once(made_[place], [&] {
    std::fill(steps.begin(), steps.end(), 0);
    const double per_weight = step > 0 ? 1 / step : 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
      // A saved index is not checked for the order of its weights, so this assumes none.
      const double nearest = std::min(most_steps, list.weights[i] * per_weight + 0.5);
      steps[list.terms[i]] = static_cast<std::int16_t>(std::max(0.0, nearest));
    }
  });
  return {steps.data(), static_cast<float>(step)};
}

std::size_t sweep(std::span<const ColumnShare> shares, std::span<const float> offsets,
                  std::span<float> sums, std::size_t first, std::size_t last, float bar,
                  Candidate* found) {
  return BOWLINE_KERNEL(sweep_kernel)(shares, offsets, sums, first, last, bar, found);
}

}  // namespace bowline
#endif
