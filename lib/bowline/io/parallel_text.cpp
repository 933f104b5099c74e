#include "bowline/io/parallel_text.hpp"

#include <vector>

#include "bowline/core/parallel.hpp"

namespace bowline {

namespace {

constexpr std::size_t values_in_a_job = std::size_t{1} << 15;

struct Job {
  std::size_t first = 0;
  std::size_t last = 0;
  std::string text;
};

}  // namespace

void spell_rows(const Matrix& matrix,
                const std::function<void(std::size_t row, std::string& text)>& spell,
                const std::function<void(std::string_view text)>& write) {
  std::vector<Job> jobs(pipeline_slots());
  std::size_t next = 0;
  const auto take_rows = [&](std::size_t slot) {
    Job& job = jobs[slot];
    job.first = next;
    for (std::size_t work = 0; next < matrix.rows() && work < values_in_a_job; ++next) {
      work += 1 + matrix.row(next).size();
    }
    job.last = next;
    return job.first < job.last;
  };
  const auto spell_job = [&](std::size_t slot, std::size_t /*worker*/) {
    // The text grows on this thread's stack, since jobs share cache lines.
    std::string text = std::move(jobs[slot].text);
    text.clear();
    for (std::size_t row = jobs[slot].first; row < jobs[slot].last; ++row) spell(row, text);
    jobs[slot].text = std::move(text);
  };
  run_pipeline({take_rows, spell_job, [&](std::size_t slot) { write(jobs[slot].text); }});
}

}  // namespace bowline
