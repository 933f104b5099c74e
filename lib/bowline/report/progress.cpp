#include "bowline/report/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <mutex>

#include "bowline/report/terminal.hpp"

namespace bowline {

namespace {

using namespace std::chrono_literals;

constexpr auto first_drawing_after = 400ms;
constexpr auto drawing_interval = 100ms;
constexpr std::size_t bar_cells = 20;

std::mutex mutex;
std::size_t drawn_width = 0;

void print(const std::string& text) { std::fwrite(text.data(), 1, text.size(), stderr); }

/// Spaces do the wiping, so that the plainest terminal will do.
void draw(std::string_view line) {
  const std::size_t width = display_width(line);
  if (width == 0 && drawn_width == 0) return;
  print(fmt::format("\r{}{:{}}\r", line, "", drawn_width - std::min(drawn_width, width)));
  drawn_width = width;
}

std::string clock_time(double seconds) {
  const long whole = std::lround(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string bar(double share, double seconds) {
  const auto filled = static_cast<std::size_t>(share * bar_cells);
  std::string text = fmt::format("[{:#<{}}{:-<{}}] {:3}%", "", filled, "", bar_cells - filled,
                                 static_cast<int>(share * 100));
  if (share >= 0.01) text += "  " + clock_time(seconds * (1 - share) / share) + " left";
  return text;
}

}  // namespace

void note(std::string_view message) {
  const std::lock_guard lock(mutex);
  draw("");
  print(printable(message, "\n") + '\n');
}

Progress::Progress(std::string task)
    : task_(std::move(task)),
      start_(Clock::now()),
      next_drawing_(isatty(STDERR_FILENO) != 0 ? start_ + first_drawing_after
                                               : Clock::time_point::max()) {}

Progress::~Progress() { wipe(); }

void Progress::update(std::optional<double> share, std::string_view detail) {
  const std::lock_guard lock(mutex);
  const Clock::time_point now = Clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + drawing_interval;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  const std::string state =
      share >= 0.0 ? bar(std::min(*share, 1.0), seconds) : clock_time(seconds);
  const std::string line = printable(fmt::format("{} {}  {}", task_, state, detail));
  std::string_view rest = line;
  draw(take_line(rest, screen_of(STDERR_FILENO).width - 1));
}

void Progress::wipe() {
  const std::lock_guard lock(mutex);
  draw("");
}

}  // namespace bowline
