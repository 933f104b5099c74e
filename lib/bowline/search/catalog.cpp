#include "bowline/search/catalog.hpp"

#include <algorithm>
#include <string>

namespace bowline {
namespace {

StringsView view_of(const Strings& strings) { return {strings.ends(), strings.bytes()}; }

}  // namespace

std::string_view Catalog::file(std::size_t document) const {
  const auto after = std::upper_bound(file_starts.begin(), file_starts.end(), document);
  return after == file_starts.begin() ? "" : files[after - file_starts.begin() - 1];
}

Collection::Collection(Documents documents) : documents_(std::move(documents)) {
  if (documents_.ids.size() < documents_.size()) documents_.ids = ids_of(documents_);
  documents_.lines.resize(documents_.size());
  for (const auto& [first, name] : documents_.files) {
    files_.add(name);
    file_starts_.push_back(first);
  }
}

Catalog Collection::catalog() const {
  return {view_of(documents_.texts), view_of(documents_.ids), view_of(documents_.labels),
          documents_.lines,          view_of(files_),         file_starts_};
}

}  // namespace bowline
