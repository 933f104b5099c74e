#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

namespace bowline {

/// A term's number: its place in the vocabulary and its column in a matrix.
using TermId = std::uint32_t;
/// Stands for a term that the vocabulary does not have.
inline constexpr TermId no_term = std::numeric_limits<TermId>::max();

/// A view of one vector. A sparse vector lists some terms; a dense one lists them all.
struct Vector {
  std::span<const TermId> terms;  ///< Ascending.
  std::span<const float> weights;

  std::size_t size() const { return terms.size(); }
  /// The weight of a term, which is 0 if it is not listed.
  float operator[](TermId term) const {
    const auto found = std::lower_bound(terms.begin(), terms.end(), term);
    return found != terms.end() && *found == term ? weights[found - terms.begin()] : 0;
  }
};

/// The sum of the squares of the weights.
inline double squared_norm(Vector vector) {
  double sum = 0;
  for (const double weight : vector.weights) sum += weight * weight;
  return sum;
}

/// The vector's Euclidean length.
inline double norm(Vector vector) { return std::sqrt(squared_norm(vector)); }

/// Calls `visit(term, weight in a, weight in b)`, in order, for each term that both list.
template <class Visit>
void for_shared_terms(Vector a, Vector b, Visit visit) {
  for (std::size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    const TermId in_a = a.terms[i];
    const TermId in_b = b.terms[j];
    if (in_a == in_b) visit(in_a, double{a.weights[i]}, double{b.weights[j]});
    i += static_cast<std::size_t>(in_a <= in_b);
    j += static_cast<std::size_t>(in_b <= in_a);
  }
}

/// Calls `visit(term, weight in a, weight in b)`, in order, for each term that either lists.
template <class Visit>
void for_all_terms(Vector a, Vector b, Visit visit) {
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    const TermId in_a = i < a.size() ? a.terms[i] : no_term;
    const TermId in_b = j < b.size() ? b.terms[j] : no_term;
    const double x = in_a <= in_b ? a.weights[i++] : 0;
    const double y = in_b <= in_a ? b.weights[j++] : 0;
    visit(std::min(in_a, in_b), x, y);
  }
}

}  // namespace bowline
