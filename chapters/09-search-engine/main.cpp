/// # 9. A search engine
///
/// You know what a thing does, but you have forgotten its name. A dictionary has the answer, if
/// only you could search it by meaning. WordNet has well over a hundred thousand **glosses**, each
/// a short explanation of one sense of a word, and the `scan` of chapter 5 would look at every one
/// of them for every query. Can we find the best without reading the rest?
///
/// ## The idea
///
/// Nobody reads a whole cookery book to find the recipes with saffron. You turn to the index at the
/// back, where each word has a list of its pages. We can keep the same thing: for each term, a list
/// of the documents that have it. Here is the start of one for the five Pokémon sentences.
///
/// @figure postings
///
/// Our matrix leads from a document to its terms. This leads the other way, so it is called an
/// **inverted index**. Each entry in a list is a **posting**. To answer a query, fetch the lists of
/// its terms and add up the weights that you find there. A document on none of those lists costs
/// nothing at all.
///
/// That makes the search quick. To make it good, we will need better weights.
///
/// ## The program
///
/// ### Turn the matrix on its side
///
/// One pass over the rows builds all the lists. For now the weights are TF-IDF without
/// normalizing: the count times the `smooth` idf of chapter 8.

#include <cmath>
#include <map>

#include "bowline/core/keywords.hpp"
#include "bowline/search/ranker.hpp"
#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

struct Posting {
  DocumentId document;
  float weight;
};
using InvertedIndex = std::vector<std::vector<Posting>>;  // One list a term.

InvertedIndex invert(const Matrix& documents) {
  InvertedIndex index(documents.columns);
  for (DocumentId row = 0; row < documents.rows(); ++row) {
    const Vector document = documents.row(row);
    for (std::size_t i = 0; i < document.size(); ++i) {
      index[document.terms[i]].push_back({row, document.weights[i]});
    }
  }
  return index;
}

Vectorizer raw_tfidf(const Lesson& lesson) {
  Pipeline pipeline = lesson.pipeline();
  pipeline.weighting = lesson.plugins().weighting("tfidf:norm=none");
  return Vectorizer(pipeline);
}

void show_postings(Lesson& lesson, const Documents& corpus) {
  Vectorizer vectorizer = raw_tfidf(lesson);
  const Matrix documents = vectorizer.fit_transform(corpus);
  const InvertedIndex index = invert(documents);

  Table lists({"term", "postings", "documents"});
  TokenStrips figure{.title = "Some terms, each with its documents and its weight in them"};
  for (TermId term = 0; term < first_few(index.size(), 7); ++term) {
    const std::string name = excerpt(vectorizer.vocabulary()[term], 20);
    TokenStrips::Strip& strip = figure.strips.emplace_back(TokenStrips::Strip{name});
    Strings ids;
    for (const auto [row, weight] : index[term]) {
      ids.add(corpus.ids[row]);
      if (ids.size() > 5) continue;
      strip.tiles.push_back(
          {fmt::format("document {}", corpus.ids[row]), fmt::format("{:.2f}", weight), 0});
    }
    if (ids.size() > 5) strip.tiles.push_back({"…"});
    lists.add({name, ids.size(), listed(ids, ", ", 5)});
  }
  lesson.section("The inverted index");
  lesson.show(lists, index.size());
  lesson.draw("postings", figure);
}

/// The length of a term's list is its document frequency. So the rare terms, which say the most,
/// are also the cheapest to look up.
///
/// ### Keywords
///
/// Now for the dictionary. Before we search it, see what a gloss could be found by. Its heaviest
/// terms are its **keywords**: the words that would add the most to its score.

void show_keywords(Lesson& lesson, const Documents& corpus, const Matrix& documents,
                   const Vocabulary& vocabulary) {
  Table table({"document", "text", "keywords"});
  const std::size_t shown = first_few(corpus.size(), 4);
  for (std::size_t i = 0; i < shown; ++i) {
    const std::size_t row = (2 * i + 1) * corpus.size() / (2 * shown);  // Evenly spread.
    Strings names;
    for (const Keyword& keyword : keywords(documents.row(row), 3)) {
      names.add(vocabulary[keyword.term]);
    }
    table.add({corpus.ids[row], excerpt(corpus.texts[row], 100), listed(names)});
  }
  lesson.section("Keywords");
  lesson.show(table);
}

/// ### Add up the postings
///
/// Here is the whole search. Each document that turns up gets a running total, and `keep_best`
/// sorts the totals. This is the dot product of chapter 5 with a query of ones and zeros, worked
/// out a term at a time instead of a document at a time.

Hits add_up(const InvertedIndex& index, Vector query) {
  std::map<DocumentId, double> totals;
  for (const TermId term : query.terms) {
    for (const auto [document, weight] : index[term]) totals[document] += weight;
  }
  Hits hits;
  for (const auto& [document, total] : totals) hits.push_back({document, total});
  keep_best(hits, Measure::similarity, {.top = 5});
  return hits;
}

void search_by_tfidf(Lesson& lesson, const Documents& corpus, const std::string& question) {
  Vectorizer vectorizer = raw_tfidf(lesson);
  const Matrix documents = vectorizer.fit_transform(corpus);
  show_keywords(lesson, corpus, documents, vectorizer.vocabulary());

  const InvertedIndex index = invert(documents);
  const Matrix query = vectorizer.transform(Strings{question}, Side::query);
  std::size_t read = 0;
  for (const TermId term : query.terms) read += index[term].size();

  lesson.section("Summed TF-IDF");
  lesson.say("The index of {} has {}. \"{}\" needs {}.", counted(corpus.size(), "document"),
             counted(documents.values.size(), "posting"), question, counted(read, "posting"));
  const Hits hits = add_up(index, query.row(0));
  lesson.show(hits, corpus);
  if (hits.empty()) return;

  Strings counts;
  for (const WeightExplanation& it : vectorizer.explain(corpus.texts[hits[0].document]).terms) {
    if (query.row(0)[it.term] == 0) continue;
    counts.add(fmt::format("{} × {}", it.count, vectorizer.vocabulary()[it.term]));
  }
  lesson.say("The winner has {}.", listed(counts));
}

/// It is quick, but look at what it found. A gloss that says one of our words again and again beats
/// a gloss that says three of them once each. And the longer a gloss is, the more chances it has to
/// do so.
///
/// ### BM25
///
/// The usual cure is a weighting called **BM25**, for *best match*, formula 25. It makes two
/// repairs to tf. The first is **saturation**: the first mention of a word tells us a lot, the
/// second less, and the tenth next to nothing. So a count @f$x@f$ becomes the **tf factor**
/// @f$x / (x + k_1)@f$, which creeps towards 1 and never gets there. The usual @f$k_1@f$ is 1.2.
///
/// The second is **length correction**. One mention in five words means more than one in fifty, so
/// we first divide the count by a penalty. If the document has dl tokens, and the average document
/// has avgdl, then
///
/// @f[ x = \frac{\text{count}}{1 - b + b \cdot \text{dl} / \text{avgdl}} @f]
///
/// The penalty is 1 for a document of average length. With @f$b = 0@f$ it is 1 for them all, and
/// with @f$b = 1@f$ twice the length halves the count. The usual @f$b@f$ is 0.75. Last, multiply
/// by an idf. BM25 has its own recipe, with the same shape as those of chapter 8:
///
/// @f[ \text{weight} = \frac{x}{x + k_1} \cdot
///     \ln \left( 1 + \frac{N - \text{df} + 0.5}{\text{df} + 0.5} \right) @f]

double tf_factor(double count, double relative_length) {
  const double k1 = 1.2;
  const double b = 0.75;
  const double x = count / (1 - b + b * relative_length);
  return x / (x + k1);
}

double idf(double documents, double df) {
  return std::log(1 + (documents - df + 0.5) / (df + 0.5));
}

void draw_saturation(Lesson& lesson) {
  LineChart chart{"Each repeat adds less, and a long document needs more of them",
                  "count of the term", "tf factor"};
  for (const double length : {0.25, 1.0, 4.0}) {
    chart.lines.push_back({fmt::format("{} × the average length", length)});
    for (double count = 0; count <= 10; ++count) {
      chart.lines.back().points.push_back({count, tf_factor(count, length)});
    }
  }
  lesson.draw("saturation", chart);
}

/// ### One score by hand
///
/// Let us try it on *electric type* and the first Pokémon sentence. The five sentences have 29
/// tokens, so avgdl is 5.8. Pikachu's has 5, so its penalty is 0.25 + 0.75 × 5/5.8 = 0.896552.

void score_by_hand(Lesson& lesson, const Documents& corpus, const std::string& question) {
  Vectorizer vectorizer = raw_tfidf(lesson);
  const Matrix vectors = vectorizer.fit_transform(corpus);
  const Statistics& statistics = vectorizer.statistics();
  const double average = static_cast<double>(statistics.tokens) / statistics.documents;
  const Matrix query = vectorizer.transform(Strings{question}, Side::query);
  const auto lacks_query = [&](std::size_t row) {
    return std::ranges::none_of(query.terms,
                                [&](TermId term) { return vectors.row(row)[term] > 0; });
  };
  std::size_t first = 0;
  while (first + 1 < corpus.size() && lacks_query(first)) ++first;
  const VectorExplanation document = vectorizer.explain(corpus.texts[first]);

  Table parts({"term", "count", "tf factor", "df", "idf", "weight"});
  double score = 0;
  for (const WeightExplanation& it : document.terms) {
    if (query.row(0)[it.term] == 0) continue;
    const std::uint64_t df = statistics.document_frequency[it.term];
    const double factor = tf_factor(it.count, document.length / average);
    const double rarity = idf(statistics.documents, df);
    score += factor * rarity;
    parts.add({excerpt(vectorizer.vocabulary()[it.term]), number_cell(it.count), factor, df, rarity,
               factor * rarity});
  }
  lesson.section("BM25 by hand");
  lesson.say("Document {} has {}, and the average is {}.", corpus.ids[first],
             counted(document.length, "token"), number(average));
  if (parts.rows() > 0) lesson.show(parts);
  lesson.say("Its weights for the terms of \"{}\" add up to {}.", question, number(score));
}

/// That is the top score on the front page of this book.
///
/// ### Search again
///
/// Only the weights have changed, so `add_up` would still do. But the library has an inverted index
/// of its own, the `Ranker`, with one more trick. It starts with the terms that can add the most,
/// and stops looking at new documents once the terms that are left could not lift one into the top
/// five. It promises exactly the hits of `scan`, and we hold it to that.

void search(Lesson& lesson, const Documents& corpus, const std::string& question) {
  Vectorizer vectorizer(lesson.pipeline());
  const Matrix documents = vectorizer.fit_transform(corpus);
  const Matrix query = vectorizer.transform(Strings{question}, Side::query);
  const Hits hits = Ranker(documents.view(), lesson.scorer()).rank(query.row(0), {.top = 5});
  const Hits scanned = scan(documents.view(), query.row(0), *lesson.scorer(), {.top = 5});

  lesson.section("The ranking");
  lesson.say("\"{}\", weighted by {} and scored by {}:", question,
             lesson.pipeline().weighting.label, lesson.scorer().label);
  lesson.show(hits, corpus);
  lesson.say("A scan of every document {}.", hits == scanned ? "agrees" : "disagrees");
}

/// Now the glosses that match *most* of the query come first. `./run search` is this chapter as a
/// tool, and `./run index` saves the postings in a file, so that they are built only once. But we
/// have judged BM25 by one query, and one that we picked. Chapter 10 sets it a proper exam.

void teach(Lesson& lesson) {
  const Documents small = lesson.corpus(pokemon);
  const Documents large = lesson.corpus([] { return wordnet_glosses(); });
  show_postings(lesson, small);
  search_by_tfidf(lesson, large, lesson.query());
  draw_saturation(lesson);
  score_by_hand(lesson, small, lesson.query("electric type"));
  search(lesson, large, lesson.query());
}

int main(int argc, char** argv) {
  return run_chapter({.summary = "Search a dictionary with an inverted index and BM25",
                      .weighting = "bm25",
                      .query = "water falling from clouds",
                      .order = "first-seen"},
                     teach, argc, argv);
}

/// ## What to swap
///
/// The index finds only the very terms that you ask for. With the stems of chapter 7, *falling*
/// also finds *fall*, and another gloss takes the lead.
///
/// ```run
/// ./run 9 --tokenizer stem --only ranking
/// # shows: text 1 rain
/// ```
///
/// A very large @f$k_1@f$ puts saturation out of reach, and `b=0` turns off the length correction.
/// With both repairs undone, the wordy glosses are back.
///
/// ```run
/// ./run 9 --weighting bm25:k1=1000:b=0 --only ranking
/// # shows: text 1 placid
/// ```
///
/// ## Exercises
///
/// @exercise
/// How many postings of the Pokémon index does the query *a fire type* need? Which of its words
/// costs the most, and which tells us the most?
/// @answer
/// Four for *a*, one for *fire* and five for *type*: ten in all. Nine tenths of the work goes on
/// the two words that matter least, which is why the `Ranker` leaves such words until last.
///
/// ```run
/// ./run 9 docs/samples/pokemon.txt --query "a fire type" --only summed
/// # shows: needs 10 postings
/// # shows: 1 2 4.280934 Charizard
/// ```
///
/// @exercise
/// Under BM25, could a document beat Pikachu for *electric type* by saying *type* often enough?
/// @answer
/// No. The tf factor never reaches 1, so a term can never add as much as its idf. With six
/// documents that all have *type*, that is ln(1 + 0.5/6.5) = 0.074108. Summed TF-IDF has no such
/// ceiling, and falls for the trick.
///
/// ```run
/// (yes type | head -n 50 | xargs; cat docs/samples/pokemon.txt) > cheat.txt
/// ./run 9 cheat.txt --query "electric type" --only hand
/// # shows: 6 0.074108
/// ./run 9 cheat.txt --query "electric type" --only ranking
/// # shows: text 1 2
/// ./run 9 cheat.txt --query "electric type" --only summed
/// # shows: text 1 1 50 type
/// ```
///
/// @exercise
/// What is left of BM25 when @f$k_1 = 0@f$? Work out Pikachu's score for *electric type*.
/// @answer
/// The tf factor is @f$x / x = 1@f$, whatever the count and the length. A score is then just the
/// sum of the idfs of the shared terms: 1.386294 + 0.087011.
///
/// ```run
/// ./run 9 docs/samples/pokemon.txt --query "electric type" --weighting bm25:k1=0
///   --only ranking
/// # shows: 1 1 1.473306 Pikachu
/// ```
