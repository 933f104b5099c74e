#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bowline/core/buffer.hpp"

namespace bowline {

/// A hash table from twelve bytes to a number. The key lies inside its slot, so a look-up touches
/// one cache line, which can be fetched ahead of time.
class KeyTable {
 public:
  /// The value of a key that the table does not have. It cannot be stored.
  static constexpr std::uint32_t absent = ~std::uint32_t{0};

  /// Twelve bytes, with their hash.
  struct Key {
    Key() = default;
    Key(std::uint64_t first_eight, std::uint32_t last_four)
        : head(first_eight), tail(last_four), hash(hash_of(first_eight, last_four)) {}

    std::uint64_t head;
    std::uint32_t tail;
    std::uint32_t hash;
  };

  std::size_t bytes() const { return slots_.size() * sizeof(Slot); }

  void prefetch(Key key) const { __builtin_prefetch(&slots_[key.hash >> shift_]); }
  std::uint32_t find(Key key) const { return slots_[slot_of(key)].value; }
  /// Adds a key that is absent.
  void insert(Key key, std::uint32_t value) {
    slots_[slot_of(key)] = {key.head, key.tail, value};
    if (8 * ++size_ > 5 * slots_.size()) grow();
  }

 private:
  struct Slot {
    std::uint64_t head;
    std::uint32_t tail;
    std::uint32_t value;
  };
  static constexpr Slot empty = {0, 0, absent};

  static std::uint32_t hash_of(std::uint64_t head, std::uint32_t tail) {
    const std::uint64_t mixed = (head ^ head >> 29) * 0x9E3779B97F4A7C15;
    return static_cast<std::uint32_t>((mixed + (tail * 0xC2B2AE3D27D4EB4F)) >> 32);
  }

  std::size_t slot_of(Key key) const {
    for (std::size_t place = key.hash >> shift_;; place = (place + 1) & (slots_.size() - 1)) {
      const Slot& slot = slots_[place];
      if ((slot.head == key.head && slot.tail == key.tail) || slot.value == absent) return place;
    }
  }

  // A slot's place comes from the top bits of its hash, so growing moves through memory in order.
  void grow() {
    const Buffer<Slot> old = std::exchange(slots_, Buffer<Slot>(2 * slots_.size(), empty));
    --shift_;
    for (const Slot& slot : old) {
      if (slot.value != absent) slots_[slot_of({slot.head, slot.tail})] = slot;
    }
  }

  Buffer<Slot> slots_ = Buffer<Slot>(64, empty);  // A power of two, at most 5/8 full.
  int shift_ = 32 - std::countr_zero(slots_.size());
  std::size_t size_ = 0;
};

}  // namespace bowline
