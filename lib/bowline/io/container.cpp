#include "bowline/io/container.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <limits>
#include <new>
#include <system_error>

#include "bowline/core/unicode.hpp"
#include "bowline/io/byte_reader.hpp"
#include "bowline/io/readers/messages.hpp"

namespace bowline {

namespace {

using namespace container_format;

constexpr std::size_t checksum_bytes = sizeof(std::uint64_t);

bool has_magic(std::string_view bytes) { return bytes.starts_with({magic.data(), magic.size()}); }

template <class Record>
Record record_at(std::string_view file, std::size_t offset) {
  Record record;
  std::memcpy(&record, file.data() + offset, sizeof record);
  return record;
}

/// A file's bytes, with whatever keeps them in memory.
struct Contents {
  std::shared_ptr<const void> owner;
  std::string_view bytes;
};

Contents map_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const auto size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
  void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  const int failure = errno;
  close(descriptor);
  if (start == MAP_FAILED && failure == ENOMEM) throw std::bad_alloc();
  if (start == MAP_FAILED) throw cannot_read(path, {failure, std::generic_category()});
  return {std::shared_ptr<void>(start, [size](void* mapped) { munmap(mapped, size); }),
          {static_cast<const char*>(start), size}};
}

/// A pipe or a gzip file cannot be mapped. The reader's buffer is as well aligned as a mapping.
Contents load_file(const std::string& path) {
  const auto reader = std::make_shared<ByteReader>(path);
  if (!has_magic(reader->peek(magic.size()))) {
    throw Error(fmt::format(
        "{} is not a .bowline file, or its start is damaged; 'bowline fit', 'bowline index' and "
        "'bowline classify --save' make them",
        reader->name()));
  }
  if (path != "-" && reader->stored_size() && !reader->is_compressed()) return map_file(path);
  return {reader, reader->peek(std::numeric_limits<std::size_t>::max())};
}

std::string_view describe(Saved kind) {
  constexpr std::array<std::string_view, 3> words = {"a model from 'bowline fit'",
                                                     "an index from 'bowline index'",
                                                     "a classifier from 'bowline classify --save'"};
  return words.at(static_cast<std::size_t>(kind) - 1);
}

bool is_sound(Vector row, std::size_t columns) {
  bool sound = row.size() == 0 || row.terms.back() < columns;
  for (std::size_t i = 1; i < row.size(); ++i) sound &= row.terms[i - 1] < row.terms[i];
  for (const float weight : row.weights) sound &= std::isfinite(weight);
  return sound;
}

}  // namespace

bool is_bowline_file(const std::string& path) {
  if (path.ends_with(".bowline") || path.ends_with(".bowline.gz")) return true;
  std::error_code unknown;
  return path != "-" && std::filesystem::is_regular_file(path, unknown) &&
         has_magic(ByteReader(path).peek(magic.size()));
}

Container::Container(const std::string& path) : path_(input_name(path)) {
  const auto [owner, file] = load_file(path);
  memory_ = owner;
  check_whole(file);
  const auto header = record_at<Header>(file, 0);
  const std::size_t end = file.size() - checksum_bytes;
  if (header.kind < static_cast<std::uint32_t>(Saved::model) ||
      header.kind > static_cast<std::uint32_t>(Saved::classifier) ||
      header.sections > (end - sizeof(Header)) / sizeof(Entry)) {
    throw damaged("its header makes no sense");
  }
  kind_ = static_cast<Saved>(header.kind);
  for (std::size_t index = 0; index < header.sections; ++index) {
    const std::size_t place = sizeof(Header) + (index * sizeof(Entry));
    const auto entry = record_at<Entry>(file, place);
    const std::string_view name = file.substr(place, entry.name.size());
    if (entry.offset % alignment != 0 || entry.offset > end || entry.size > end - entry.offset) {
      throw damaged("a section lies outside it");
    }
    sections_.emplace(name.substr(0, name.find('\0')), file.substr(entry.offset, entry.size));
  }
}

void Container::check_whole(std::string_view file) const {
  if (file.size() < sizeof(Header) + checksum_bytes) throw damaged("it is truncated");
  const auto header = record_at<Header>(file, 0);
  if (header.version != version) {
    throw Error(fmt::format(
        "{} has format version {}, and this release reads up to {}; it is damaged, or needs a "
        "later Bowline",
        path_, header.version, version));
  }
  if (header.file_size != file.size()) {
    throw damaged(fmt::format("it is {}, with {} bytes instead of {}",
                              file.size() < header.file_size ? "truncated" : "too long",
                              file.size(), header.file_size));
  }
  const std::size_t end = file.size() - checksum_bytes;
  if (container_checksum({file.substr(0, end)}) != record_at<std::uint64_t>(file, end)) {
    throw damaged("its checksum is wrong");
  }
}

void Container::require(Saved kind) const {
  if (kind == kind_) return;
  throw Error(fmt::format("{} is {}, but this needs {}", path_, describe(kind_), describe(kind)));
}

std::string_view Container::section(std::string_view name, std::size_t item_size) const {
  const auto found = sections_.find(name);
  if (found == sections_.end() || found->second.size() % item_size != 0) throw bad_section(name);
  return found->second;
}

std::string_view Container::text(std::string_view name) const {
  const std::string_view bytes = section(name, 1);
  if (!is_valid_utf8(bytes)) throw bad_section(name);
  return bytes;
}

StringsView Container::strings(std::string_view name) const {
  const StringsView list = {array<std::uint64_t>(fmt::format("{}.ends", name)),
                            section(fmt::format("{}.bytes", name), 1)};
  if (!std::is_sorted(list.ends.begin(), list.ends.end()) ||
      (list.ends.empty() ? 0 : list.ends.back()) != list.bytes.size()) {
    throw bad_section(name);
  }
  return list;
}

Strings Container::valid_strings(std::string_view name) const {
  const StringsView list = strings(name);
  const auto splits_character = [&](std::uint64_t end) {
    return end < list.bytes.size() && (list.bytes[end] & 0xc0) == 0x80;
  };
  if (!is_valid_utf8(list.bytes) ||
      std::any_of(list.ends.begin(), list.ends.end(), splits_character)) {
    throw bad_section(name);
  }
  return list.copy();
}

MatrixView Container::matrix(std::string_view name) const {
  const auto terms = array<TermId>(fmt::format("{}.terms", name));
  const MatrixView view = {number<std::uint64_t>(fmt::format("{}.columns", name)),
                           array<std::uint64_t>(fmt::format("{}.offsets", name)), terms,
                           array<float>(fmt::format("{}.values", name), terms.size())};
  bool sound = view.columns <= no_term && !view.offsets.empty() && view.offsets.front() == 0 &&
               view.offsets.back() == terms.size() &&
               std::is_sorted(view.offsets.begin(), view.offsets.end());
  for (std::size_t row = 0; sound && row < view.rows(); ++row) {
    sound = is_sound(view.row(row), view.columns);
  }
  if (!sound) throw bad_section(name);
  return view;
}

Error Container::damaged(std::string_view why) const {
  return Error(fmt::format("{} is damaged: {}; copy it again, or make it anew", path_, why));
}

Error Container::bad_section(std::string_view name) const {
  return damaged(fmt::format("its section '{}' is missing or makes no sense", name));
}

}  // namespace bowline
