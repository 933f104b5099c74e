// The engine's shortcuts, each against the plain way.

#include <map>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "support/random_text.hpp"
#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

Counts count_plainly(const Chain& chain, const Strings& texts, Order order) {
  std::vector<Tokens> documents;
  std::map<std::string, TermId> ids;
  Strings terms;
  for (const std::string_view text : texts) {
    for (const std::string_view token : documents.emplace_back(chain.tokenize(text))) {
      if (ids.emplace(token, ids.size()).second) terms.add(token);
    }
  }
  if (order == Order::sorted) {
    terms.clear();
    for (auto& [term, id] : ids) id = terms.size(), terms.add(term);
  }
  const std::vector<std::uint64_t> zeros(terms.size());
  Counts counts{{Vocabulary(terms), {texts.size(), 0, zeros, zeros}}, {.columns = terms.size()}};
  Statistics& statistics = counts.tally.statistics;
  for (const Tokens& tokens : documents) {
    std::map<TermId, int> row;
    for (const std::string_view token : tokens) ++row[ids[std::string(token)]];
    for (const auto& [term, count] : row) {
      counts.matrix.terms.push_back(term);
      counts.matrix.values.push_back(static_cast<float>(count));
      ++statistics.document_frequency[term];
      statistics.collection_frequency[term] += count;
    }
    counts.matrix.offsets.push_back(counts.matrix.terms.size());
    counts.lengths.push_back(tokens.size());
    statistics.tokens += tokens.size();
  }
  return counts;
}

bool same(const Tally& a, const Tally& b) {
  return a.vocabulary.terms() == b.vocabulary.terms() && a.statistics == b.statistics;
}

/// Batches of a few documents, so that every thread gets some.
Source in_small_batches(const Strings& texts) {
  return Source([&texts, next = std::size_t{0}](Documents& batch) mutable {
    while (next < texts.size() && batch.size() < 7) batch.texts.add(texts[next++]);
    return batch.size() > 0;
  });
}

}  // namespace

BOOST_AUTO_TEST_SUITE(counting)

BOOST_AUTO_TEST_CASE(counts_equal_plain_ones_on_any_number_of_threads) {
  const Strings texts = awkward_texts(150, 3);
  for (const char* choice :
       {"sklearn", "whitespace", "stopwords,stem,ngrams:max=3", "sklearn,ngrams:min=2", "chars",
        "words,ngrams,ngrams", "chars:max=2,ngrams", R"(regex:pattern="tea \w+|\w+",ngrams)"}) {
    const Chain chain = plugins().tokenizer(choice);
    for (const Order order : {Order::sorted, Order::first_seen}) {
      const Counts plain = count_plainly(chain, texts, order);
      for (const std::size_t threads : {1, 2, 5}) {
        BOOST_TEST_CONTEXT(choice << " on " << threads << " threads") {
          const ThreadLimit limit(threads);
          const Counts fast = count_terms(chain, in_small_batches(texts), order);
          BOOST_CHECK(same(fast.tally, plain.tally));
          BOOST_CHECK(fast.matrix == plain.matrix);
          BOOST_CHECK(fast.lengths == plain.lengths);
          BOOST_CHECK(same(tally_terms(chain, in_small_batches(texts), order), plain.tally));
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(a_word_with_a_space_is_the_same_term_as_that_ngram) {
  const Chain chain = plugins().tokenizer("regex:pattern=[^;]+,ngrams");
  const Counts counts =
      count_terms(chain, Strings{"ice;cream", "ice cream", "ice cream;van", "ice;cream van"});
  BOOST_CHECK_EQUAL(joined(counts.tally.vocabulary.terms()),
                    "cream|cream van|ice|ice cream|ice cream van|van");
}

BOOST_AUTO_TEST_CASE(merged_parts_equal_the_whole) {
  const Chain chain = plugins().tokenizer("words");
  for (const Order order : {Order::sorted, Order::first_seen}) {
    Strings whole;
    std::vector<Tally> parts;
    for (std::uint32_t seed = 1; seed <= 5; ++seed) {
      const Strings part = awkward_texts(20, seed);
      whole.append(part);
      parts.push_back(tally_terms(chain, part, order));
      BOOST_CHECK(same(merge(parts, order), tally_terms(chain, whole, order)));
    }
  }
}

BOOST_AUTO_TEST_CASE(rows_of_every_length_are_renumbered_in_order) {
  constexpr std::size_t columns = 700;
  const auto shuffled = Random(1).permutation(columns);
  const std::vector<TermId> new_ids(shuffled.begin(), shuffled.end());
  Matrix matrix{.columns = columns};
  for (std::size_t length = 0; length <= columns; ++length) {
    for (TermId term = 0; term < length; ++term) {
      matrix.terms.push_back(term);
      matrix.values.push_back(static_cast<float>(new_ids[term]));
    }
    matrix.offsets.push_back(matrix.terms.size());
  }
  renumber_columns(matrix, new_ids, columns);
  BOOST_CHECK(std::equal(matrix.terms.begin(), matrix.terms.end(), matrix.values.begin()));
  for (std::size_t length = 0; length <= columns; ++length) {
    std::vector<TermId> expected(new_ids.begin(), new_ids.begin() + static_cast<int>(length));
    std::sort(expected.begin(), expected.end());
    BOOST_REQUIRE(std::equal(expected.begin(), expected.end(), matrix.row(length).terms.begin()));
  }
}

BOOST_AUTO_TEST_CASE(a_stream_of_unknown_terms_does_not_disturb_the_known_ones) {
  Vectorizer model = vectorizer("words", "count");
  model.fit(Strings{"milk tea"});
  Strings texts;
  for (int document = 0; document < 4000; ++document) {
    texts.add("tea");
    for (int word = 0; word < 100; ++word)
      texts.extend_last(" " + std::to_string((document * 100) + word));
  }
  const Matrix vectors = model.transform(texts);
  BOOST_CHECK(vectors.terms == Buffer<TermId>(texts.size(), 1));
  BOOST_CHECK(vectors.values == Buffer<float>(texts.size(), 1));
}

BOOST_AUTO_TEST_CASE(an_error_while_reading_reaches_the_caller) {
  const Source failing([batches = 0](Documents& batch) mutable {
    if (++batches == 20) throw Error("the disk is on fire");
    batch.texts.add("tea");
    return true;
  });
  BOOST_CHECK_EQUAL(error_from([&] { vectorizer().fit(failing); }), "the disk is on fire");
}

BOOST_AUTO_TEST_SUITE_END()
