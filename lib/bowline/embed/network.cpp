#include "bowline/embed/network.hpp"

#include <algorithm>
#include <array>

#include "bowline/core/parallel.hpp"
#include "bowline/core/simd.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bowline/embed/network.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

// A window's context words share their wrong answers, so its step is three small matrix products.
// Six answers by two context words is the most that sixteen vector registers can hold. The loops
// over answers are unrolled so that their arrays become those registers.

HWY_BEFORE_NAMESPACE();
namespace bowline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t answers_at_once = 6;
constexpr std::size_t inputs_at_once = 16;
constexpr std::size_t line = 16;  // The floats in a cache line.

using Tag = hn::CappedTag<float, 8>;
using Floats = hn::Vec<Tag>;
constexpr Tag d;
constexpr std::size_t lanes = hn::MaxLanes(d);

/// One number an answer, padded to whole vectors.
struct alignas(32) PerAnswer : std::array<float, 8> {};

/// One vector an answer.
struct Registers {
  Floats of[answers_at_once];
};

/// Output vectors, with how strongly each should be believed and how fast to learn that.
struct Answers {
  std::array<float*, answers_at_once> rows;
  PerAnswer truth;
  PerAnswer rate;
};

/// The rows that a later window needs. Most are not in the cache, so it is fetched in good time.
using Upcoming = std::array<const float*, answers_at_once + 1>;

/// Fetches one cache line of some rows. A step spreads these out, so that they need not queue.
HWY_INLINE void prefetch(std::span<const float* const> rows, std::size_t column) {
#pragma GCC unroll 8
  for (const float* row : rows) __builtin_prefetch(row + column, 1);
}

/// Adds up the lanes of each register.
HWY_INLINE void total(const Registers& sums, PerAnswer& totals) {
#if HWY_TARGET == HWY_AVX2
  // Transposes while it adds, in a third of the instructions.
  const hn::Repartition<double, Tag> pairs;
  const auto zip = [](auto tag, auto a, auto b) HWY_ATTR {
    return hn::Add(hn::BitCast(d, hn::InterleaveLower(tag, a, b)),
                   hn::BitCast(d, hn::InterleaveUpper(tag, a, b)));
  };
  const auto ab = hn::BitCast(pairs, zip(d, sums.of[0], sums.of[1]));
  const auto cd = hn::BitCast(pairs, zip(d, sums.of[2], sums.of[3]));
  const auto ef = hn::BitCast(pairs, zip(d, sums.of[4], sums.of[5]));
  const Floats abcd = zip(pairs, ab, cd);
  const Floats efef = zip(pairs, ef, ef);
  hn::Store(hn::Add(hn::ConcatLowerLower(d, efef, abcd), hn::ConcatUpperUpper(d, efef, abcd)), d,
            totals.data());
#else
  totals = {};
  for (std::size_t k = 0; k < answers_at_once; ++k) {
    totals[k] = hn::GetLane(hn::SumOfLanes(d, sums.of[k]));
  }
#endif
}

/// σ(x) = (1 + tanh(x/2)) / 2 within 0.0001, by a Padé approximant of tanh, which reaches 1
/// at 4.97.
HWY_INLINE Floats sigmoid(Floats x) {
  const auto n = [](float number) HWY_ATTR { return hn::Set(d, number); };
  const Floats t = hn::Min(hn::Max(hn::Mul(x, n(0.5F)), n(-4.97F)), n(4.97F));
  const Floats s = hn::Mul(t, t);
  const Floats above = hn::MulAdd(hn::MulAdd(hn::Add(s, n(378)), s, n(17325)), s, n(135135));
  const Floats below =
      hn::MulAdd(hn::MulAdd(hn::MulAdd(s, n(28), n(3150)), s, n(62370)), s, n(135135));
  return hn::MulAdd(hn::Mul(t, n(0.5F)), hn::Div(above, below), n(0.5F));
}

/// From the lanes of the dot products to rate × (truth − belief).
HWY_INLINE void find_errors(const Registers& dots, const Answers& answers, PerAnswer& errors) {
  total(dots, errors);
  for (std::size_t k = 0; k < answers_at_once; k += lanes) {
    const Floats miss = hn::Sub(hn::Load(d, &answers.truth[k]), sigmoid(hn::Load(d, &errors[k])));
    hn::Store(hn::Mul(miss, hn::Load(d, &answers.rate[k])), d, &errors[k]);
  }
}

HWY_INLINE Registers zeros() {
  const Floats zero = hn::Zero(d);
  return {{zero, zero, zero, zero, zero, zero}};
}

HWY_INLINE void add_to(float* place, Floats change) {
  hn::Store(hn::Add(hn::Load(d, place), change), d, place);
}

/// One skip-gram step for at most inputs_at_once context words.
HWY_INLINE void skipgram_step(std::span<float* const> inputs, const Answers& answers,
                              const Upcoming& upcoming, std::size_t width) {
  std::array<PerAnswer, inputs_at_once> errors;
  for (std::size_t i = 0; i < inputs.size(); i += 2) {
    const float* first = inputs[i];
    const float* second = inputs[std::min(i + 1, inputs.size() - 1)];
    Registers first_dots = zeros();
    Registers second_dots = zeros();
    for (std::size_t column = 0; column < width; column += lanes) {
      const Floats x = hn::Load(d, first + column);
      const Floats y = hn::Load(d, second + column);
#pragma GCC unroll 8
      for (std::size_t k = 0; k < answers_at_once; ++k) {
        const Floats output = hn::Load(d, answers.rows[k] + column);
        first_dots.of[k] = hn::MulAdd(x, output, first_dots.of[k]);
        second_dots.of[k] = hn::MulAdd(y, output, second_dots.of[k]);
      }
    }
    find_errors(first_dots, answers, errors[i]);
    find_errors(second_dots, answers, errors[i + 1]);
  }

  for (std::size_t column = 0; column < width; column += lanes) {
    if (column % line == 0) prefetch(upcoming, column);
    Registers outputs;
    Registers changes = zeros();
#pragma GCC unroll 8
    for (std::size_t k = 0; k < answers_at_once; ++k) {
      outputs.of[k] = hn::Load(d, answers.rows[k] + column);
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Floats before = hn::Load(d, inputs[i] + column);
      Floats after = before;
#pragma GCC unroll 8
      for (std::size_t k = 0; k < answers_at_once; ++k) {
        const Floats error = hn::Set(d, errors[i][k]);
        after = hn::MulAdd(error, outputs.of[k], after);
        changes.of[k] = hn::MulAdd(error, before, changes.of[k]);
      }
      hn::Store(after, d, inputs[i] + column);
    }
#pragma GCC unroll 8
    for (std::size_t k = 0; k < answers_at_once; ++k) {
      add_to(answers.rows[k] + column, changes.of[k]);
    }
  }
}

/// One CBOW step, a cache line at a time. `mean` is room for one row.
HWY_INLINE void cbow_step(std::span<float* const> inputs, const Answers& answers,
                          const Upcoming& upcoming, std::size_t stride, float* mean) {
  constexpr std::size_t parts = line / lanes;
  const Floats share = hn::Set(d, 1 / static_cast<float>(inputs.size()));
  const std::array<float*, answers_at_once> rows = answers.rows;
  Registers dots = zeros();
  for (std::size_t column = 0; column < stride; column += line) {
    prefetch(std::span(upcoming).first(3), column);
    Floats sums[parts];
#pragma GCC unroll 4
    for (Floats& sum : sums) sum = hn::Zero(d);
    for (const float* input : inputs) {
#pragma GCC unroll 4
      for (std::size_t part = 0; part < parts; ++part) {
        sums[part] = hn::Add(sums[part], hn::Load(d, input + column + part * lanes));
      }
    }
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part) {
      const std::size_t at = column + part * lanes;
      const Floats x = hn::Mul(sums[part], share);
      hn::Store(x, d, mean + at);
#pragma GCC unroll 8
      for (std::size_t k = 0; k < answers_at_once; ++k) {
        dots.of[k] = hn::MulAdd(x, hn::Load(d, rows[k] + at), dots.of[k]);
      }
    }
  }
  PerAnswer errors;
  find_errors(dots, answers, errors);

  for (std::size_t column = 0; column < stride; column += line) {
    prefetch(std::span(upcoming).subspan(3), column);
    Floats changes[parts];
#pragma GCC unroll 4
    for (std::size_t part = 0; part < parts; ++part) {
      const std::size_t at = column + part * lanes;
      const Floats x = hn::Load(d, mean + at);
      changes[part] = hn::Zero(d);
#pragma GCC unroll 8
      for (std::size_t k = 0; k < answers_at_once; ++k) {
        const Floats error = hn::Set(d, errors[k]);
        const Floats output = hn::Load(d, rows[k] + at);
        changes[part] = hn::MulAdd(error, output, changes[part]);
        hn::Store(hn::MulAdd(error, x, output), d, rows[k] + at);
      }
    }
    for (float* input : inputs) {
#pragma GCC unroll 4
      for (std::size_t part = 0; part < parts; ++part) {
        add_to(input + column + part * lanes, changes[part]);
      }
    }
  }
}

/// Finds the rows that each window needs.
struct Rows {
  RowCache& inputs;
  RowCache& outputs;
  const Examples& examples;
  std::size_t negative = examples.noise.size() / examples.windows.size();

  /// Answer 0 is the centre, and the noise follows. Beyond that, the centre stands in.
  TermId answer(std::size_t window, std::size_t number) const {
    return number == 0 || number > negative ? examples.words[examples.windows[window].centre]
                                            : examples.noise[window * negative + number - 1];
  }

  HWY_INLINE Answers answers(std::size_t window, std::size_t first, float rate) const {
    Answers found;
    found.truth = {};
    found.rate = {};
    const TermId centre = answer(window, 0);
#pragma GCC unroll 8
    for (std::size_t k = 0; k < answers_at_once; ++k) {
      const TermId word = answer(window, first + k);
      found.rows[k] = outputs.row(word);
      outputs.note_use(word);
      found.rate[k] = first + k == 0 || word != centre ? rate : 0;
    }
    found.truth[0] = first == 0 ? 1 : 0;
    return found;
  }

  HWY_INLINE Upcoming upcoming(std::size_t window, std::size_t first) const {
    const std::size_t last = examples.windows.size() - 1;
    Upcoming rows;
#pragma GCC unroll 8
    for (std::size_t k = 0; k < answers_at_once; ++k) {
      rows[k] = outputs.row(answer(std::min(window + 2, last), first + k));
    }
    rows.back() = inputs.row(answer(std::min(window + 8, last), 0));
    return rows;
  }
};

void learn_kernel(Architecture architecture, const Examples& examples, float rate, RowCache& inputs,
                  RowCache& outputs, std::size_t dimensions, std::size_t stride) {
  const Rows rows{inputs, outputs, examples};
  const std::size_t width = hwy::RoundUpTo(dimensions, lanes);
  Buffer<float> mean(stride);
  std::vector<float*> room(examples.words.size());
  for (std::size_t window = 0; window < examples.windows.size(); ++window) {
    const auto [first, centre, last] = examples.windows[window];
    const std::span<float*> context(room.data(), last - first - 1);
    for (std::size_t i = 0; i < context.size(); ++i) {
      context[i] = inputs.row(examples.words[first + i + (first + i >= centre ? 1 : 0)]);
    }
    inputs.note_use(examples.words[centre]);
    for (std::size_t answer = 0; answer <= rows.negative; answer += answers_at_once) {
      const Answers answers = rows.answers(window, answer, rate);
      const Upcoming upcoming = rows.upcoming(window, answer);
      if (architecture == Architecture::cbow) {
        cbow_step(context, answers, upcoming, stride, mean.data());
        continue;
      }
      for (std::size_t i = 0; i < context.size(); i += inputs_at_once) {
        const std::size_t count = std::min(inputs_at_once, context.size() - i);
        skipgram_step(context.subspan(i, count), answers, upcoming, width);
      }
    }
  }
}

}  // namespace bowline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace bowline {

Network::Network(std::size_t words, std::size_t dimensions)
    : dimensions_(dimensions),
      stride_(hwy::RoundUpTo(dimensions, HWY_NAMESPACE::line)),
      inputs_(words * stride_),
      outputs_(words * stride_) {
  // On all threads, since the first touch of so much memory is slow.
  parallel_for(inputs_.size(), std::size_t{1} << 20, [&](std::size_t first, std::size_t last) {
    std::fill_n(&inputs_[first], last - first, 0.0F);
    std::fill_n(&outputs_[first], last - first, 0.0F);
  });
}

Learner::Learner(Network& network, std::size_t threads, std::size_t common_words)
    : network_(&network),
      inputs_(network.inputs_, network.stride_, threads, common_words),
      outputs_(network.outputs_, network.stride_, threads) {}

void Learner::learn(Architecture architecture, const Examples& examples, float rate) {
  if (examples.windows.empty()) return;
  const auto kernel = BOWLINE_KERNEL(learn_kernel);
  kernel(architecture, examples, rate, inputs_, outputs_, network_->dimensions_, network_->stride_);
}

}  // namespace bowline
#endif
