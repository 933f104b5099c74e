#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/embed/arithmetic.hpp"
#include "bowline/embed/sampling.hpp"
#include "bowline/embed/token_spool.hpp"
#include "bowline/embed/word2vec.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

using Rows = std::vector<std::vector<double>>;

Chain words() { return plugins().tokenizer("words,lowercase"); }

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

/// Sentences of words a0 to a9, and others of b0 to b9.
Strings two_topics(std::size_t sentences) {
  Random random(1);
  Strings texts;
  for (std::size_t i = 0; i < sentences; ++i) {
    texts.add("");
    for (int word = 0; word < 8; ++word) {
      texts.extend_last(fmt::format("{}{} ", "ab"[i % 2], random.below(10)));
    }
  }
  return texts;
}

double likeness(const WordVectors& vectors, std::string_view a, std::string_view b) {
  return cosine(vectors[vectors.find(a)], vectors[vectors.find(b)]);
}

/// A network's numbers, and a step on them by the textbook's formula.
struct PlainNetwork {
  /// Adds the gradient at `x` to the output vectors of `after`, and returns the one for `x`.
  std::vector<double> gradient(const std::vector<double>& x, TermId centre,
                               const std::vector<TermId>& noise, double rate,
                               PlainNetwork& after) const {
    std::vector<double> change(x.size());
    const auto learn = [&](TermId answer, double truth) {
      double product = 0;
      for (std::size_t i = 0; i < x.size(); ++i) product += x[i] * outputs[answer][i];
      const double error = rate * (truth - 1 / (1 + std::exp(-product)));
      for (std::size_t i = 0; i < x.size(); ++i) {
        change[i] += error * outputs[answer][i];
        after.outputs[answer][i] += error * x[i];
      }
    };
    learn(centre, 1);
    for (const TermId word : noise) {
      if (word != centre) learn(word, 0);
    }
    return change;
  }

  PlainNetwork step(Architecture method, const std::vector<TermId>& context, TermId centre,
                    const std::vector<TermId>& noise, double rate) const {
    PlainNetwork after = *this;
    std::vector<double> mean(inputs[0].size());
    for (const TermId word : context) {
      for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += inputs[word][i] / context.size();
    }
    std::vector<double> change;
    if (method == Architecture::cbow) change = gradient(mean, centre, noise, rate, after);
    for (const TermId word : context) {
      if (method == Architecture::skipgram) {
        change = gradient(inputs[word], centre, noise, rate, after);
      }
      for (std::size_t i = 0; i < mean.size(); ++i) after.inputs[word][i] += change[i];
    }
    return after;
  }

  Rows inputs;
  Rows outputs;
};

/// How far one step of the network is from the plain one, as a share of the largest change.
double step_error(Architecture method, std::size_t dimensions, std::uint32_t context_words,
                  const std::vector<TermId>& noise, float rate, std::size_t threads = 1) {
  constexpr TermId size = 40;
  Random random(7);
  Network network(size, dimensions);
  PlainNetwork before;
  for (TermId word = 0; word < size; ++word) {
    for (const auto& vector : {network.input(word), network.output(word)}) {
      for (float& x : vector) x = (4 * random.uniform() - 2) / std::pow(dimensions, 0.25);
    }
    before.inputs.emplace_back(network.input(word).begin(), network.input(word).end());
    before.outputs.emplace_back(network.output(word).begin(), network.output(word).end());
  }
  std::vector<TermId> context;
  for (TermId word = 1; word <= context_words; ++word) context.push_back(word);
  Examples examples{context, {{0, context_words / 2, context_words + 1}}, noise};
  examples.words.insert(examples.words.begin() + context_words / 2, 0);

  Learner learner(network, threads, /*common_words=*/4);
  learner.learn(method, examples, rate);
  learner.finish();
  const PlainNetwork after = before.step(method, context, 0, noise, rate);
  double error = 0;
  double change = 0;
  for (TermId word = 0; word < size; ++word) {
    for (std::size_t i = 0; i < dimensions; ++i) {
      error = std::max({error, std::abs(network.input(word)[i] - after.inputs[word][i]),
                        std::abs(network.output(word)[i] - after.outputs[word][i])});
      change = std::max(change, std::abs(after.inputs[word][i] - before.inputs[word][i]));
    }
  }
  return error / change;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(training)

BOOST_AUTO_TEST_CASE(one_step_follows_the_plain_gradient) {
  for (const Architecture method : {Architecture::skipgram, Architecture::cbow}) {
    for (const std::size_t dimensions : {1, 7, 16, 100}) {
      for (const std::uint32_t context : {1, 2, 5, 10}) {
        BOOST_TEST(step_error(method, dimensions, context, {30, 31, 2, 33, 34}, 0.5F) < 1e-3);
        BOOST_TEST(step_error(method, dimensions, context, {30, 0}, 0.5F) < 1e-3);
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_step_that_was_held_back_from_other_threads_follows_it_too) {
  for (const Architecture method : {Architecture::skipgram, Architecture::cbow}) {
    BOOST_TEST(step_error(method, 100, 10, {30, 31, 2, 33, 34}, 0.5F, /*threads=*/2) < 1e-3);
  }
}

// These go in several parts, each of which sees the last one's result, so the step must be small.
BOOST_AUTO_TEST_CASE(wide_windows_and_many_or_repeated_wrong_answers_follow_it_too) {
  const std::vector<TermId> noise{27, 28, 29, 30, 30, 31, 32, 0, 33, 34, 35, 36, 37};
  for (const Architecture method : {Architecture::skipgram, Architecture::cbow}) {
    BOOST_TEST(step_error(method, 20, 25, noise, 1e-3F) < 0.02);
  }
}

BOOST_AUTO_TEST_CASE(wrong_answers_are_drawn_by_the_three_quarter_power) {
  const NoiseTable table(std::vector<std::uint64_t>{256, 81, 16, 1});
  QuickRandom random(1, 0);
  std::array<double, 4> draws{};
  for (int i = 0; i < 100'000; ++i) draws.at(table.draw(random)) += 1e-3;
  const std::array<double, 4> percent{64, 27, 8, 1};
  for (std::size_t word = 0; word < 4; ++word) BOOST_TEST(near(draws[word], percent[word], 0.5));
}

BOOST_AUTO_TEST_CASE(only_common_words_are_thinned_out) {
  BOOST_TEST(near(chance_to_keep(0.1, 1e-3), 0.11));
  BOOST_TEST(chance_to_keep(0.002, 1e-3) == 1);
  BOOST_TEST(chance_to_keep(0.5, 0) == 1);
}

BOOST_AUTO_TEST_CASE(the_spool_holds_the_tokenizers_tokens_with_any_number_of_threads) {
  Strings texts = two_topics(12'000);
  texts.add("");
  texts.add("rare a1");
  for (const std::size_t threads : {1, 3}) {
    const ThreadLimit limit(threads);
    const TokenSpool spool(words(), texts, 2);
    std::vector<TermId> expected;
    const Chain chain = words();
    for (const std::string_view text : texts) {
      for (const auto token : chain.tokenize(text)) expected.push_back(spool.words().find(token));
      expected.push_back(TokenSpool::document_end);
    }
    BOOST_REQUIRE(spool.size() == expected.size());
    std::vector<TermId> row(expected.size() - 5);
    spool.read(5, row);
    BOOST_TEST(std::equal(row.begin(), row.end(), expected.begin() + 5));
    BOOST_TEST(spool.words().size() == 20U);
    BOOST_TEST(std::is_sorted(spool.counts().rbegin(), spool.counts().rend()));
  }
}

BOOST_AUTO_TEST_CASE(words_of_one_topic_end_up_together_and_documents_stay_apart) {
  const Strings texts = two_topics(2'000);
  for (const Architecture method : {Architecture::skipgram, Architecture::cbow}) {
    const WordVectors vectors =
        train_word2vec(words(), texts, {.method = method, .dimensions = 20, .sample = 0});
    BOOST_TEST(likeness(vectors, "a1", "a2") > 0.6);
    BOOST_TEST(likeness(vectors, "b1", "b2") > 0.6);
    BOOST_TEST(likeness(vectors, "a1", "b1") < 0.3);
  }
}

BOOST_AUTO_TEST_CASE(the_end_of_a_long_line_is_trained) {
  const std::string line = repeated("filler ", 10'000) + repeated("otter river ", 20);
  const WordVectors vectors = train_word2vec(words(), Strings{line});
  for (const auto* word : {"otter", "river"}) {
    BOOST_TEST(!all_within(vectors[vectors.find(word)], 0.02F));  // They start within 0.01.
  }
}

BOOST_AUTO_TEST_CASE(a_pair_is_trained_wherever_it_lies) {
  for (std::size_t before = 4'092; before < 4'098; ++before) {  // Around the end of a passage.
    const Strings texts{repeated("filler ", before), "otter river"};
    const ThreadLimit limit(1);
    const auto train = [&](double rate) {
      return train_word2vec(words(), texts, {.min_count = 1, .epochs = 3, .rate = rate});
    };
    const WordVectors slow = train(1e-6);
    const WordVectors quick = train(0.05);
    for (const auto* word : {"otter", "river"}) {
      BOOST_TEST(cosine(slow[slow.find(word)], quick[quick.find(word)]) < 0.9999);
    }
  }
}

BOOST_AUTO_TEST_CASE(nothing_to_learn_is_an_error_that_says_why) {
  const auto error = [](const Chain& chain, const Strings& texts, const Word2VecSettings& how) {
    return error_from([&] { train_word2vec(chain, texts, how); });
  };
  const std::string rare = error(words(), {"tea tea milk"}, {});
  BOOST_TEST(contains(rare, "no word occurs 5 times"));
  BOOST_TEST(contains(rare, "'tea', has a count of 2. Lower --min-count"));
  BOOST_TEST(contains(error(words(), {"tea", "milk"}, {.min_count = 1}), "no two words"));
  BOOST_TEST(contains(error(plugins().tokenizer("stopwords"), {"the of"}, {}), "'stopwords'"));
  BOOST_TEST(contains(error(words(), {}, {}), "no documents"));
  BOOST_TEST(contains(error(words(), {"a b"}, {.window = 0}), "--window must be from 1"));
  BOOST_TEST(contains(error(words(), two_topics(500), {.sample = 0, .rate = 1}), "Lower --rate"));
}

BOOST_FIXTURE_TEST_CASE(one_thread_and_one_seed_give_the_same_bytes, Scratch) {
  std::string text;
  for (const std::string_view line : two_topics(8'000)) text += fmt::format("{}\n", line);
  write("text.txt", text);
  const std::string train = "bowline word2vec --threads 1 --epochs 1 ";
  BOOST_TEST(run(train + "text.txt -o a.bin").status == 0);
  BOOST_TEST(run("gzip < text.txt | " + train + "- -o b.bin").status == 0);
  BOOST_TEST(run(train + "text.txt --seed 2 -o c.bin").status == 0);
  BOOST_TEST((read("a.bin") == read("b.bin")));
  BOOST_TEST((read("a.bin") != read("c.bin")));
}

BOOST_FIXTURE_TEST_CASE(the_kernels_for_other_processors_learn_the_same, Scratch) {
  std::string text;
  for (const std::string_view line : two_topics(500)) text += fmt::format("{}\n", line);
  write("text.txt", text);
  for (const std::string method : {"skipgram", "cbow"}) {
    const auto scores = [&](const std::string& environment) {
      const Outcome outcome =
          run(environment + " bowline word2vec text.txt -o v.vec --threads 1 --method " + method +
              " && bowline neighbors v.vec -q a1 --top 19 --format jsonl");
      return jsonl_numbers(outcome.out, "score");
    };
    const std::vector<double> fast = scores("");
    const std::vector<double> portable = scores("BOWLINE_SIMD=baseline");
    BOOST_REQUIRE(fast.size() == 19U);
    for (std::size_t i = 0; i < 19; ++i) BOOST_TEST(near(portable.at(i), fast[i], 1e-4));
  }
}

BOOST_FIXTURE_TEST_CASE(a_failed_training_leaves_the_earlier_file_and_nothing_else, Scratch) {
  write("text.txt", "tea milk\n");
  write("v.bin", "earlier");
  BOOST_TEST(run("TMPDIR=. bowline word2vec text.txt -o v.bin").status == 1);
  BOOST_TEST(read("v.bin") == "earlier");
  BOOST_TEST(run("ls -A | grep bowline").out == "");
  BOOST_TEST(contains(run("TMPDIR=nowhere bowline word2vec text.txt -o v.bin").err, "TMPDIR"));
  BOOST_TEST(run("bowline word2vec text.txt --min-count 1 -o text.txt").status == 2);
  BOOST_TEST(run("bowline word2vec text.txt --min-count 1 -o v.npz").status == 2);
  BOOST_TEST(run("bowline word2vec text.txt --min-count 1").status == 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
