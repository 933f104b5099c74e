#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace bowline {

/// While it lives, the library uses at most this many threads. Without one, it uses all cores.
class ThreadLimit {
 public:
  explicit ThreadLimit(std::size_t threads);

 private:
  std::shared_ptr<void> control_;
};

/// How many threads may work at once.
std::size_t thread_count();

/// Calls `work(first, last)` on all threads for the ranges of `grain` items that cover `count`.
/// The ranges do not depend on the number of threads. An exception reaches the caller.
void parallel_for(std::size_t count, std::size_t grain,
                  const std::function<void(std::size_t first, std::size_t last)>& work);

/// The steps of run_pipeline(). A job lives in a slot, below pipeline_slots(), from start to end.
struct PipelineSteps {
  /// Starts a job, or returns false if there are no more. One at a time.
  std::function<bool(std::size_t slot)> read;
  /// Many at a time, but never two with the same worker, which is below thread_count().
  std::function<void(std::size_t slot, std::size_t worker)> work;
  /// One at a time, in the order of reading.
  std::function<void(std::size_t slot)> write;
};

/// How many jobs a pipeline has under way at most.
std::size_t pipeline_slots();

/// Reads, works and writes at the same time, and starts no thread for a single job.
/// An exception reaches the caller.
void run_pipeline(const PipelineSteps& steps);

}  // namespace bowline
