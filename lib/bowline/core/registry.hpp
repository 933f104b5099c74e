#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/chain.hpp"
#include "bowline/core/choice.hpp"
#include "bowline/core/configured.hpp"
#include "bowline/core/manual.hpp"
#include "bowline/core/scorer.hpp"
#include "bowline/core/tokenizer.hpp"
#include "bowline/core/weighting.hpp"

namespace bowline {

/// The three interfaces that a plugin can implement.
enum class Kind : std::uint8_t { tokenizer, weighting, scorer };

/// "tokenizer", "weighting" or "scorer".
std::string_view name_of(Kind kind);

/// How a choice of plugin is spelt.
enum class Spelling : std::uint8_t {
  typed,  ///< By a person: a file option names a file, which is read.
  saved,  ///< As a Configured::definition: a file option holds the contents.
};

/// The plugins that a program knows, and the way from a choice such as "bm25:k1=2" to one of them.
/// Once it is filled, many threads may share it. What it makes may outlive it.
class Registry {
 public:
  /// Returns the text of the file that an option names.
  using FileReader = std::function<std::string(const std::string& path)>;

  explicit Registry(FileReader read_file) : read_file_(std::move(read_file)) {}

  /// Adds a class that has a static `manual()` and, if it has options, a constructor from Options.
  /// Throws Error if a plugin of its kind already has its name.
  template <class Plugin>
  void add() {
    if constexpr (std::derived_from<Plugin, Tokenizer>) {
      add({Kind::tokenizer, Plugin::manual(), &construct<Tokenizer, Plugin>});
    } else if constexpr (std::derived_from<Plugin, Weighting>) {
      add({Kind::weighting, Plugin::manual(), &construct<Weighting, Plugin>});
    } else {
      add({Kind::scorer, Plugin::manual(), &construct<Scorer, Plugin>});
    }
  }

  /// The manual entries of one kind, by name.
  std::vector<Manual> manuals(Kind kind) const;

  // These throw UsageError at a bad name, option or value in a typed choice; and Error at a file
  // that cannot be read, or if a saved choice needs a plugin that is not here.

  /// A chain that names no splitter starts with `words`, then `lowercase` unless it names that.
  Chain tokenizer(std::string_view choice, Spelling spelling = Spelling::typed) const;
  Configured<Weighting> weighting(std::string_view choice,
                                  Spelling spelling = Spelling::typed) const;
  Configured<Scorer> scorer(std::string_view choice, Spelling spelling = Spelling::typed) const;

 private:
  struct Entry {
    Kind kind;
    Manual manual;
    std::shared_ptr<const void> (*construct)(const Options&);
  };

  template <class Interface, class Plugin>
  static std::shared_ptr<const void> construct(const Options& options) {
    if constexpr (std::constructible_from<Plugin, const Options&>) {
      return std::shared_ptr<const Interface>(std::make_shared<Plugin>(options));
    } else {
      return std::shared_ptr<const Interface>(std::make_shared<Plugin>());
    }
  }

  void add(Entry entry);
  const Entry& find(Kind kind, const std::string& name, Spelling spelling) const;
  template <class Interface>
  Configured<Interface> make(const Entry& entry, const Choice& choice, Spelling spelling) const;
  template <class Interface>
  std::vector<Configured<Interface>> make_all(Kind kind, std::string_view choices,
                                              Spelling spelling) const;

  FileReader read_file_;
  std::vector<Entry> entries_;
};

/// A registry with every plugin that comes with Bowline. The plugins library defines this.
Registry builtin_plugins();

}  // namespace bowline
