#include "bowline/core/counts.hpp"

#include <algorithm>
#include <limits>
#include <optional>

#include "bowline/core/engine/counter.hpp"
#include "bowline/core/engine/sort_rows.hpp"
#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"

namespace bowline {
namespace {

/// Counts a corpus on all threads. Each numbers the terms in its own way, so that none waits for
/// another; at the end their vocabularies are merged and the rows renumbered.
class CorpusCounter {
 public:
  CorpusCounter(const Chain& tokenizer, Order order, bool keeps_rows)
      : tokenizer_(tokenizer), order_(order), keeps_rows_(keeps_rows) {}

  Counts count(Source& source) && {
    read(source);
    if (documents_ == 0) throw Error("there are no documents; give a file with some text in it");
    require_terms(tokenizer_, productive_stages());
    const auto new_ids = merge_tallies();
    parallel_for(runs_.size(), 1, [&](std::size_t index, std::size_t /*last*/) {
      const Run& run = runs_[index];
      renumber_and_sort_rows(counts_.matrix, run.first, run.last, new_ids[run.worker]);
    });
    counts_.matrix.columns = counts_.tally.vocabulary.size();
    return std::move(counts_);
  }

 private:
  /// Rows that one worker counted.
  struct Run {
    std::size_t first, last, worker;
  };

  void read(Source& source) {
    std::vector<CountedBatch> batches(pipeline_slots());
    std::vector<std::size_t> workers(batches.size());
    const auto count_on = [&](std::size_t slot, std::size_t worker) {
      if (!counters_[worker]) counters_[worker].emplace(tokenizer_);
      counters_[worker]->count(batches[slot]);
      workers[slot] = worker;
    };
    run_pipeline({
        .read = [&](std::size_t slot) { return source.next(batches[slot].documents); },
        .work =
            [&](std::size_t slot, std::size_t worker) {
              if (order_ == Order::sorted) count_on(slot, worker);
            },
        .write =
            [&](std::size_t slot) {
              // Only a counter that reads the whole corpus in order sees each term's first use.
              if (order_ == Order::first_seen) count_on(slot, 0);
              keep(batches[slot], workers[slot]);
            },
    });
  }

  void keep(const CountedBatch& batch, std::size_t worker) {
    const std::size_t first = documents_;
    documents_ += batch.lengths.size();
    if (documents_ > std::numeric_limits<std::uint32_t>::max()) {
      throw Error("the corpus has over four billion documents; fit it in shards");
    }
    if (!keeps_rows_) return;
    runs_.push_back({first, documents_, worker});
    counts_.matrix.append(batch.counts);
    counts_.lengths.insert(counts_.lengths.end(), batch.lengths.begin(), batch.lengths.end());
  }

  std::size_t productive_stages() const {
    std::size_t most = 0;
    for (const auto& counter : counters_) {
      if (counter) most = std::max(most, counter->encoder().productive_stages());
    }
    return most;
  }

  /// Returns each worker's map from its own numbers to the final ones.
  std::vector<std::vector<TermId>> merge_tallies() {
    const bool alone = counters_[0] && std::count_if(counters_.begin(), counters_.end(),
                                                     [](auto& c) { return c.has_value(); }) == 1;
    std::vector<Tally> tallies(alone ? 1 : counters_.size());
    std::vector<std::vector<TermId>> new_ids(tallies.size());
    parallel_for(tallies.size(), 1, [&](std::size_t worker, std::size_t /*last*/) {
      if (counters_[worker]) tallies[worker] = counters_[worker]->tally(order_, new_ids[worker]);
      counters_[worker].reset();
    });
    if (alone) {
      counts_.tally = std::move(tallies[0]);
      return new_ids;
    }
    std::vector<std::vector<TermId>> merged_ids;
    counts_.tally = merge(tallies, order_, &merged_ids);
    for (std::size_t worker = 0; worker < tallies.size(); ++worker) {
      for (TermId& id : new_ids[worker]) {
        if (id != no_term) id = merged_ids[worker][id];
      }
    }
    return new_ids;
  }

  const Chain& tokenizer_;
  Order order_;
  bool keeps_rows_;
  std::vector<std::optional<Counter>> counters_{thread_count()};
  std::vector<Run> runs_;
  std::size_t documents_ = 0;
  Counts counts_;
};

}  // namespace

Counts count_terms(const Chain& tokenizer, Source source, Order order) {
  return CorpusCounter(tokenizer, order, /*keeps_rows=*/true).count(source);
}

Tally tally_terms(const Chain& tokenizer, Source source, Order order) {
  return CorpusCounter(tokenizer, order, /*keeps_rows=*/false).count(source).tally;
}

Counts select_rows(const Counts& counts, std::span<const std::size_t> rows) {
  Counts selected{{counts.tally.vocabulary}, select_rows(counts.matrix, rows)};
  const Matrix& matrix = selected.matrix;
  Statistics& statistics = selected.tally.statistics;
  statistics.documents = rows.size();
  for (const std::size_t row : rows) {
    selected.lengths.push_back(counts.lengths[row]);
    statistics.tokens += counts.lengths[row];
  }
  statistics.document_frequency.resize(matrix.columns);
  statistics.collection_frequency.resize(matrix.columns);
  for (std::size_t i = 0; i < matrix.terms.size(); ++i) {
    ++statistics.document_frequency[matrix.terms[i]];
    statistics.collection_frequency[matrix.terms[i]] +=
        static_cast<std::uint64_t>(matrix.values[i]);
  }
  return selected;
}

}  // namespace bowline
