#include "bowline/search/traversal.hpp"

#include <utility>

namespace bowline {
namespace {

/// Documents are examined so many at a time, so that their lookups wait for memory together.
constexpr std::size_t chunk = 64;

}  // namespace

Traversal::Traversal(const Terrain& terrain)
    : terrain_(terrain),
      sums_(terrain.common.column_size(), 0),
      seen_(sums_.size()),
      overlapping_(sums_.size()) {}

// Few documents are in more than one walk, and they are the likeliest hits, so they go first and
// raise the bar. For any other, one posting is its whole sum; and as postings come heaviest first,
// most of them are never examined.
std::span<const Candidate> Traversal::run(const Plan& plan) {
  plan_ = &plan;
  shortlist_.start(plan.goal, plan.doubt);
  examined_ = 0;

  std::size_t postings = 0;
  for (const Walk& walk : plan.walks) postings += walk.documents.size();
  has_seen_all_ = !plan.lookups.empty() && postings > sums_.size() / 4;
  if (!has_seen_all_) {
    add_up_overlaps();
    examine_overlaps();
    has_seen_all_ = !examine_singles();
    if (!overlaps_.empty()) overlapping_.clear();
    overlaps_.clear();
  }
  if (has_seen_all_) examine_everything();
  return shortlist_.settle();
}

void Traversal::add_up_overlaps() {
  const std::span<const Walk> walks = plan_->walks;
  if (walks.size() < 2) return;
  const auto note_overlap = [&](DocumentId id) {
    if (!overlapping_.has(id)) overlaps_.push_back(id);
    overlapping_.add(id);
  };
  const Walk& longest = *std::max_element(walks.begin(), walks.end(), [](auto& a, auto& b) {
    return a.documents.size() < b.documents.size();
  });

  for (const Walk& walk : walks) {
    if (&walk == &longest) continue;
    for (const DocumentId id : walk.documents) {
      if (seen_.has(id)) [[unlikely]]
        note_overlap(id);
      seen_.add(id);
    }
  }
  // The longest walk comes last, so that it is read only once.
  for (const DocumentId& id : longest.documents) {
    if (!seen_.has(id)) [[likely]]
      continue;
    note_overlap(id);
    sums_[id] += longest.sum(&id - longest.documents.data());
  }
  seen_.clear();

  for (const Walk& walk : walks) {
    if (&walk == &longest || overlaps_.empty()) continue;
    for (const DocumentId& id : walk.documents) {
      if (overlapping_.has(id)) [[unlikely]]
        sums_[id] += walk.sum(&id - walk.documents.data());
    }
  }
}

/// The least sum from the walks with which a document could still be a hit.
float Traversal::least_sum() const {
  const double least = shortlist_.bar() + plan_->doubt.missing - plan_->unwalked;
  return static_cast<float>(least - plan_->doubt.error);
}

void Traversal::examine_overlaps() {
  for (std::span ids = overlaps_; !ids.empty();) {
    const float least = least_sum();
    std::size_t count = 0;
    for (; !ids.empty() && count < chunk; ids = ids.subspan(1)) {
      found_[count] = {ids.front(), std::exchange(sums_[ids.front()], 0)};
      count += static_cast<std::size_t>(found_[count].estimate >= least);
    }
    examine(count);
  }
}

/// Returns false if a document in no walk could be a hit too, and gives up as soon as examining
/// everything looks quicker.
bool Traversal::examine_singles() {
  const bool can_sweep = !plan_->lookups.empty();
  const std::size_t patience = 8 * plan_->goal.top + 256;
  for (const Walk& walk : plan_->walks) {
    std::size_t size = chunk / 4;  // A short chunk raises the bar before many have cleared it.
    for (std::size_t next = 0; next < walk.documents.size(); size = chunk) {
      const float least = least_sum();
      if (can_sweep && examined_ > patience && (least <= 0 || examined_ > sums_.size() / 16)) {
        return false;
      }
      const std::size_t end = std::min(next + size, walk.documents.size());
      std::size_t count = 0;
      for (; next < end; ++next) {
        found_[count] = {walk.documents[next], walk.sum(next)};
        count += static_cast<std::size_t>(found_[count].estimate >= least) &
                 static_cast<std::size_t>(!overlapping_.has(walk.documents[next]));
      }
      examine(count);
      if (walk.factor >= 0 && walk.sum(end - 1) < least) break;
    }
  }
  shortlist_.settle();
  return !can_sweep || least_sum() > 0;
}

/// Completes the sums of the first so many of found_, dropping each as soon as it has no chance.
void Traversal::examine(std::size_t count) {
  examined_ += count;
  auto least = static_cast<float>(shortlist_.bar() - terrain_.highest_offset - plan_->doubt.error);
  for (const ColumnShare share : plan_->lookups) {
    const float needed = least - share.most_after;
    for (const Candidate candidate : std::span(found_).first(count)) {
      __builtin_prefetch(&share.steps[candidate.document]);
    }
    for (auto [id, estimate] : std::span(found_).first(std::exchange(count, 0))) {
      estimate += std::min(static_cast<float>(share.steps[id]) * share.step, share.most);
      found_[count] = {id, estimate};
      count += static_cast<std::size_t>(estimate >= needed);
    }
  }
  const std::span found = std::span(found_).first(count);
  if (!terrain_.offsets.empty()) {
    for (auto& [id, estimate] : found) estimate += terrain_.offsets[id];
  }
  shortlist_.offer(found);
}

/// Starts again from the floor that has been reached, and estimates the key of every document.
void Traversal::examine_everything() {
  shortlist_.start({plan_->goal.top, shortlist_.floor()}, plan_->doubt);
  for (const Walk walk : plan_->walks) {
    for (std::size_t i = 0; i < walk.documents.size(); ++i) sums_[walk.documents[i]] += walk.sum(i);
  }
  for (std::size_t first = 0; first < sums_.size(); first += stretch) {
    const std::size_t last = std::min(first + stretch, sums_.size());
    std::size_t count = sweep(plan_->lookups, terrain_.offsets, sums_, first, last,
                              shortlist_.bar(), found_.data());
    while (count > 0 && found_[count - 1].document >= terrain_.documents.rows()) --count;
    shortlist_.offer(std::span(found_).first(count));
  }
}

}  // namespace bowline
