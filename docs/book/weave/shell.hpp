#pragma once

#include <filesystem>
#include <string>

namespace bowline::book {

/// Runs the commands that a page shows, in a folder that looks like the top of the source tree.
class Shell {
 public:
  /// Empties the folder and furnishes it.
  explicit Shell(std::filesystem::path folder);

  /// Standard output and standard error, together. Throws Error if the command fails.
  std::string run(const std::string& command) const;

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path folder_;
};

}  // namespace bowline::book
