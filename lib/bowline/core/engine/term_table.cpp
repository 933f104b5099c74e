#include "bowline/core/engine/term_table.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <bit>
#include <utility>

#include "bowline/core/error.hpp"

namespace bowline {
namespace {

std::uint32_t hash_of(std::string_view term) {
  return static_cast<std::uint32_t>(XXH3_64bits(term.data(), term.size()));
}

}  // namespace

void TermTable::prefetch(std::string_view term) const {
  __builtin_prefetch(&slots_[hash_of(term) & (slots_.size() - 1)]);
}

TermId TermTable::find(std::string_view term) const {
  return slots_[slot_of(term, hash_of(term))].id;
}

TermId TermTable::intern(std::string_view term) {
  const std::uint32_t hash = hash_of(term);
  Slot& slot = slots_[slot_of(term, hash)];
  if (slot.id != no_term) return slot.id;
  const TermId id = add_unindexed(term);
  slot = {hash, id};
  if (2 * ++indexed_ > slots_.size()) rebuild(std::exchange(slots_, {}), indexed_);
  return id;
}

TermId TermTable::add_unindexed(std::string_view term) {
  if (terms_.size() == max_terms) throw Error("the corpus has over two billion distinct terms");
  terms_.add(term);
  return static_cast<TermId>(terms_.size() - 1);
}

void TermTable::index_all() {
  Buffer<Slot> entries(terms_.size());
  for (TermId id = 0; id < terms_.size(); ++id) entries[id] = {hash_of(terms_[id]), id};
  rebuild(entries, entries.size());
}

std::size_t TermTable::slot_of(std::string_view term, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t place = hash & mask;; place = (place + 1) & mask) {
    const Slot slot = slots_[place];
    if (slot.id == no_term || (slot.hash == hash && terms_[slot.id] == term)) return place;
  }
}

void TermTable::rebuild(const Buffer<Slot>& entries, std::size_t count) {
  slots_.assign(std::bit_ceil((2 * count) + 2), Slot{0, no_term});
  indexed_ = count;
  const std::size_t mask = slots_.size() - 1;
  for (const Slot entry : entries) {
    if (entry.id == no_term) continue;
    std::size_t place = entry.hash & mask;
    while (slots_[place].id != no_term) place = (place + 1) & mask;
    slots_[place] = entry;
  }
}

}  // namespace bowline
