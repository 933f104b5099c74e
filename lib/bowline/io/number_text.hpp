#pragma once

#include <cstdint>
#include <string>

namespace bowline {

// These add the fewest digits that read back as the same number, whatever the locale.

void append_number(std::string& out, std::int64_t number);
void append_number(std::string& out, float number);
void append_number(std::string& out, double number);

}  // namespace bowline
