// The ranker against the scan, which is its definition: the same ids, order and scores.

#include "bowline/search/ranker.hpp"

#include <atomic>
#include <cmath>
#include <map>

#include "bowline/core/parallel.hpp"
#include "bowline/core/random.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/search/similar.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

/// A number below `limit` by Zipf's law, as words are drawn.
std::size_t zipf(Random& random, std::size_t limit) {
  return static_cast<std::size_t>(std::pow(static_cast<double>(limit + 1), random.uniform())) - 1;
}

std::string words(Random& random, std::size_t count) {
  std::string text;
  for (std::size_t i = 0; i < count; ++i) text += " w" + std::to_string(zipf(random, 3000));
  return text;
}

/// Short and long documents, empty ones, duplicates, and hundreds of one text.
Documents corpus(Random& random, std::size_t size, std::string_view in_all) {
  Documents result;
  for (std::size_t i = 0; i < size; ++i) {
    const std::size_t kind = random.below(40);
    std::string text = kind == 0 ? "" : words(random, 1 + random.below(kind == 1 ? 150 : 12));
    if (kind >= 36) text = "w1 w40 w900";
    text += in_all;
    if (kind == 2 && i > 0) text = result.texts[random.below(i)];
    result.texts.add(text);
    result.labels.add(random.below(2) == 0 ? "yes" : "no");
  }
  return result;
}

Strings queries(Random& random, const Documents& documents, std::size_t count) {
  Strings result{"w0", "w0 w1 w2", "w900 w40", "", "all w5", "w2999 w2998 w1500"};
  while (result.size() < count) {
    result.add(words(random, 1 + random.below(6)));
    result.add(words(random, result.size() % 2 == 0 ? 4 : 90));
    result.add(documents.texts[random.below(documents.size())]);
  }
  return result;
}

/// How the weights of a made-up matrix are drawn.
using Draw = std::function<double(Random&)>;

Matrix sparse(Random& random, std::size_t rows, const Draw& draw) {
  Matrix matrix{.columns = 400};
  for (std::size_t row = 0; row < rows; ++row) {
    std::map<TermId, float> cells;
    for (std::size_t left = random.below(12); left > 0; --left) {
      cells[zipf(random, matrix.columns)] = static_cast<float>(draw(random));
    }
    for (const auto& [term, weight] : cells) {
      matrix.terms.push_back(term);
      matrix.values.push_back(weight);
    }
    matrix.offsets.push_back(matrix.terms.size());
  }
  return matrix;
}

/// Every eleventh row is all zeros.
Matrix dense(Random& random, std::size_t rows, const Draw& draw) {
  constexpr std::size_t columns = 7;
  Buffer<float> values(rows * columns);
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = i / columns % 11 == 3 ? 0 : static_cast<float>(draw(random));
  }
  return dense_matrix(columns, std::move(values));
}

/// A similarity whose promise has an offset, as none of the built-in ones has.
class Brevity final : public Scorer {
 public:
  double score(Vector query, Vector document, Sum sum) const override {
    for_shared_terms(query, document, [&](TermId id, double q, double d) { sum.add(id, q * d); });
    return 3 * sum.total() + dot_ranking(document)->offset;
  }
  std::optional<DotRanking> dot_ranking(Vector document) const override {
    return DotRanking{3, 0.5 - 0.125 * static_cast<double>(document.size())};
  }
};

/// The cosine, with a count of the scores that it was asked for.
class Counting final : public Scorer {
 public:
  double score(Vector query, Vector document, Sum sum) const override {
    ++calls;
    return cosine_->score(query, document, sum);
  }
  std::optional<DotRanking> dot_ranking(Vector document) const override {
    return cosine_->dot_ranking(document);
  }

  mutable std::atomic<std::size_t> calls = 0;

 private:
  Configured<Scorer> cosine_ = plugins().scorer("cosine");
};

std::vector<Configured<Scorer>> all_scorers() {
  std::vector<Configured<Scorer>> scorers = {{std::make_shared<Brevity>(), "brevity"}};
  for (const Manual& manual : plugins().manuals(Kind::scorer)) {
    scorers.push_back(plugins().scorer(manual.name));
  }
  return scorers;
}

bool has_negative(const Matrix& matrix) {
  return std::any_of(matrix.values.begin(), matrix.values.end(), [](float x) { return x < 0; });
}

/// What keep_best() leaves of hits that are already in order.
Hits cut(const Hits& all, Measure measure, const Cutoff& cutoff) {
  Hits hits(all.begin(),
            all.begin() + std::ssize(std::span(all).first(std::min(cutoff.top, all.size()))));
  keep_best(hits, measure, cutoff);
  return hits;
}

void check_against_scan(const Matrix& documents, const Matrix& questions,
                        const Configured<Scorer>& scorer) {
  BOOST_TEST_INFO_SCOPE(scorer.name);
  if (!scorer->traits().accepts_negative_weights &&
      (has_negative(documents) || has_negative(questions))) {
    BOOST_CHECK_THROW(Ranker(documents.view(), scorer).rank(questions.view()), UsageError);
    return;
  }
  const Measure measure = scorer->traits().measure;
  const Ranker ranker(documents.view(), scorer);
  ranker.index();  // Or the first few queries would be scanned.

  // Without the promise there is no pruning to go wrong, and each query is slow.
  const bool prunes = scorer->dot_ranking(documents.row(0)).has_value();
  const std::vector<Hits> in_batches = ranker.rank(questions.view());
  for (std::size_t row = 0; row < questions.rows(); row += prunes ? 1 : 7) {
    const Vector query = questions.row(row);
    const Hits all = scan(documents.view(), query, *scorer, {.top = Cutoff::all});
    BOOST_TEST((in_batches[row] == cut(all, measure, {})), "query " << row << " in a batch");
    std::vector<Cutoff> cutoffs = {{1}, {10}, {row % 5 == 0 ? Cutoff::all : 150}};
    // A threshold that a hit meets exactly is the hardest.
    if (!all.empty()) cutoffs.push_back({10, all[0].score});
    if (all.size() > 30) cutoffs.push_back({Cutoff::all, all[row % 30].score});
    for (const Cutoff& cutoff : cutoffs) {
      if (ranker.rank(query, cutoff) == cut(all, measure, cutoff)) continue;
      BOOST_ERROR("query " << row << ", top " << cutoff.top << ", threshold "
                           << cutoff.worst_score.value_or(NAN));
    }
  }
  BOOST_TEST(ranker.rank(questions.row(0), {.top = 0}).empty());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(ranker)

BOOST_AUTO_TEST_CASE(equals_the_scan_for_every_weighting_and_scorer) {
  std::vector<std::string> weightings = {
      "tfidf:idf=plus-one:norm=none", "tfidf:idf=plain",       "bm25:k1=0",
      "bm25:variant=robertson",       "bm25:variant=bm25plus", "smart:code=Lnu.apc",
      "bm25:variant=atire",           "bm25:variant=bm25l",    "dfr:model=inl2",
      "tfidf:tf=log:norm=l1"};
  for (const Manual& manual : plugins().manuals(Kind::weighting)) weightings.push_back(manual.name);

  std::uint32_t seed = 0;
  for (const std::string& weighting : weightings) {
    BOOST_TEST_INFO_SCOPE(weighting);
    Random random(++seed);
    // A term in every document weighs less than 0 under plus-one, and 0 under plain.
    const Documents documents = corpus(random, 2200, seed <= 2 ? " all" : "");
    Vectorizer model = vectorizer("whitespace", weighting);
    const Matrix vectors = model.fit_transform(documents);
    const Matrix questions = model.transform(queries(random, documents, 24), Side::query);
    for (const auto& scorer : all_scorers()) check_against_scan(vectors, questions, scorer);
  }
}

BOOST_AUTO_TEST_CASE(equals_the_scan_on_real_text, *needs_data("cranfield")) {
  const Documents documents = read_corpus({data_path("cranfield/corpus.jsonl")});
  const Documents asked = read_corpus({data_path("cranfield/queries.jsonl")});
  for (const auto& [weighting, scorer] :
       {std::pair("bm25", "dot"), {"tfidf", "cosine"}, {"tfidf", "euclidean"}}) {
    Vectorizer model = vectorizer("words,lowercase", weighting);
    const Matrix vectors = model.fit_transform(documents);
    check_against_scan(vectors, model.transform(asked, Side::query), plugins().scorer(scorer));
  }
}

BOOST_AUTO_TEST_CASE(equals_the_scan_for_any_weights_sparse_or_dense) {
  const std::map<std::string, Draw> draws = {
      {"both signs", [](Random& r) { return r.uniform() - 0.4; }},
      {"-1, 0 and 1", [](Random& r) { return static_cast<double>(r.below(3)) - 1; }},
      {"nearly equal", [](Random& r) { return 1 + r.uniform() * 1e-6; }},
      {"outliers", [](Random& r) { return std::pow(r.uniform() + 1e-4, -0.7); }},
      {"tiny", [](Random& r) { return r.uniform() * 1e-24; }},
      {"all sizes", [](Random& r) { return std::pow(10, r.uniform() * 60 - 30); }}};
  Random random(7);
  for (const auto& [name, draw] : draws) {
    BOOST_TEST_INFO_SCOPE(name);
    for (const auto& scorer : all_scorers()) {
      check_against_scan(sparse(random, 2200, draw), sparse(random, 15, draw), scorer);
      check_against_scan(dense(random, 301, draw), dense(random, 8, draw), scorer);
    }
  }
}

BOOST_AUTO_TEST_CASE(equals_the_scan_on_tiny_corpora) {
  Random random(3);
  const Draw draw = [](Random& r) { return static_cast<double>(r.below(3)); };
  for (std::size_t size = 1; size < 7; ++size) {
    for (const auto& scorer : all_scorers()) {
      check_against_scan(sparse(random, size, draw), sparse(random, 8, draw), scorer);
      check_against_scan(dense(random, size, draw), dense(random, 8, draw), scorer);
    }
  }
}

BOOST_AUTO_TEST_CASE(neighbors_skip_themselves_on_any_number_of_threads) {
  Random random(5);
  const Draw draw = [](Random& r) { return static_cast<double>(1 + r.below(3)); };
  for (const Matrix& originals : {sparse(random, 150, draw), dense(random, 70, draw)}) {
    std::vector<std::size_t> rows(originals.rows());  // Some once, and some many times.
    for (std::size_t& row : rows)
      row = random.below(1 + random.below(1 + random.below(rows.size())));
    const Matrix documents = select_rows(originals, rows);
    for (const auto& scorer : all_scorers()) {
      for (const std::size_t threads : {1, 3}) {
        const ThreadLimit limit(threads);
        std::vector<Hits> found;
        find_neighbors(documents, documents, scorer, {3}, [&](std::size_t, auto batch) {
          found.insert(found.end(), batch.begin(), batch.end());
        });
        std::vector<Hits> expected;
        for (DocumentId id = 0; id < documents.rows(); ++id) {
          expected.push_back(scan(documents.view(), documents.row(id), *scorer, {3}, id));
        }
        BOOST_TEST((found == expected), scorer.name << " on " << threads << " threads");
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(scores_few_documents_beyond_the_hits) {
  Random random(11);
  const Draw draw = [](Random& r) { return 0.1 + r.uniform(); };
  for (const Matrix& documents : {sparse(random, 3000, draw), dense(random, 3000, draw)}) {
    const auto counting = std::make_shared<Counting>();
    Ranker(documents.view(), {counting}).rank(documents.view(), {.top = 10});
    BOOST_TEST(counting->calls < 20 * documents.rows());
  }
}

BOOST_AUTO_TEST_CASE(refuses_queries_of_another_vectorizer) {
  const Matrix documents = vectorizer().fit_transform(Strings{"tea", "milk"});
  const Matrix others = vectorizer().fit_transform(Strings{"a b c"});
  const Ranker ranker(documents.view(), plugins().scorer("dot"));
  BOOST_CHECK_THROW(ranker.rank(others.view()), UsageError);
  BOOST_CHECK_THROW(ranker.rank(others.row(0)), UsageError);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
