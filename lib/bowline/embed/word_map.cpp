#include "bowline/embed/word_map.hpp"

#include <algorithm>

#include "bowline/embed/arithmetic.hpp"

namespace bowline {
namespace {

using Points = std::vector<std::vector<float>>;

double spread_of(const Points& points) {
  double sum = 0;
  for (const auto& point : points) sum += dot(point, point);
  return sum;
}

/// By power iteration: each round pulls the direction towards the points that lie along it.
std::vector<float> widest_direction(const Points& points) {
  std::vector<float> direction =
      *std::max_element(points.begin(), points.end(),
                        [](const auto& a, const auto& b) { return dot(a, a) < dot(b, b); });
  for (int round = 0; round < 200; ++round) {
    std::vector<float> pull(direction.size());
    for (const auto& point : points) add_scaled(pull, dot(point, direction), point);
    std::fill(direction.begin(), direction.end(), 0.0F);
    add_direction(direction, 1, pull);
  }
  return direction;
}

}  // namespace

WordMap map_words(const WordVectors& vectors, std::span<const TermId> words) {
  if (words.empty()) return {};
  Points points(words.size(), std::vector<float>(vectors.dimensions()));
  std::vector<float> centre(vectors.dimensions());
  for (std::size_t i = 0; i < words.size(); ++i) {
    add_direction(points[i], 1, vectors[words[i]]);
    add_scaled(centre, 1 / static_cast<float>(words.size()), points[i]);
  }
  for (auto& point : points) add_scaled(point, -1, centre);
  const double spread = spread_of(points);

  WordMap map{.places = std::vector<std::array<double, 2>>(words.size())};
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const std::vector<float> direction = widest_direction(points);
    for (std::size_t i = 0; i < words.size(); ++i) {
      const float along = dot(points[i], direction);
      map.places[i][axis] = along;
      add_scaled(points[i], -along, direction);
    }
  }
  map.share_shown = spread == 0 ? 1 : 1 - spread_of(points) / spread;
  return map;
}

}  // namespace bowline
