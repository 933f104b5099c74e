#include "bowline/io/temporary_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

namespace bowline {

namespace {

/// A signal handler can neither lock nor allocate, so it finds the names in a fixed table.
struct Slot {
  std::atomic<bool> is_taken;
  std::atomic<bool> is_filled;
  std::array<char, PATH_MAX> path;
};
std::array<Slot, 16> slots;

std::atomic<unsigned> files_made;
std::atomic<int> uninterruptible_actions;
std::atomic<int> held_signal;

/// Returns the slot, or -1 if there is none: the destructor then has to suffice.
int remember(const std::string& path) {
  for (Slot& slot : slots) {
    if (path.size() >= slot.path.size() || slot.is_taken.exchange(true)) continue;
    slot.path[path.copy(slot.path.data(), path.size())] = '\0';
    slot.is_filled = true;
    return static_cast<int>(&slot - slots.data());
  }
  return -1;
}

void forget(int slot) {
  if (slot < 0) return;
  slots[slot].is_filled = false;
  slots[slot].is_taken = false;
}

void check(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
}

void end_by_signal(int signal) {
  remove_temporary_files();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void end_when_safe(int signal) {
  held_signal = signal;
  if (uninterruptible_actions == 0) end_by_signal(signal);
}

/// A signal that is ignored, as under `nohup`, or already handled, stays so.
void handle(int signal, void (*handler)(int)) {
  struct sigaction action = {};
  sigaction(signal, nullptr, &action);
  if (action.sa_handler == SIG_DFL) std::signal(signal, handler);
}

}  // namespace

TemporaryFile::TemporaryFile(const std::string& folder, unsigned permissions) {
  without_interruption([&] {
    do {
      path_ = folder + "/.bowline-" + std::to_string(getpid()) + "-" + std::to_string(files_made++);
      descriptor_ = open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
    } while (descriptor_ < 0 && errno == EEXIST);
    check(descriptor_);
    slot_ = remember(path_);
  });
}

TemporaryFile::~TemporaryFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!path_.empty()) unlink(path_.c_str());
  forget(slot_);
}

void TemporaryFile::close() { check(::close(std::exchange(descriptor_, -1))); }

void TemporaryFile::rename(const std::string& path) {
  check(std::rename(path_.c_str(), path.c_str()));
  path_.clear();
  forget(std::exchange(slot_, -1));
}

void remove_temporary_files() noexcept {
  for (const Slot& slot : slots) {
    if (slot.is_filled) unlink(slot.path.data());
  }
}

void remove_temporary_files_on_signals() {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGXCPU}) {
    handle(signal, end_when_safe);
  }
  for (const int signal : {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV}) handle(signal, end_by_signal);
}

void without_interruption(const std::function<void()>& action) {
  const auto release = [](std::atomic<int>* actions) {
    if (--*actions == 0 && held_signal != 0) end_by_signal(held_signal);
  };
  ++uninterruptible_actions;
  const std::unique_ptr<std::atomic<int>, decltype(release)> hold(&uninterruptible_actions,
                                                                  release);
  action();
}

}  // namespace bowline
