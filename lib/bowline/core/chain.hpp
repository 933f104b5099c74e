#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/configured.hpp"
#include "bowline/core/tokenizer.hpp"

namespace bowline {

/// A whole tokenizer: a splitter, then any word stages, then any sequence stages.
class Chain {
 public:
  using Stage = Configured<Tokenizer>;

  /// Throws UsageError, which gives the right order, if the stages cannot follow one another.
  explicit Chain(std::vector<Stage> stages);

  /// The tokens of one text, found the plain way. For many texts, TermEncoder is much faster.
  /// Throws Error at invalid UTF-8.
  Tokens tokenize(std::string_view text) const;
  /// The tokens after each stage.
  std::vector<Tokens> explain(std::string_view text) const;

  const std::vector<Stage>& stages() const { return stages_; }
  /// The stages' labels with commas between them, as `--tokenizer` takes them.
  std::string label() const;
  /// The same for their definitions.
  std::string definition() const;

 private:
  std::vector<Stage> stages_;
};

}  // namespace bowline
