#include "bowline/core/engine/sort_rows.hpp"

#include <array>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <vector>

#include "bowline/core/simd.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/core/engine/sort_rows.cpp"
#include <hwy/foreach_target.h>  // NOLINT(bugprone-suspicious-include)
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Ranking is quadratic, and beats comparison sorts on rows up to this long.
constexpr std::size_t longest_ranked_row = 64 * HWY_LANES(std::int32_t);

/// Sorts a short row without a branch: an entry's place is the number of terms below its own.
/// Returns false, and does nothing, if the row is too long for that.
bool sort_by_rank(TermId* terms, float* values, std::size_t size) {
  if (size > longest_ranked_row) return false;
  const hn::ScalableTag<std::int32_t> tag;
  const std::size_t lanes = hn::Lanes(tag);
  HWY_ALIGN std::array<std::int32_t, longest_ranked_row> keys;
  HWY_ALIGN std::array<std::int32_t, longest_ranked_row> ranks;
  std::array<float, longest_ranked_row> unsorted;
  std::copy_n(terms, size, keys.begin());
  std::copy_n(values, size, unsorted.begin());

  for (std::size_t start = 0; start < size; start += 4 * lanes) {
    const auto load = [&](std::size_t n)
                          HWY_ATTR { return hn::Load(tag, &keys[start + n * lanes]); };
    const auto a = load(0), b = load(1), c = load(2), d = load(3);
    auto rank_a = hn::Zero(tag), rank_b = rank_a, rank_c = rank_a, rank_d = rank_a;
    for (std::size_t i = 0; i < size; ++i) {
      // A true comparison is -1 in its lane.
      const auto key = hn::Set(tag, keys[i]);
      rank_a = hn::Sub(rank_a, hn::VecFromMask(tag, hn::Lt(key, a)));
      rank_b = hn::Sub(rank_b, hn::VecFromMask(tag, hn::Lt(key, b)));
      rank_c = hn::Sub(rank_c, hn::VecFromMask(tag, hn::Lt(key, c)));
      rank_d = hn::Sub(rank_d, hn::VecFromMask(tag, hn::Lt(key, d)));
    }
    hn::Store(rank_a, tag, &ranks[start]);
    hn::Store(rank_b, tag, &ranks[start + lanes]);
    hn::Store(rank_c, tag, &ranks[start + 2 * lanes]);
    hn::Store(rank_d, tag, &ranks[start + 3 * lanes]);
  }
  for (std::size_t i = 0; i < size; ++i) {
    terms[ranks[i]] = keys[i];
    values[ranks[i]] = unsorted[i];
  }
  return true;
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {
namespace {

void sort_by_comparison(TermId* terms, float* values, std::size_t size) {
  std::vector<std::uint64_t> entries(size);
  for (std::size_t i = 0; i < size; ++i) {
    entries[i] = std::uint64_t{terms[i]} << 32 | std::bit_cast<std::uint32_t>(values[i]);
  }
  boost::sort::pdqsort_branchless(entries.begin(), entries.end());
  for (std::size_t i = 0; i < size; ++i) {
    terms[i] = static_cast<TermId>(entries[i] >> 32);
    values[i] = std::bit_cast<float>(static_cast<std::uint32_t>(entries[i]));
  }
}

}  // namespace

void renumber_and_sort_rows(Matrix& matrix, std::size_t first, std::size_t last,
                            std::span<const TermId> new_ids) {
  const std::span<const std::uint64_t> offsets = matrix.offsets;
  for (TermId& term :
       std::span(matrix.terms).subspan(offsets[first], offsets[last] - offsets[first])) {
    term = new_ids[term];
  }
  const auto sort_by_rank = BOWLINE_KERNEL(sort_by_rank);
  for (std::size_t row = first; row < last; ++row) {
    TermId* terms = matrix.terms.data() + offsets[row];
    float* values = matrix.values.data() + offsets[row];
    const std::size_t size = offsets[row + 1] - offsets[row];
    if (std::is_sorted(terms, terms + size)) continue;
    if (!sort_by_rank(terms, values, size)) sort_by_comparison(terms, values, size);
  }
}

}  // namespace bowline
#endif
