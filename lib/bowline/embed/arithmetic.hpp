#pragma once

#include <span>

namespace bowline {

// Dense arithmetic on vector instructions. The two vectors of a call have the same size.

/// Adds `factor` times `vector` to `sum`. The result is the same on every processor.
void add_scaled(std::span<float> sum, float factor, std::span<const float> vector);

/// The dot product. Its last bits depend on the processor.
float dot(std::span<const float> a, std::span<const float> b);

}  // namespace bowline
