#include "bowline/embed/word_vectors.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "bowline/core/error.hpp"

namespace bowline {

WordVectors::WordVectors(Vocabulary words, Buffer<float> values)
    : WordVectors(std::move(words), std::make_shared<const Buffer<float>>(std::move(values))) {}

WordVectors::WordVectors(Vocabulary words, const std::shared_ptr<const Buffer<float>>& values)
    : WordVectors(std::move(words), *values, values) {}

WordVectors::WordVectors(Vocabulary words, std::span<const float> values,
                         std::shared_ptr<const void> owner)
    : words_(std::move(words)),
      values_(values),
      owner_(std::move(owner)),
      dimensions_(size() == 0 ? 0 : values.size() / size()) {
  if (dimensions_ == 0 || dimensions_ > max_dimensions || size() * dimensions_ != values.size()) {
    throw Error(fmt::format("{} numbers do not give each of {} words a vector of 1 to {} numbers",
                            values.size(), size(), max_dimensions));
  }
}

TermId WordVectors::find(std::string_view word) const {
  const TermId found = words_.find(word);
  if (found != no_term || word.find(' ') == std::string_view::npos) return found;
  std::string joined(word);
  std::replace(joined.begin(), joined.end(), ' ', '_');
  return words_.find(joined);
}

}  // namespace bowline
