#include <sys/mman.h>

#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

Vectorizer pruned(Pruning pruning, Order order = Order::sorted,
                  std::string_view weighting = "count") {
  return Vectorizer({plugins().tokenizer("words"), plugins().weighting(weighting), order, pruning});
}

std::string vocabulary_of(Vectorizer model, const Strings& texts) {
  model.fit(texts);
  return joined(model.vocabulary().terms());
}

std::string limit_error(std::string_view text) {
  return error_from<UsageError>([&] { DocumentLimit(text, "--max-df").text(); });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(vectorizing)

BOOST_AUTO_TEST_CASE(terms_are_numbered_by_code_point_or_as_seen) {
  const Strings texts = {"John likes ice cream", "John hates éclairs"};
  BOOST_CHECK_EQUAL(vocabulary_of(pruned({}), texts), "John|cream|hates|ice|likes|éclairs");
  BOOST_CHECK_EQUAL(vocabulary_of(pruned({}, Order::first_seen), texts),
                    "John|likes|ice|cream|hates|éclairs");
}

BOOST_AUTO_TEST_CASE(an_empty_result_names_its_cause) {
  const auto cause = [](Vectorizer model, const Strings& texts) {
    return error_from([&] { model.fit(texts); });
  };
  BOOST_CHECK(contains(cause(vectorizer(), {}), "no documents"));
  BOOST_CHECK(contains(cause(vectorizer("sklearn"), {"A", "B", "7"}), "'sklearn' left no terms"));
  BOOST_CHECK(
      contains(cause(vectorizer("stopwords,stem"), {"the", "!"}), "'stopwords' left no terms"));
  BOOST_CHECK(
      contains(cause(vectorizer("ngrams:min=2"), {"a", "b"}), "'ngrams:min=2' left no terms"));
  BOOST_CHECK(contains(cause(pruned({.min_df = DocumentLimit("3")}), {"a", "a"}),
                       "--min-df 3 left no terms"));
  BOOST_CHECK(contains(cause(vectorizer(), {"tea", "caf\xE9"}), "document 2 is not valid UTF-8"));
}

BOOST_AUTO_TEST_CASE(ambiguous_or_impossible_limits_are_refused) {
  BOOST_CHECK(contains(limit_error("1.0"), "write 1 for one document, or 100%"));
  BOOST_CHECK(contains(limit_error("0.5"), "50%"));
  BOOST_CHECK(contains(limit_error("200%"), "at most 100%"));
  BOOST_CHECK(contains(limit_error("-1"), "--max-df cannot be '-1'"));
  const auto crossed = [](const char* least, const char* most) {
    return error_from<UsageError>(
        [&] { pruned({DocumentLimit(least), DocumentLimit(most)}).fit(Strings{"a", "a b"}); });
  };
  BOOST_CHECK(contains(crossed("3", "2"), "--min-df 3 is above --max-df 2"));
  BOOST_CHECK(contains(crossed("2", "50%"), "--min-df 2 is above --max-df 50%"));
}

BOOST_AUTO_TEST_CASE(a_term_exactly_at_a_limit_stays) {
  for (int share = 1; share < 100; ++share) {
    Strings texts;
    for (int i = 0; i < 100; ++i) texts.add(i < share ? "all some" : "all");
    const DocumentLimit limit(std::to_string(share) + "%");
    BOOST_REQUIRE_EQUAL(vocabulary_of(pruned({limit, limit}), texts), "some");
  }
}

BOOST_AUTO_TEST_CASE(max_terms_breaks_ties_by_code_point) {
  BOOST_CHECK_EQUAL(vocabulary_of(pruned({.max_terms = 3}), {"z z d c b"}), "b|c|z");
  BOOST_CHECK_EQUAL(vocabulary_of(pruned({.max_terms = 3}, Order::first_seen), {"z z d c b"}),
                    "z|c|b");
}

BOOST_AUTO_TEST_CASE(pruned_terms_still_count_towards_length) {
  Vectorizer model =
      pruned({.min_df = DocumentLimit("2")}, Order::sorted, "tfidf:tf=share:idf=none:norm=none");
  const Strings texts = {"a tea b c", "tea"};
  const Matrix vectors = model.fit_transform(texts);
  BOOST_CHECK(vectors.values == Buffer<float>({0.25, 1}));
  BOOST_CHECK(model.transform(texts) == vectors);
}

BOOST_AUTO_TEST_CASE(new_text_gets_the_fitted_columns) {
  Vectorizer model = vectorizer();
  BOOST_CHECK(contains(error_from([&] { model.transform(Strings{"tea"}); }), "fit it first"));
  model.fit(Strings{"tea milk", "tea lemon"});
  const Matrix vectors = model.transform(Strings{"milk kelp"});
  BOOST_CHECK_EQUAL(vectors.columns, 3);
  BOOST_CHECK_EQUAL(vectors.row(0).size(), 1);
  BOOST_CHECK_EQUAL(vectors.row(0)[model.vocabulary().find("milk")], 1);
  BOOST_CHECK_EQUAL(joined(model.vocabulary().terms()), "lemon|milk|tea");
  BOOST_CHECK(model.unknown_terms("Kelp milk kelp") == std::vector<std::string>{"kelp"});
}

BOOST_AUTO_TEST_CASE(fitting_some_counted_rows_equals_fitting_their_texts) {
  Vectorizer from_counts = vectorizer("words", "bm25");
  Vectorizer from_texts = from_counts;
  const Strings texts = {"tea tea milk", "kelp tea", "jam milk"};
  const Counts counts = count_terms(from_counts.pipeline().tokenizer, texts);
  BOOST_CHECK(from_counts.fit_transform(select_rows(counts, std::vector<std::size_t>{0, 2})) ==
              from_texts.fit_transform(Strings{texts[0], texts[2]}));
  BOOST_CHECK(from_counts.transform(counts) == from_texts.transform(texts));
}

BOOST_AUTO_TEST_CASE(a_row_can_lie_beyond_32_bit_offsets) {
  // Untouched pages of a mapping cost no memory.
  constexpr std::uint64_t far = (std::uint64_t{1} << 32) + 5;
  constexpr std::size_t bytes = (far + 1) * sizeof(float);
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  BOOST_REQUIRE(block != MAP_FAILED);
  const std::span values(static_cast<float*>(block), far + 1);
  values[far] = 2.5;
  const decltype(Matrix::offsets) offsets = {0, far, far + 1};
  const MatrixView view{1, offsets, {static_cast<TermId*>(block), far + 1}, values};
  BOOST_CHECK_EQUAL(view.row(0).size(), far);
  BOOST_CHECK_EQUAL(view.row(1).weights[0], 2.5);
  munmap(block, bytes);
}

BOOST_AUTO_TEST_CASE(a_source_keeps_a_temporary) {
  const Source texts = Strings{"tea", "milk"};
  const Source corpus = Documents{.texts = {"tea", "milk"}, .ids = {"a", "b"}};
  BOOST_CHECK((collect(texts).texts == Strings{"tea", "milk"}));
  BOOST_CHECK((collect(corpus).ids == Strings{"a", "b"}));
}

BOOST_AUTO_TEST_SUITE_END()
