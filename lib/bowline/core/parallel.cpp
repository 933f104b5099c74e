#include "bowline/core/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace bowline {
namespace {

constexpr auto parallelism = tbb::global_control::max_allowed_parallelism;

/// Runs a pipeline whose first jobs have been read already.
void run_on_all_threads(const PipelineSteps& steps, std::size_t jobs_read) {
  const std::size_t slots = pipeline_slots();
  std::size_t next_job = 0;
  // Jobs end in order and at most `slots` are under way, so a slot is free when its turn comes.
  const auto read = [&](tbb::flow_control& flow) {
    const std::size_t slot = next_job % slots;
    if (next_job++ >= jobs_read && !steps.read(slot)) flow.stop();
    return slot;
  };
  const auto work = [&](std::size_t slot) {
    // Unless isolated, a thread that waits inside one job could start another as the same worker.
    tbb::this_task_arena::isolate(
        [&] { steps.work(slot, tbb::this_task_arena::current_thread_index()); });
    return slot;
  };
  tbb::task_arena(static_cast<int>(thread_count())).execute([&] {
    using enum tbb::filter_mode;
    tbb::parallel_pipeline(slots,
                           tbb::make_filter<void, std::size_t>(serial_in_order, read) &
                               tbb::make_filter<std::size_t, std::size_t>(parallel, work) &
                               tbb::make_filter<std::size_t, void>(serial_in_order, steps.write));
  });
}

}  // namespace

ThreadLimit::ThreadLimit(std::size_t threads)
    : control_(
          std::make_shared<tbb::global_control>(parallelism, std::max<std::size_t>(threads, 1))) {}

std::size_t thread_count() { return tbb::global_control::active_value(parallelism); }

void parallel_for(std::size_t count, std::size_t grain,
                  const std::function<void(std::size_t, std::size_t)>& work) {
  const std::size_t ranges = (count + grain - 1) / grain;
  const auto run = [&](std::size_t range) {
    work(range * grain, std::min(count, (range + 1) * grain));
  };
  if (ranges > 1 && thread_count() > 1) {
    // Unless isolated, a caller that holds a lock could start other work here that waits for it.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(std::size_t{0}, ranges, run); });
  } else {
    for (std::size_t range = 0; range < ranges; ++range) run(range);
  }
}

std::size_t pipeline_slots() { return 3 * thread_count(); }

void run_pipeline(const PipelineSteps& steps) {
  if (!steps.read(0)) return;
  const bool alone = thread_count() == 1;
  if (!alone && steps.read(1)) {
    run_on_all_threads(steps, 2);
    return;
  }
  do {
    steps.work(0, 0);
    steps.write(0);
  } while (alone && steps.read(0));
}

}  // namespace bowline
