#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace bowline {

/// Tells the user something on standard error. Each of its lines is made printable.
void note(std::string_view message);

/// A progress bar on standard error. It appears only on a terminal, and only once the work has
/// taken a moment; it is wiped when it dies. Any thread may update it, as often as once a batch.
class Progress {
 public:
  /// @param task Such as "Reading".
  explicit Progress(std::string task);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// @param share How much is done, from 0 to 1, if that is known.
  /// @param detail Such as "12,000 documents".
  void update(std::optional<double> share, std::string_view detail = {});

  /// Wipes any bar, so that other text can go to the terminal. Its next update draws it again.
  static void wipe();

 private:
  using Clock = std::chrono::steady_clock;

  std::string task_;
  Clock::time_point start_;
  Clock::time_point next_drawing_;
};

}  // namespace bowline
