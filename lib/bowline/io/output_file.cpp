#include "bowline/io/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <system_error>

#include "bowline/io/input_guard.hpp"
#include "bowline/io/temporary_file.hpp"

namespace bowline {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t buffer_bytes = std::size_t{1} << 16;

[[noreturn]] void throw_errno() { throw std::system_error(errno, std::generic_category()); }

std::string advice_for(int code) {
  switch (code) {
    case ENOENT: return "its folder does not exist; create the folder, or choose another path";
    case EISDIR: return "it is a folder; name a file inside it";
    case EACCES:
    case EPERM:
    case EROFS: return "permission denied; choose a file and a folder that you may write to";
    case ENOSPC:
    case EDQUOT: return "no space left on the disk; free some, or write elsewhere";
    default: return std::generic_category().message(code) + "; write elsewhere";
  }
}

/// The file at the end of any links, which need not exist yet. Nothing if the path stands for an
/// open descriptor, as /dev/stdout does: whoever opened that file has said how to write it.
std::optional<fs::path> follow_links(const std::string& name) {
  fs::path path = fs::absolute(name);
  while (fs::is_symlink(path)) {
    const fs::path folder = fs::canonical(path.parent_path());
    if (folder.string().starts_with("/proc/")) return std::nullopt;
    path = folder / fs::read_symlink(path);
  }
  return path;
}

}  // namespace

void write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {  // Whoever shares the pipe has made it non-blocking.
      pollfd ready = {descriptor, POLLOUT, 0};
      poll(&ready, 1, -1);
    } else if (errno != EINTR) {
      throw_errno();
    }
  }
}

class OutputFile::State {
 public:
  explicit State(std::string name) : path(std::move(name)) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;
  ~State() {
    if (!temporary && path != "-" && descriptor >= 0) close(descriptor);
  }

  void open() {
    struct stat old = {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (!exists && errno != ENOENT) throw_errno();
    const auto file = exists && !S_ISREG(old.st_mode) ? std::nullopt : follow_links(path);
    if (!file) {
      descriptor = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
      if (descriptor < 0) throw_errno();
      return;
    }
    // Renaming would get round a file's being read-only.
    if (exists && access(path.c_str(), W_OK) != 0) throw_errno();
    target = *file;
    descriptor = temporary.emplace(target.parent_path(), exists ? 0600 : 0666).descriptor();
    if (exists) copy_permissions(old);
  }

  /// Runs `action`, and turns the system's refusal into an Error about this file.
  template <class Action>
  void attempt(Action action) const {
    try {
      action();
    } catch (const std::system_error& error) {
      const std::string name = path == "-" ? "standard output" : path;
      if (error.code().value() == EPIPE) throw ClosedPipe(name + " was closed by its reader");
      throw Error("cannot write " + name + ": " + advice_for(error.code().value()));
    }
  }

  std::string path;
  fs::path target;
  std::optional<TemporaryFile> temporary;
  int descriptor = -1;
  std::string buffer;
  std::uint64_t size = 0;

 private:
  /// Only root can give a file away, and some file systems have no permissions, so these may fail.
  /// The rights of the old file's group never pass to another group.
  void copy_permissions(const struct stat& old) const {
    const bool same_group = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                            fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
    fchmod(descriptor, old.st_mode & (same_group ? 0777 : 0707));
  }
};

OutputFile::OutputFile(const std::string& path) : state_(std::make_unique<State>(path)) {
  if (path.empty()) throw UsageError("the name of the output file is empty");
  refuse_if_input(path);
  if (path == "-") {
    state_->descriptor = STDOUT_FILENO;
  } else {
    state_->attempt([&] { state_->open(); });
  }
}

OutputFile::OutputFile(OutputFile&& other) noexcept = default;
OutputFile& OutputFile::operator=(OutputFile&& other) noexcept = default;
OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes) {
  state_->size += bytes.size();
  if (state_->buffer.size() + bytes.size() > buffer_bytes) flush();
  if (bytes.size() < buffer_bytes) {
    state_->buffer += bytes;
  } else {
    state_->attempt([&] { write_all(descriptor(), bytes); });
  }
}

void OutputFile::flush() {
  state_->attempt([&] { write_all(descriptor(), state_->buffer); });
  state_->buffer.clear();
}

void OutputFile::commit_together(const std::vector<OutputFile*>& files) {
  for (OutputFile* file : files) {
    file->flush();
    if (file->is_stream()) continue;
    refuse_if_input(file->path());  // More files may have been read since it was opened.
    file->state_->attempt([&] { file->state_->temporary->close(); });
    file->state_->descriptor = -1;
  }
  without_interruption([&] {
    for (OutputFile* file : files) {
      State& state = *file->state_;
      if (state.temporary) state.attempt([&] { state.temporary->rename(state.target); });
    }
  });
}

const std::string& OutputFile::path() const { return state_->path; }

std::uint64_t OutputFile::size() const { return state_->size; }

bool OutputFile::is_stream() const { return !state_->temporary; }

void OutputFile::refuse_terminal() const {
  if (isatty(descriptor()) != 0) throw UsageError("that format is not text; name a file for it");
}

int OutputFile::descriptor() const { return state_->descriptor; }

}  // namespace bowline
