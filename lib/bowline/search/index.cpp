#include "bowline/search/index.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "bowline/core/parallel.hpp"

namespace bowline {
namespace {

/// A posting as one number, whose order is that of a list: heaviest first, then by document.
using Packed = std::uint64_t;

/// Maps the bits of a float to a number that falls as the float rises, and back again.
std::uint32_t flip(std::uint32_t bits) { return bits >> 31 != 0 ? bits : bits ^ 0x7FFF'FFFF; }

Packed pack(float weight, DocumentId document) {
  return Packed{flip(std::bit_cast<std::uint32_t>(weight))} << 32 | document;
}

float weight_of(Packed posting) {
  return std::bit_cast<float>(flip(static_cast<std::uint32_t>(posting >> 32)));
}

/// Sorts a list that is in the order of its documents. All but the shortest are sorted a byte of
/// the weight at a time, which is five times as fast as comparing.
void sort_list(std::span<Packed> list, Buffer<Packed>& scratch) {
  if (list.size() < 48) return std::sort(list.begin(), list.end());
  scratch.resize(list.size());
  std::span<Packed> other = scratch;
  for (int shift = 32; shift < 64; shift += 8) {
    std::array<std::uint32_t, 256> places{};
    for (const Packed posting : list) ++places[posting >> shift & 0xFF];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::uint32_t{0});
    for (const Packed posting : list) other[places[posting >> shift & 0xFF]++] = posting;
    std::swap(list, other);
  }
}

Matrix invert(MatrixView documents, std::span<const double> scales) {
  Matrix postings{.columns = documents.rows()};
  Buffer<std::uint64_t>& starts = postings.offsets;
  starts.assign(documents.columns + 1, 0);
  for (const TermId term : documents.terms) ++starts[term];
  std::inclusive_scan(starts.begin(), starts.end(), starts.begin());

  // Filling each list from its end leaves `starts` at the beginnings.
  Buffer<Packed> packed(starts.back());
  for (auto id = static_cast<DocumentId>(documents.rows()); id-- > 0;) {
    const Vector row = documents.row(id);
    for (std::size_t i = 0; i < row.size(); ++i) {
      packed[--starts[row.terms[i]]] = pack(static_cast<float>(scales[id] * row.weights[i]), id);
    }
  }

  postings.terms.resize(packed.size());
  postings.values.resize(packed.size());
  parallel_for(documents.columns, 4096, [&](std::size_t first, std::size_t last) {
    Buffer<Packed> scratch;
    for (std::size_t term = first; term < last; ++term) {
      sort_list(std::span(packed).subspan(starts[term], starts[term + 1] - starts[term]), scratch);
    }
    for (std::size_t i = starts[first]; i < starts[last]; ++i) {
      postings.terms[i] = static_cast<DocumentId>(packed[i]);
      postings.values[i] = weight_of(packed[i]);
    }
  });
  return postings;
}

/// Its blocks of a fixed size let the compiler use vector instructions.
bool all_below(std::span<const DocumentId> ids, std::size_t count) {
  constexpr std::size_t block = 64;
  const auto limit = static_cast<DocumentId>(count);
  std::uint32_t beyond = 0;
  for (; ids.size() >= block; ids = ids.subspan(block)) {
    for (std::size_t i = 0; i < block; ++i) beyond |= static_cast<std::uint32_t>(ids[i] >= limit);
  }
  return beyond == 0 && std::all_of(ids.begin(), ids.end(), [&](auto id) { return id < limit; });
}

}  // namespace

Index::Index(MatrixView documents, const Scorer& scorer)
    : scales_(documents.rows()), offsets_(documents.rows()) {
  bool needs_offsets = scorer.traits().measure == Measure::distance;
  for (std::size_t id = 0; id < documents.rows(); ++id) {
    const DotRanking ranking = scorer.dot_ranking(documents.row(id)).value_or(DotRanking());
    scales_[id] = ranking.scale;
    offsets_[id] = ranking.offset;
    needs_offsets = needs_offsets || ranking.offset != 0;
    longest_ = std::max(longest_, ranking.scale * norm(documents.row(id)));
  }
  if (!needs_offsets) offsets_.clear();
  if (documents.is_dense()) return;

  postings_ = invert(documents, scales_);
  scales_.clear();
  by_offset_.resize(offsets_.size());
  std::iota(by_offset_.begin(), by_offset_.end(), DocumentId{0});
  std::stable_sort(by_offset_.begin(), by_offset_.end(),
                   [&](DocumentId a, DocumentId b) { return offsets_[a] > offsets_[b]; });
}

bool fits(const IndexView& index, MatrixView documents) {
  const std::size_t count = documents.rows();
  if (!index.offsets.empty() && index.offsets.size() != count) return false;
  if (documents.is_dense()) return index.scales.size() == count;

  const MatrixView& postings = index.postings;
  return postings.offsets.size() == documents.columns + 1 &&
         std::is_sorted(postings.offsets.begin(), postings.offsets.end()) &&
         postings.offsets.back() == postings.terms.size() &&
         postings.values.size() == postings.terms.size() && all_below(postings.terms, count) &&
         index.by_offset.size() == index.offsets.size() && all_below(index.by_offset, count);
}

}  // namespace bowline
