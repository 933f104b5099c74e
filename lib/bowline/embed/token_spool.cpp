#include "bowline/embed/token_spool.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <optional>
#include <string>
#include <system_error>

#include "bowline/core/counts.hpp"
#include "bowline/core/engine/sort_terms.hpp"
#include "bowline/core/error.hpp"
#include "bowline/core/parallel.hpp"
#include "bowline/core/term_encoder.hpp"
#include "bowline/io/output_file.hpp"

namespace bowline {
namespace {

std::string temporary_folder() {
  const char* folder = std::getenv("TMPDIR");
  return folder != nullptr && *folder != '\0' ? folder : "/tmp";
}

Error spool_error(std::error_code cause) {
  return Error(fmt::format(
      "cannot keep the corpus's tokens in {}: {}. Set TMPDIR to a folder with four bytes of room "
      "for each word",
      temporary_folder(), cause.message()));
}

TemporaryFile private_file() {
  try {
    return {temporary_folder(), 0600};
  } catch (const std::system_error& error) {
    throw spool_error(error.code());
  }
}

/// One thread's tokenizer and counts. It numbers terms from 1, and ends each document with a 0.
struct Worker {
  explicit Worker(const Chain& chain) : tokenizer(chain) {}

  void encode(const Strings& texts, std::vector<TermId>& row) {
    row.clear();
    const EncodedTexts& encoded = tokenizer.encode(texts);
    counts.resize(tokenizer.terms().size());
    for (std::size_t text = 0; text < texts.size(); ++text) {
      for (const TermId token : encoded[text]) {
        ++counts[token];
        row.push_back(token + 1);
      }
      row.push_back(0);
    }
  }

  Tally tally() const {
    return {Vocabulary(tokenizer.terms()),
            {.document_frequency = std::vector<std::uint64_t>(counts.size()),
             .collection_frequency = counts}};
  }

  TermEncoder tokenizer;
  std::vector<std::uint64_t> counts;
};

/// The terms with at least `min_count` uses, the commonest first.
std::vector<TermId> common_terms(const Tally& tally, std::uint64_t min_count) {
  const std::vector<std::uint64_t>& counts = tally.statistics.collection_frequency;
  std::vector<TermId> terms;
  for (TermId term = 0; term < counts.size(); ++term) {
    if (counts[term] >= std::max<std::uint64_t>(min_count, 1)) terms.push_back(term);
  }
  if (terms.empty()) {
    const auto most = std::max_element(counts.begin(), counts.end());
    throw Error(fmt::format(
        "no word occurs {} times: the commonest of the {} words, '{}', has a count of {}. Lower "
        "--min-count, or train on more text",
        min_count, counts.size(), tally.vocabulary[most - counts.begin()], *most));
  }
  sort_terms(tally.vocabulary.terms(), terms);
  std::ranges::stable_sort(terms, [&](TermId a, TermId b) { return counts[a] > counts[b]; });
  return terms;
}

}  // namespace

TokenSpool::TokenSpool(const Chain& tokenizer, Source source, std::uint64_t min_count)
    : file_(private_file()) {
  struct Job {
    Documents batch;
    std::vector<TermId> row;
    std::size_t worker = 0;
  };
  std::vector<Job> jobs(pipeline_slots());
  std::vector<std::optional<Worker>> workers(thread_count());
  run_pipeline({.read = [&](std::size_t slot) { return source.next(jobs[slot].batch); },
                .work =
                    [&](std::size_t slot, std::size_t worker) {
                      if (!workers[worker]) workers[worker].emplace(tokenizer);
                      workers[worker]->encode(jobs[slot].batch.texts, jobs[slot].row);
                      jobs[slot].worker = worker;
                    },
                .write = [&](std::size_t slot) { append(jobs[slot].row, jobs[slot].worker); }});
  if (size_ == 0) throw Error("there are no documents to train on");

  std::vector<Tally> parts;
  std::size_t productive_stages = 0;
  for (std::optional<Worker>& worker : workers) {
    parts.push_back(worker ? worker->tally() : Tally{});
    if (!worker) continue;
    productive_stages = std::max(productive_stages, worker->tokenizer.productive_stages());
    worker.reset();
  }
  require_terms(tokenizer, productive_stages);

  const Tally all = merge(parts, Order::first_seen, &words_of_worker_);
  std::vector<TermId> word_of_term(all.vocabulary.size(), no_term);
  Strings words;
  for (const TermId term : common_terms(all, min_count)) {
    word_of_term[term] = static_cast<TermId>(words.size());
    words.add(all.vocabulary[term]);
    counts_.push_back(all.statistics.collection_frequency[term]);
  }
  words_ = Vocabulary(std::move(words));
  for (std::vector<TermId>& numbers : words_of_worker_) {
    for (TermId& term : numbers) term = word_of_term[term];
    numbers.insert(numbers.begin(), document_end);
  }
}

void TokenSpool::append(std::span<const TermId> tokens, std::size_t worker) {
  try {
    write_all(file_.descriptor(), raw_bytes(tokens));
  } catch (const std::system_error& error) {
    throw spool_error(error.code());
  }
  size_ += tokens.size();
  stretches_.push_back({size_, worker});
}

void TokenSpool::read(std::uint64_t first, std::span<TermId> tokens) const {
  const auto offset = static_cast<off_t>(first * sizeof(TermId));
  const ssize_t bytes = pread(file_.descriptor(), tokens.data(), tokens.size_bytes(), offset);
  if (bytes != static_cast<ssize_t>(tokens.size_bytes())) {
    throw spool_error({bytes < 0 ? errno : EIO, std::generic_category()});
  }

  auto stretch = std::partition_point(stretches_.begin(), stretches_.end(),
                                      [&](const Stretch& before) { return before.end <= first; });
  for (std::size_t i = 0; i < tokens.size(); ++stretch) {
    const TermId* words = words_of_worker_[stretch->worker].data();
    const std::size_t end = std::min<std::uint64_t>(tokens.size(), stretch->end - first);
    for (; i < end; ++i) tokens[i] = words[tokens[i]];
  }
}

}  // namespace bowline
