#include "bowline/io/byte_reader.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <boost/iostreams/concepts.hpp>
#include <boost/iostreams/filter/gzip.hpp>
#include <cerrno>
#include <cstring>
#include <span>
#include <system_error>
#include <utility>

#include "bowline/core/buffer.hpp"
#include "bowline/core/error.hpp"
#include "bowline/io/input_guard.hpp"
#include "bowline/io/readers/messages.hpp"

namespace bowline {

namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 16;

/// A file as it is stored.
class File {
 public:
  explicit File(const std::string& path) : name(input_name(path)) {
    descriptor_ = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    struct stat status = {};
    if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size = status.st_size;
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File() { close(descriptor_); }

  /// Fills `bytes`, unless the file ends first.
  std::size_t read(std::span<char> bytes) {
    std::size_t filled = 0;
    while (filled < bytes.size() && !ended_) {
      const ssize_t count = ::read(descriptor_, bytes.data() + filled, bytes.size() - filled);
      if (count < 0 && errno != EINTR) fail();
      if (count > 0) filled += count;
      ended_ = count == 0;
    }
    position += filled;
    return filled;
  }

  const std::string name;
  std::optional<std::uint64_t> size;
  std::uint64_t position = 0;

 private:
  [[noreturn]] void fail() const { throw cannot_read(name, {errno, std::generic_category()}); }

  int descriptor_ = -1;
  bool ended_ = false;
};

/// Unpacks a gzip file, which may be several joined end to end.
class Gunzip {
 public:
  /// @param start What has already been read of the file.
  Gunzip(File& file, std::string_view start) : packed_{{}, &file, std::string(start)} {}

  /// Fills `bytes`, unless the file ends first.
  std::size_t read(std::span<char> bytes) {
    try {
      return std::max<std::streamsize>(filter_.read(packed_, bytes.data(), std::ssize(bytes)), 0);
    } catch (const boost::iostreams::gzip_error&) {
      throw Error(packed_.file->name +
                  " is a truncated or damaged gzip file; copy or download it again");
    }
  }

 private:
  struct Packed : boost::iostreams::source {
    File* file;
    std::string start;

    std::streamsize read(char* bytes, std::streamsize room) {
      const std::size_t known = start.copy(bytes, room);
      start.erase(0, known);
      const std::size_t size = known + file->read({bytes + known, bytes + room});
      return size > 0 ? static_cast<std::streamsize>(size) : -1;
    }
  };

  Packed packed_;
  boost::iostreams::gzip_decompressor filter_{boost::iostreams::gzip::default_window_bits,
                                              block_bytes};
};

}  // namespace

class ByteReader::Stream {
 public:
  explicit Stream(const std::string& path) : file(path), buffer_(block_bytes) {
    ahead = {buffer_.data(), file.read(buffer_)};
    if (ahead.starts_with("\x1f\x8b")) gunzip.emplace(file, std::exchange(ahead, {}));
  }

  /// Grows by doubling, so that asking for more than the file holds takes no more memory than that.
  void look_ahead(std::size_t count) {
    while (ahead.size() < count) {
      if (!ahead.empty()) std::memmove(buffer_.data(), ahead.data(), ahead.size());
      const std::size_t kept = ahead.size();
      if (kept == buffer_.size()) buffer_.resize(2 * kept);
      const std::span<char> room = std::span(buffer_).subspan(kept);
      ahead = {buffer_.data(), kept + (gunzip ? gunzip->read(room) : file.read(room))};
      if (ahead.size() < buffer_.size()) break;
    }
  }

  File file;
  std::optional<Gunzip> gunzip;
  std::string_view ahead;

 private:
  Buffer<char> buffer_;
};

ByteReader::ByteReader(const std::string& path) : stream_(std::make_unique<Stream>(path)) {
  note_input(path);
}

ByteReader::ByteReader(ByteReader&& other) noexcept = default;
ByteReader& ByteReader::operator=(ByteReader&& other) noexcept = default;
ByteReader::~ByteReader() = default;

std::string_view ByteReader::peek(std::size_t count) {
  stream_->look_ahead(count);
  return stream_->ahead;
}

void ByteReader::skip(std::size_t count) { stream_->ahead.remove_prefix(count); }

const std::string& ByteReader::name() const { return stream_->file.name; }

bool ByteReader::is_compressed() const { return stream_->gunzip.has_value(); }

std::optional<std::uint64_t> ByteReader::stored_size() const { return stream_->file.size; }

std::uint64_t ByteReader::stored_position() const { return stream_->file.position; }

}  // namespace bowline
