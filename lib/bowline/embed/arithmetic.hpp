#pragma once

#include <span>

namespace bowline {

// Dense arithmetic on vector instructions. The two vectors of a call have the same size.

/// Adds `factor` times `vector` to `sum`. The result is the same on every processor.
void add_scaled(std::span<float> sum, float factor, std::span<const float> vector);

/// The same for `vector` scaled to length 1. A zero vector adds nothing.
void add_direction(std::span<float> sum, float factor, std::span<const float> vector);

/// The dot product. Its last bits depend on the processor.
float dot(std::span<const float> a, std::span<const float> b);

/// The cosine of the angle between two vectors, or 0 if either is the zero vector.
double cosine(std::span<const float> a, std::span<const float> b);

/// Whether every number is from `-limit` to `limit`, which NaN is not.
bool all_within(std::span<const float> numbers, float limit);

}  // namespace bowline
