#include <fmt/format.h>
#define XXH_STATIC_LINKING_ONLY  // For a hash state that needs no allocating.
#include <xxhash.h>

#include <algorithm>
#include <stdexcept>

#include "bowline/io/container.hpp"
#include "bowline/io/container_format.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {

namespace {

using namespace container_format;

std::size_t padding_after(std::size_t bytes) {
  return (alignment - (bytes % alignment)) % alignment;
}

/// container_checksum() for bytes that come a piece at a time.
class RunningChecksum {
 public:
  RunningChecksum() { XXH3_64bits_reset(&block_); }

  void add(std::string_view bytes) {
    while (!bytes.empty()) {
      const std::size_t count = std::min(bytes.size(), checksum_block - filled_);
      XXH3_64bits_update(&block_, bytes.data(), count);
      bytes.remove_prefix(count);
      filled_ += count;
      if (filled_ == checksum_block) end_block();
    }
  }

  std::uint64_t finish() {
    if (filled_ > 0) end_block();
    return XXH3_64bits(hashes_.data(), raw_bytes(hashes_).size());
  }

 private:
  void end_block() {
    hashes_.push_back(XXH3_64bits_digest(&block_));
    XXH3_64bits_reset(&block_);
    filled_ = 0;
  }

  XXH3_state_t block_ = {};
  std::size_t filled_ = 0;
  std::vector<std::uint64_t> hashes_;
};

}  // namespace

void ContainerWriter::add(std::string_view name, std::string_view bytes) {
  const auto has_name = [&](const auto& section) { return section.first == name; };
  if (name.size() > sizeof(Entry::name) ||
      std::any_of(sections_.begin(), sections_.end(), has_name)) {
    throw std::invalid_argument(fmt::format("the section name '{}' is too long or taken", name));
  }
  sections_.emplace_back(name, bytes);
}

void ContainerWriter::add_text(std::string_view name, std::string text) {
  add(name, *copies_.emplace_back(std::make_unique<std::string>(std::move(text))));
}

void ContainerWriter::add_strings(std::string_view name, const Strings& strings) {
  add_array(fmt::format("{}.ends", name), strings.ends());
  add(fmt::format("{}.bytes", name), strings.bytes());
}

void ContainerWriter::add_matrix(std::string_view name, MatrixView matrix) {
  add_number<std::uint64_t>(fmt::format("{}.columns", name), matrix.columns);
  add_array(fmt::format("{}.offsets", name), matrix.offsets);
  add_array(fmt::format("{}.terms", name), matrix.terms);
  add_array(fmt::format("{}.values", name), matrix.values);
}

void ContainerWriter::write(const std::function<void(std::string_view)>& sink) const {
  std::vector<Entry> directory(sections_.size());
  std::size_t size = sizeof(Header) + raw_bytes(directory).size();
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    const auto& [name, bytes] = sections_[index];
    directory[index] = {.offset = size, .size = bytes.size()};
    std::copy(name.begin(), name.end(), directory[index].name.begin());
    size += bytes.size() + padding_after(bytes.size());
  }
  const Header header = {magic, version, static_cast<std::uint32_t>(kind_), sections_.size(),
                         size + sizeof(std::uint64_t)};

  RunningChecksum checksum;
  const auto emit = [&](std::string_view bytes) {
    checksum.add(bytes);
    sink(bytes);
  };
  emit(raw_bytes(std::array{header}));
  emit(raw_bytes(directory));
  for (const auto& [name, bytes] : sections_) {
    emit(bytes);
    emit(std::string(padding_after(bytes.size()), '\0'));
  }
  sink(raw_bytes(std::array{checksum.finish()}));
}

void ContainerWriter::save(const std::string& path) const {
  OutputFile file(path);
  write([&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

}  // namespace bowline
