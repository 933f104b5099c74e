// Reads any bytes as the value of --tokenizer, --weighting and --scorer.

#include <cstdint>

#include "bowline/core/error.hpp"
#include "bowline/core/registry.hpp"
#include "bowline/core/unicode.hpp"
#include "fuzz.hpp"

namespace {

using namespace bowline;
using fuzz::require;

/// If `make` accepts a choice, its definition must be fit to save, and must make the same again.
template <class Make>
void check(std::string_view choice, Make make) {
  std::string definition;
  try {
    definition = make(choice);
  } catch (const Error&) {
    return;
  }
  require(is_valid_utf8(definition), "a definition is UTF-8");
  require(make(definition) == definition, "a definition makes the same plugin again");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Registry plugins = builtin_plugins();
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  // The saved spelling has the syntax of the typed one, but never opens a file.
  constexpr Spelling saved = Spelling::saved;
  check(text,
        [](std::string_view choice) { return plugins.tokenizer(choice, saved).definition(); });
  check(text, [](std::string_view choice) { return plugins.weighting(choice, saved).definition; });
  check(text, [](std::string_view choice) { return plugins.scorer(choice, saved).definition; });
  return 0;
}
