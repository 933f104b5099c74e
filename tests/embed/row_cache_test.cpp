#include "bowline/embed/row_cache.hpp"

#include "bowline/core/random.hpp"
#include "support/support.hpp"

using namespace bowline;

BOOST_AUTO_TEST_SUITE(row_caches)

BOOST_AUTO_TEST_CASE(every_change_of_every_thread_reaches_the_table) {
  // So long that only the first rows are copied.
  constexpr std::size_t stride = 16'384;
  constexpr std::size_t words = 300;
  for (const std::size_t threads : {1, 2, 5, 40}) {
    std::vector<float> table(words * stride, 1);
    std::vector<float> plain = table;
    std::vector<RowCache> caches(threads, RowCache(table, stride, threads));
    Random random(threads);
    for (int change = 0; change < 20'000; ++change) {
      RowCache& cache = caches[random.below(threads)];
      const TermId word = random.below(1 + random.below(words));
      const std::size_t column = random.below(stride);
      cache.row(word)[column] += 1;
      cache.note_use(word);
      plain[word * stride + column] += 1;
    }
    for (RowCache& cache : caches) cache.publish_all();
    BOOST_CHECK(table == plain);
  }
}

BOOST_AUTO_TEST_CASE(threads_soon_see_the_changes_to_a_busy_row) {
  std::vector<float> table(16);
  RowCache mine(table, 16, 2);
  RowCache yours(table, 16, 2);
  for (int change = 0; change < 1000; ++change) {
    mine.row(0)[0] += 1;
    mine.note_use(0);
    yours.note_use(0);
  }
  BOOST_CHECK_GT(yours.row(0)[0], 900);
}

BOOST_AUTO_TEST_SUITE_END()
