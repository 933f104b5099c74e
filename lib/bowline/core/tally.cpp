#include "bowline/core/tally.hpp"

#include "bowline/core/engine/term_table.hpp"

namespace bowline {
namespace {

using NewIds = std::vector<std::vector<TermId>>;

Strings unite_in_order_seen(std::span<const Tally> parts, NewIds& new_ids) {
  TermTable table;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (const std::string_view term : parts[part].vocabulary.terms()) {
      new_ids[part].push_back(table.intern(term));
    }
  }
  return table.terms();
}

/// Unites each half and then the two, so that many parts cost little more than two.
Strings unite_sorted(std::span<const Tally> parts, std::span<std::vector<TermId>> new_ids) {
  const std::size_t half = parts.size() / 2;
  const auto unite_some = [&](std::size_t first, std::size_t count) {
    if (count == 1) return parts[first].vocabulary;
    return Vocabulary(unite_sorted(parts.subspan(first, count), new_ids.subspan(first, count)));
  };
  const Vocabulary first_half = unite_some(0, half);
  const Vocabulary second_half = unite_some(half, parts.size() - half);
  const Strings& a = first_half.terms();
  const Strings& b = second_half.terms();

  Strings united;
  united.reserve(a.size() + b.size(), a.bytes().size() + b.bytes().size());
  std::vector<TermId> from_a(a.size());
  std::vector<TermId> from_b(b.size());
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    int order = i < a.size() ? -1 : 1;
    if (i < a.size() && j < b.size()) order = a[i].compare(b[j]);
    const auto id = static_cast<TermId>(united.size());
    united.add(order <= 0 ? a[i] : b[j]);
    if (order <= 0) from_a[i++] = id;
    if (order >= 0) from_b[j++] = id;
  }
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const std::vector<TermId>& step = part < half ? from_a : from_b;
    if (new_ids[part].empty() && parts[part].vocabulary.size() > 0) {
      new_ids[part] = step;  // The part was a half by itself.
    } else {
      for (TermId& id : new_ids[part]) id = step[id];
    }
  }
  return united;
}

}  // namespace

Tally merge(std::span<const Tally> parts, Order order, NewIds* new_ids) {
  NewIds ids(parts.size());
  Tally merged{Vocabulary(order == Order::sorted && parts.size() > 1
                              ? unite_sorted(parts, ids)
                              : unite_in_order_seen(parts, ids))};
  Statistics& whole = merged.statistics;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto add = [&](const std::vector<std::uint64_t>& from, std::vector<std::uint64_t>& to) {
      to.resize(merged.vocabulary.size());
      for (std::size_t term = 0; term < from.size(); ++term) to[ids[part][term]] += from[term];
    };
    const Statistics& statistics = parts[part].statistics;
    whole.documents += statistics.documents;
    whole.tokens += statistics.tokens;
    add(statistics.document_frequency, whole.document_frequency);
    add(statistics.collection_frequency, whole.collection_frequency);
    for (const auto& [label, frequency] : statistics.frequency_by_label) {
      add(frequency, whole.frequency_by_label[label]);
    }
  }
  if (new_ids != nullptr) *new_ids = std::move(ids);
  return merged;
}

Tally select_terms(const Tally& tally, std::span<const TermId> terms) {
  const auto select = [&](const std::vector<std::uint64_t>& numbers) {
    std::vector<std::uint64_t> selected;
    selected.reserve(terms.size());
    for (const TermId term : terms) selected.push_back(numbers[term]);
    return selected;
  };
  const Statistics& all = tally.statistics;
  Tally selected{Vocabulary(select_strings(tally.vocabulary.terms(), terms)),
                 {all.documents, all.tokens, select(all.document_frequency),
                  select(all.collection_frequency)}};
  for (const auto& [label, frequency] : all.frequency_by_label) {
    selected.statistics.frequency_by_label[label] = select(frequency);
  }
  return selected;
}

}  // namespace bowline
