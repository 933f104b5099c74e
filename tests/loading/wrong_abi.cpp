#include <cstdlib>

extern "C" [[gnu::visibility("default")]] int bowline_abi() { return -1; }
extern "C" [[gnu::visibility("default")]] void bowline_register() { std::abort(); }
