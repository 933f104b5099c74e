#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "bowline/core/simd.hpp"
#include "bowline/search/nominator.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/search/dense_nominator.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The dot products of four rows with a batch of queries, a row's after the one before's.
/// `queries` has their first dimension side by side, then their second, and so on; the eight sums
/// then stay in registers, and each number that is loaded serves several of them.
void multiply_four(const std::array<const float*, 4>& rows, std::span<const float> queries,
                   float* dots) {
  constexpr std::size_t batch = Nominator::batch;
  const hn::CappedTag<float, batch / 2> tag;
  const std::size_t lanes = hn::Lanes(tag);
  for (std::size_t first = 0; first < batch; first += 2 * lanes) {
    auto a0 = hn::Zero(tag), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
    for (std::size_t i = 0; i < queries.size() / batch; ++i) {
      const auto left = hn::Load(tag, &queries[i * batch + first]);
      const auto right = hn::Load(tag, &queries[i * batch + first + lanes]);
      const auto a = hn::Set(tag, rows[0][i]), b = hn::Set(tag, rows[1][i]);
      const auto c = hn::Set(tag, rows[2][i]), d = hn::Set(tag, rows[3][i]);
      a0 = hn::MulAdd(a, left, a0), a1 = hn::MulAdd(a, right, a1);
      b0 = hn::MulAdd(b, left, b0), b1 = hn::MulAdd(b, right, b1);
      c0 = hn::MulAdd(c, left, c0), c1 = hn::MulAdd(c, right, c1);
      d0 = hn::MulAdd(d, left, d0), d1 = hn::MulAdd(d, right, d1);
    }
    float* const out = dots + first;
    hn::StoreU(a0, tag, out), hn::StoreU(a1, tag, out + lanes);
    hn::StoreU(b0, tag, out + batch), hn::StoreU(b1, tag, out + batch + lanes);
    hn::StoreU(c0, tag, out + 2 * batch), hn::StoreU(c1, tag, out + 2 * batch + lanes);
    hn::StoreU(d0, tag, out + 3 * batch), hn::StoreU(d1, tag, out + 3 * batch + lanes);
  }
}

/// Turns one document's dot products into keys, and says whether any reaches its query's bar.
bool any_reaches(float* dots, float scale, float offset, const float* bars) {
  const hn::CappedTag<float, Nominator::batch> tag;
  auto reaches = hn::FirstN(tag, 0);
  for (std::size_t i = 0; i < Nominator::batch; i += hn::Lanes(tag)) {
    const auto keys =
        hn::MulAdd(hn::LoadU(tag, dots + i), hn::Set(tag, scale), hn::Set(tag, offset));
    hn::StoreU(keys, tag, dots + i);
    reaches = hn::Or(reaches, hn::Ge(keys, hn::LoadU(tag, bars + i)));
  }
  return !hn::AllFalse(tag, reaches);
}

/// Offers every document to the shortlist of each query that it is good enough for.
void offer_all(MatrixView documents, const IndexView& index, std::span<const float> queries,
               std::span<Shortlist, Nominator::batch> shortlists) {
  constexpr std::size_t batch = Nominator::batch;
  std::array<float, batch> bars{};
  for (std::size_t i = 0; i < batch; ++i) bars[i] = shortlists[i].bar();
  std::array<float, 4 * batch> dots{};

  for (std::size_t first = 0; first < documents.rows(); first += 4) {
    const std::size_t count = std::min<std::size_t>(4, documents.rows() - first);
    std::array<const float*, 4> rows{};
    for (std::size_t i = 0; i < 4; ++i) {
      rows[i] = documents.values.data() + (first + std::min(i, count - 1)) * documents.columns;
    }
    multiply_four(rows, queries, dots.data());

    for (std::size_t id = first; id < first + count; ++id) {
      float* const keys = &dots[(id - first) * batch];
      const auto offset = static_cast<float>(index.offsets.empty() ? 0 : index.offsets[id]);
      if (!any_reaches(keys, static_cast<float>(index.scales[id]), offset, bars.data())) continue;
      for (std::size_t i = 0; i < batch; ++i) {
        if (keys[i] < bars[i]) continue;
        const Candidate candidate{static_cast<DocumentId>(id), keys[i]};
        shortlists[i].offer({&candidate, 1});
        bars[i] = shortlists[i].bar();
      }
    }
  }
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {
namespace {

class DenseNominator final : public Nominator {
 public:
  DenseNominator(MatrixView documents, const IndexView& index)
      : documents_(documents), index_(index) {
    for (const double scale : index.scales) {
      largest_scale_ = std::max(largest_scale_, scale);
      if (scale > 0) longest_unscaled_ = std::max(longest_unscaled_, index.longest / scale);
    }
  }

  void nominate(std::span<Request> requests) const override {
    Buffer<float> queries(documents_.columns * batch, 0);
    std::array<Shortlist, batch> shortlists;
    for (Shortlist& unused : shortlists) unused.start({.floor = 2 * max_reach}, {});
    for (std::size_t i = 0; i < requests.size(); ++i) {
      if (!start(requests[i], shortlists[i])) continue;
      const Vector query = requests[i].query;
      for (std::size_t j = 0; j < query.size(); ++j) {
        queries[query.terms[j] * batch + i] = query.weights[j];
      }
    }

    BOWLINE_KERNEL(offer_all)(documents_, index_, queries, shortlists);

    for (std::size_t i = 0; i < requests.size(); ++i) {
      for (const Candidate candidate : shortlists[i].settle()) {
        requests[i].nominees.push_back(candidate.document);
      }
    }
  }

 private:
  /// Returns false if the request needs no dot products, or cannot use them.
  bool start(Request& request, Shortlist& shortlist) const {
    const double length = norm(request.query);
    const double largest = (1 + length) * (1 + longest_unscaled_) * (1 + largest_scale_);
    request.needs_scan = request.query.size() == 0 || !(largest * largest < max_reach);
    if (request.needs_scan) return false;
    if (length == 0 && index_.offsets.empty()) {
      // Every key is exactly 0, and ties go to the first documents.
      request.nominees.resize(std::min(request.goal.top, documents_.rows()));
      std::iota(request.nominees.begin(), request.nominees.end(), DocumentId{0});
      return false;
    }
    // A product that underflows is lost before the scale has made it larger.
    const double reach = length * index_.longest + 1e-30 * largest_scale_;
    const double error = rounding_error(documents_.columns, reach);
    shortlist.start(request.goal, {.error = error + distance_error(request.query)});
    return true;
  }

  MatrixView documents_;
  IndexView index_;
  double largest_scale_ = 0;
  double longest_unscaled_ = 0;
};

}  // namespace

std::unique_ptr<Nominator> dense_nominator(MatrixView documents, const IndexView& index) {
  return std::make_unique<DenseNominator>(documents, index);
}

}  // namespace bowline
#endif
