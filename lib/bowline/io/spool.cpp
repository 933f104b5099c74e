#include "bowline/io/spool.hpp"

#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace bowline {

namespace {

constexpr std::size_t piece_bytes = std::size_t{1} << 18;

}  // namespace

Spool::Spool(const OutputFile& destination)
    : folder_(destination.is_stream()
                  ? std::filesystem::temp_directory_path()
                  : std::filesystem::weakly_canonical(std::filesystem::absolute(destination.path()))
                        .parent_path()) {}

void Spool::write(std::string_view bytes) {
  while (buffer_.size() + bytes.size() >= piece_bytes) {
    const std::size_t room = piece_bytes - buffer_.size();
    buffer_ += bytes.substr(0, room);
    bytes.remove_prefix(room);
    try {
      if (!file_) file_.emplace(folder_, 0600);
      write_all(file_->descriptor(), buffer_);
    } catch (const std::system_error& error) {
      throw failure(error.code().value());
    }
    stored_ += piece_bytes;
    buffer_.clear();
  }
  buffer_ += bytes;
}

void Spool::replay(const std::function<void(std::string_view)>& receive) const {
  std::string piece(file_ ? piece_bytes : 0, '\0');
  for (std::uint64_t offset = 0; offset < stored_; offset += piece_bytes) {
    const ssize_t got = pread(file_->descriptor(), piece.data(), piece_bytes, offset);
    if (got != piece_bytes) throw failure(got < 0 ? errno : EIO);
    receive(piece);
  }
  receive(buffer_);
}

Error Spool::failure(int code) const {
  return Error("cannot keep a temporary file in " + folder_ + ": " +
               std::generic_category().message(code) + "; free some space, or write elsewhere");
}

}  // namespace bowline
