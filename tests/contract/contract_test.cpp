// What every plugin promises. It runs over whatever is registered, with each choice of each option.
// To add plugins of your own: bowline-contract -- libNAME.so

#include <cmath>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/core/term_encoder.hpp"
#include "bowline/core/unicode.hpp"
#include "support/random_text.hpp"
#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

/// Each plugin of a kind with its defaults, and with each other value of one option at a time.
std::vector<std::string> every_choice(Kind kind) {
  std::vector<std::string> choices;
  for (const Manual& manual : plugins().manuals(kind)) {
    choices.push_back(manual.name);
    for (const Option& option : manual.options) {
      for (std::size_t i = 1; i < option.choices.size(); ++i) {
        choices.push_back(manual.name + ":" + option.name + "=" + option.choices[i]);
      }
    }
  }
  return choices;
}

Matrix random_vectors(bool with_negatives) {
  Random random(7);
  Matrix vectors{.columns = 12};
  vectors.add_row({});
  while (vectors.rows() < 25) {
    for (TermId term = 0; term < vectors.columns; ++term) {
      if (random.below(3) != 0) continue;
      vectors.terms.push_back(term);
      vectors.values.push_back((static_cast<float>(random.below(9)) / 2) -
                               (with_negatives ? 2 : 0));
    }
    vectors.offsets.push_back(vectors.terms.size());
  }
  return vectors;
}

double dot(Vector a, Vector b) {
  double sum = 0;
  for (const TermId term : a.terms) sum += double{a[term]} * b[term];
  return sum;
}

void check_dot_ranking(const Scorer& scorer, Vector query, Vector a, Vector b) {
  const auto for_a = scorer.dot_ranking(a);
  const auto for_b = scorer.dot_ranking(b);
  BOOST_REQUIRE(for_a.has_value() == for_b.has_value());
  if (!for_a) return;
  BOOST_REQUIRE(for_a->scale >= 0);
  const double promised_lead = (for_a->scale * dot(query, a)) + for_a->offset -
                               (for_b->scale * dot(query, b)) - for_b->offset;
  const double gap = scorer.score(query, a, Sum()) - scorer.score(query, b, Sum());
  const double lead = scorer.traits().measure == Measure::distance ? -gap : gap;
  if (promised_lead > 1e-9) BOOST_REQUIRE(lead > 0);
  if (std::abs(promised_lead) <= 1e-9) BOOST_REQUIRE(std::abs(lead) < 1e-6);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(contract)

BOOST_AUTO_TEST_CASE(every_plugin_has_a_manual) {
  for (const Kind kind : {Kind::tokenizer, Kind::weighting, Kind::scorer}) {
    for (const Manual& manual : plugins().manuals(kind)) {
      BOOST_TEST_CONTEXT(manual.name) {
        BOOST_CHECK(!manual.summary.empty() && !manual.advice.empty());
        for (const Option& option : manual.options) {
          BOOST_CHECK(!option.help.empty());
          BOOST_CHECK_EQUAL(option.accept(option.fallback), option.fallback);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_definition_makes_the_same_plugin_again) {
  for (const std::string& choice : every_choice(Kind::tokenizer)) {
    const Chain chain = plugins().tokenizer(choice);
    BOOST_CHECK_EQUAL(plugins().tokenizer(chain.definition(), Spelling::saved).label(),
                      chain.label());
  }
  for (const std::string& choice : every_choice(Kind::weighting)) {
    const std::string definition = plugins().weighting(choice).definition;
    BOOST_CHECK_EQUAL(plugins().weighting(definition, Spelling::saved).label, choice);
  }
  for (const std::string& choice : every_choice(Kind::scorer)) {
    const std::string definition = plugins().scorer(choice).definition;
    BOOST_CHECK_EQUAL(plugins().scorer(definition, Spelling::saved).label, choice);
  }
}

BOOST_AUTO_TEST_CASE(a_tokenizer_gives_whole_characters_and_no_empty_token) {
  const Strings texts = awkward_texts(40, 1);
  for (const std::string& choice : every_choice(Kind::tokenizer)) {
    const Chain chain = plugins().tokenizer(choice);
    std::size_t faults = chain.tokenize("").size();
    for (const std::string_view text : texts) {
      for (const std::string_view token : chain.tokenize(text)) {
        if (token.empty() || !is_valid_utf8(token)) ++faults;
      }
    }
    BOOST_CHECK_MESSAGE(faults == 0, choice << " gave " << faults << " bad tokens");
  }
}

BOOST_AUTO_TEST_CASE(a_tokenizer_keeps_the_promises_of_its_traits_on_any_thread) {
  const Strings texts = awkward_texts(100, 2);
  for (const std::string& choice : every_choice(Kind::tokenizer)) {
    const Chain chain = plugins().tokenizer(choice);
    std::vector<Tokens> fast(2 * texts.size());
    parallel_for(fast.size(), texts.size(), [&](std::size_t first, std::size_t /*last*/) {
      TermEncoder encoder(chain);
      const EncodedTexts& encoded = encoder.encode(texts);
      for (std::size_t i = 0; i < texts.size(); ++i) {
        fast[first + i] = select_strings(encoder.terms(), encoded[i]);
      }
    });
    for (std::size_t i = 0; i < fast.size(); ++i) {
      const Tokens plain = chain.tokenize(texts[i % texts.size()]);
      if (fast[i] == plain) continue;
      BOOST_ERROR(choice << ": the engine gave\n" << joined(fast[i]) << "\nnot\n" << joined(plain));
      break;
    }
  }
}

BOOST_AUTO_TEST_CASE(a_weighting_is_finite_repeatable_and_explains_its_weights) {
  Documents corpus{
      .texts = {"tea", "tea tea tea milk", "", "tea lemon sugar jam", "tea milk", "tea"}};
  for (const std::string& choice : every_choice(Kind::weighting)) {
    BOOST_TEST_CONTEXT(choice) {
      Vectorizer model = vectorizer("words", choice);
      const Weighting::Traits traits = model.pipeline().weighting->traits();
      BOOST_CHECK_NO_THROW(plugins().scorer(traits.scorer));
      corpus.labels.clear();
      for (std::size_t i = 0; i < corpus.size() && traits.labels > 0; ++i) {
        corpus.labels.add(std::to_string(i % traits.labels));
      }
      const Matrix fitted = model.fit_transform(corpus);  // Refuses what is not finite.
      BOOST_CHECK(model.transform(corpus) == fitted);
      for (const Side side : {Side::document, Side::query}) {
        const Matrix vectors = model.transform(corpus, side);
        for (std::size_t i = 0; i < corpus.size(); ++i) {
          for (const auto& term : model.explain(corpus.texts[i], side).terms) {
            BOOST_CHECK_EQUAL(term.weight, vectors.row(i)[term.term]);
          }
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_scorer_is_finite_adds_up_and_ranks_as_it_promises) {
  for (const std::string& choice : every_choice(Kind::scorer)) {
    BOOST_TEST_CONTEXT(choice) {
      const auto scorer = plugins().scorer(choice);
      const Matrix vectors = random_vectors(scorer->traits().accepts_negative_weights);
      for (std::size_t q = 0; q < vectors.rows(); ++q) {
        for (std::size_t d = 0; d < vectors.rows(); ++d) {
          std::vector<Share> shares;
          const double score = scorer->score(vectors.row(q), vectors.row(d), Sum(&shares));
          double total = 0;
          for (const Share& share : shares) total += share.value;
          BOOST_REQUIRE(near(total, score, 1e-9));
          BOOST_REQUIRE_EQUAL(score, scorer->score(vectors.row(q), vectors.row(d), Sum()));
          check_dot_ranking(*scorer, vectors.row(q), vectors.row(d),
                            vectors.row((d + q + 1) % vectors.rows()));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
