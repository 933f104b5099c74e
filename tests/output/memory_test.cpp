#include <fmt/format.h>

#include "support/support.hpp"

using namespace bowline::test;

namespace {

/// AddressSanitizer reserves more addresses than any cap allows.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool is_sanitized = true;
#elif defined(__has_feature)
constexpr bool is_sanitized = __has_feature(address_sanitizer);
#else
constexpr bool is_sanitized = false;
#endif

}  // namespace

BOOST_FIXTURE_TEST_CASE(a_job_that_cannot_fit_says_so_and_leaves_the_earlier_file, Scratch,
                        *boost::unit_test::enable_if<!is_sanitized>()) {
  std::string words;
  for (int word = 0; word < 1'000'000; ++word)
    words += fmt::format("w{}{}", word, " \n"[word % 99 == 0]);
  write("words.txt", words);
  for (const std::string job : {"vectorize words.txt --tokenizer ngrams:max=16 -o out/x.npz",
                                "fit words.txt --tokenizer ngrams:max=16 -o out/x.bowline",
                                "index words.txt --tokenizer ngrams:max=16 -o out/x.bowline",
                                "word2vec words.txt --min-count 1 -o out/x.bin"}) {
    for (const int threads : {1, 2, 64}) {
      const std::string output = job.substr(job.rfind(' ') + 1);
      write(output, "earlier");
      const Outcome outcome =
          run(fmt::format("ulimit -v 300000; bowline {} --threads {}", job, threads));
      BOOST_CHECK_EQUAL(outcome.status, 1);
      BOOST_CHECK(contains(outcome.err, "not enough memory"));
      BOOST_CHECK_EQUAL(read(output), "earlier");
      BOOST_CHECK_EQUAL(run("rm " + output + "; ls -A out").out, "");
    }
  }
}
