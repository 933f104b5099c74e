#pragma once

/// @file
/// All that a plugin includes, whether it is built in or loaded.

#include "bowline/core/error.hpp"
#include "bowline/core/registry.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {

/// Goes up with any change that compiled plugins could notice. The last digit is the layout of
/// `std::string`, which plugin and program must share.
inline constexpr int plugin_abi = 100 + (sizeof(std::string) / sizeof(void*));

}  // namespace bowline

#ifdef BOWLINE_BUILTIN_ENTRY
#define BOWLINE_PLUGIN(Class) \
  void BOWLINE_BUILTIN_ENTRY(bowline::Registry& registry) { registry.add<Class>(); }
#else
/// Ends a plugin's file, outside any namespace, and offers its class to the program.
#define BOWLINE_PLUGIN(Class)                                                                    \
  extern "C" [[gnu::visibility("default")]] int bowline_abi() { return bowline::plugin_abi; }    \
  extern "C" [[gnu::visibility("default")]] void bowline_register(bowline::Registry& registry) { \
    registry.add<Class>();                                                                       \
  }
#endif
