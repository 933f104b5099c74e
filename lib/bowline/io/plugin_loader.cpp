#include "bowline/io/plugin_loader.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <boost/dll/shared_library.hpp>
#include <filesystem>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

namespace dll = boost::dll;

dll::shared_library open_library(const std::string& path) {
  if (!std::filesystem::is_regular_file(path)) throw Error("there is no such plugin file");
  // An absolute path is never searched for. The registry keeps pointers into the library's code,
  // so it is never unloaded.
  const auto mode = dll::load_mode::rtld_now | static_cast<dll::load_mode::type>(RTLD_NODELETE);
  dll::fs::error_code failure;
  dll::shared_library library(std::filesystem::absolute(path).string(), failure, mode);
  if (failure) {
    const char* reason = dlerror();
    throw Error(
        fmt::format("not a plugin that can be loaded ({}); build one with bowline_add_plugin()",
                    reason != nullptr ? reason : failure.message()));
  }
  return library;
}

}  // namespace

void load_plugin(Registry& registry, const std::string& path) try {
  const dll::shared_library library = open_library(path);
  if (!library.has("bowline_abi") || !library.has("bowline_register")) {
    throw Error("this library is not a Bowline plugin; a plugin's source ends with BOWLINE_PLUGIN");
  }
  if (const int abi = library.get<int()>("bowline_abi")(); abi != plugin_abi) {
    throw Error(fmt::format("the plugin was built for ABI {}, and this Bowline has {}; rebuild it",
                            abi, plugin_abi));
  }
  library.get<void(Registry&)>("bowline_register")(registry);
} catch (const Error& error) {
  throw Error(fmt::format("{}: {}", path, error.what()));
}

}  // namespace bowline
