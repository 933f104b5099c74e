#pragma once

#include <memory>
#include <string>

namespace bowline {

/// A plugin with its options set, and the words that make it again. Copies share the plugin.
template <class Interface>
struct Configured {
  std::shared_ptr<const Interface> plugin;
  std::string name;        ///< "bm25"
  std::string label;       ///< For people, without the defaults: "bm25:k1=2".
  std::string definition;  ///< For saving: every option, and the contents of any file.

  const Interface* operator->() const { return plugin.get(); }
  const Interface& operator*() const { return *plugin; }
};

}  // namespace bowline
