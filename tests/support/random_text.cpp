#include "support/random_text.hpp"

#include <string>

#include "bowline/core/random.hpp"

namespace bowline::test {

Strings awkward_texts(std::size_t documents, std::uint32_t seed) {
  using namespace std::string_view_literals;
  // clang-format off
  const Strings pieces = {
      " ", " ", " ", " ", " ", " ", " ", " ", "\t", "\u00A0", "\0"sv, ".", "...", ",", "'", "’", ":",
      "`", "-", "_", "=", "#", "the", "The", "not", "was", "tea", "TEA", "running", "mice", "a", "7",
      "2024", "twelveletter", "thirteenchars", "crème", "e\u0301", "\u0338", "İ", "ı", "ß", "ΟΔΟΣ", "Σ",
      "привет", "Достопримечательность", "किताब", "我喜欢绿茶", "がっこう", "ภาษาไทย", "👍🏽", "🇫🇷", "\u200D",
      "\uFE0F", "\u00AD", "averyveryveryveryveryveryveryveryveryveryveryveryveryverylongword"};
  // clang-format on
  Random random(seed);
  Strings texts;
  for (std::size_t document = 0; document < documents; ++document) {
    texts.add("");
    const std::size_t length = random.below(document % 50 == 49 ? 3000 : 40);
    for (std::size_t i = 0; i < length; ++i) {
      const bool invent = random.below(10) == 0;
      texts.extend_last(invent ? "w" + std::to_string(random.below(5000))
                               : std::string(pieces[random.below(pieces.size())]));
    }
  }
  return texts;
}

}  // namespace bowline::test
