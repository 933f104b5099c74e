#include "bowline/io/container_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace bowline {

using namespace container_format;

void ContainerWriter::add(std::string_view name, std::string_view bytes) {
  const auto has_name = [&](const auto& section) { return section.first == name; };
  if (name.size() > sizeof(Entry::name) ||
      std::any_of(sections_.begin(), sections_.end(), has_name)) {
    throw std::invalid_argument(fmt::format("the section name '{}' is too long or taken", name));
  }
  sections_.emplace_back(name, bytes);
}

void ContainerWriter::add_text(std::string_view name, std::string text) {
  add(name, copies_.emplace_back(std::move(text)));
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
  constexpr std::array<char, alignment> zeros = {};
  std::array header = {Header{magic, version, static_cast<std::uint32_t>(kind_), sections_.size()}};
  std::vector<Entry> directory(sections_.size());
  std::vector<std::string_view> pieces = {raw_bytes(header), raw_bytes(directory)};
  std::size_t size = pieces[0].size() + pieces[1].size();
  for (std::size_t index = 0; index < sections_.size(); ++index) {
    const auto& [name, bytes] = sections_[index];
    directory[index] = {.offset = size, .size = bytes.size()};
    std::copy(name.begin(), name.end(), directory[index].name.begin());
    const std::size_t padding = (alignment - (bytes.size() % alignment)) % alignment;
    pieces.insert(pieces.end(), {bytes, raw_bytes(zeros).substr(0, padding)});
    size += bytes.size() + padding;
  }
  header[0].file_size = size + sizeof(std::uint64_t);
  for (const std::string_view piece : pieces) sink(piece);
  sink(raw_bytes(std::array{container_checksum(pieces)}));
}

void ContainerWriter::save(const std::string& path) const {
  OutputFile file(path);
  write([&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

}  // namespace bowline
