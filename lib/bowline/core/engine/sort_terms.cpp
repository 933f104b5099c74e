#include "bowline/core/engine/sort_terms.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <vector>

namespace bowline {
namespace {

/// Terms are compared this many bytes at a time, as integers that lie side by side in memory.
constexpr std::size_t key_bytes = 7;

struct Entry {
  std::uint64_t key;
  TermId id;
};

/// Entries whose terms share their first `depth` bytes.
struct Tie {
  std::span<Entry> entries;
  std::size_t depth;
};

/// The first bytes of `rest`, then its length, which puts a term before those that continue it.
std::uint64_t key_of(std::string_view rest) {
  const std::size_t length = std::min(rest.size(), key_bytes);
  const auto bytes =
      boost::endian::load_big_u64(reinterpret_cast<const std::uint8_t*>(rest.data()));
  return (bytes & ~(~std::uint64_t{0} >> 8 * length)) | length;
}

}  // namespace

void sort_terms(const Strings& terms, std::span<TermId> ids) {
  Buffer<Entry> all(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) all[i].id = ids[i];

  std::vector<Tie> ties{{all, 0}};
  while (!ties.empty()) {
    const auto [entries, depth] = ties.back();
    ties.pop_back();
    for (Entry& entry : entries) entry.key = key_of(terms[entry.id].substr(depth));
    boost::sort::pdqsort_branchless(entries.begin(), entries.end(),
                                    [](const Entry& a, const Entry& b) { return a.key < b.key; });
    for (std::size_t first = 0, last = 0; first < entries.size(); first = last) {
      while (last < entries.size() && entries[last].key == entries[first].key) ++last;
      if (last - first > 1)
        ties.push_back({entries.subspan(first, last - first), depth + key_bytes});
    }
  }
  for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = all[i].id;
}

}  // namespace bowline
