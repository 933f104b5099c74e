#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "bowline/core/vector.hpp"

namespace bowline {

/// One term's part of a score. The shares of a score add up to it.
struct Share {
  TermId term = 0;
  double value = 0;
};

/// A sum over terms that keeps its parts if someone has asked for an explanation.
class Sum {
 public:
  /// @param shares An empty list to keep the parts in, or null.
  explicit Sum(std::vector<Share>* shares = nullptr) : shares_(shares) {}

  void add(TermId term, double value) {
    total_ += value;
    if (shares_ != nullptr) shares_->push_back({term, value});
  }
  double total() const { return total_; }
  /// Divides the sum and each of its parts, and returns the new total. Dividing by 0 gives 0.
  double divide_by(double divisor) {
    const auto divide = [&](double& value) { value = divisor == 0 ? 0 : value / divisor; };
    if (shares_ != nullptr) {
      for (Share& share : *shares_) divide(share.value);
    }
    divide(total_);
    return total_;
  }

 private:
  double total_ = 0;
  std::vector<Share>* shares_;
};

/// Which way a score points.
enum class Measure : std::uint8_t {
  similarity,  ///< Higher is better, and a hit shares a term with the query.
  distance,    ///< Lower is better, and every document competes.
};

/// For any one query, a higher `scale * dot(query, document) + offset` means a better score.
struct DotRanking {
  double scale = 1;  ///< Never negative.
  double offset = 0;
};

/// Compares two vectors, sparse or dense. It is immutable, and many threads may share it.
class Scorer {
 public:
  /// What the engine needs to know about a scorer.
  struct Traits {
    Measure measure = Measure::similarity;
    bool accepts_negative_weights = true;  ///< If not, a search refuses vectors that have any.
  };

  virtual ~Scorer() = default;

  virtual Traits traits() const { return {}; }
  /// The definition of the score, which is always finite. Add it up in `sum`, which starts empty,
  /// and the score explains itself.
  virtual double score(Vector query, Vector document, Sum sum) const = 0;
  /// A promise, for every document or for none, that lets an inverted index stand in for a scan.
  virtual std::optional<DotRanking> dot_ranking(Vector /*document*/) const { return std::nullopt; }
};

}  // namespace bowline
