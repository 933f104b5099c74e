#include "bowline/io/number_text.hpp"

#include <fmt/compile.h>

#include <array>
#include <charconv>
#include <cmath>

namespace bowline {

namespace {

template <class Number>
void append_shortest(std::string& out, Number number) {
  std::array<char, 32> digits;
  const char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
  out.append(digits.data(), end - digits.data());
}

}  // namespace

void append_number(std::string& out, std::int64_t number) { append_shortest(out, number); }

void append_number(std::string& out, float number) { append_shortest(out, number); }

void append_number(std::string& out, double number) { append_shortest(out, number); }

}  // namespace bowline
