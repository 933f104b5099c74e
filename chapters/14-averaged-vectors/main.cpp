/// # 14. Averaged vectors
///
/// Chapter 13 gave each *word* a vector, but we search for documents. Can we find one that says
/// what we asked for in quite other words? And if we can, is it time to give up counting?
///
/// ## The idea
///
/// Add up the vectors of a document's words, place by place, and divide by their number. This is
/// **Average Word2Vec**. The result lies among the words, nearest to those that are said most. It
/// has as many dimensions as a word vector has, however long the document is.
///
/// @figure average
///
/// A plain average lets every word pull equally hard, and chapter 8 taught us better than that. So
/// multiply each word's vector @f$v@f$ by its TF-IDF weight @f$w@f$, and divide by the sum of the
/// weights. This is **TF-IDF-weighted Word2Vec**:
///
/// @f[ \text{document} = \frac{w_1 v_1 + w_2 v_2 + \cdots}{w_1 + w_2 + \cdots} @f]
///
/// With counts as the weights, the same formula gives the plain average. So these are one method,
/// and the weighting is a plugin, as ever.
///
/// ## The program
///
/// ### Two averages by hand
///
/// Let *tea* be (3, 0) and *milk* be (0, 1). The corpus is *tea tea milk* and two more documents
/// that say only *tea*. That makes *milk* the rare word: its `smooth` idf is ln(4/2) + 1, while
/// that of *tea* is 1.

#include "bowline/embed/arithmetic.hpp"
#include "bowline/embed/encoder.hpp"
#include "bowline/evaluate/ranking_metrics.hpp"
#include "bowline/evaluate/significance.hpp"
#include "bowline/search/ranker.hpp"
#include "support/collections.hpp"
#include "support/meanings.hpp"

using namespace bowline;
using namespace bowline::tutorial;

void average_by_hand(Lesson& lesson) {
  const Strings corpus{"tea tea milk", "tea", "tea"};
  const Point tea{3, 0};
  const Point milk{0, 1};

  Table table({"weighting", "weight of tea", "weight of milk", "tea tea milk"});
  ArrowPlot plot{"Two words, and two vectors for \"tea tea milk\""};
  plot.arrows = {{"tea", tea}, {"milk", milk}, {.to = tea, .from = milk, .dashed = true}};
  for (const char* weighting : {"count", "tfidf:norm=none"}) {
    Vectorizer vectorizer({lesson.plugins().tokenizer("words"),
                           lesson.plugins().weighting(weighting), Order::first_seen});
    const Matrix weights = vectorizer.fit_transform(corpus);
    const double a = weights.row(0)[0];
    const double b = weights.row(0)[1];
    const Point mean{(a * tea.x + b * milk.x) / (a + b), (a * tea.y + b * milk.y) / (a + b)};

    table.add({weighting, number_cell(a), number_cell(b), coordinates(mean)});
    plot.arrows.push_back(
        {.label = table.rows() == 1 ? "plain" : "weighted", .to = mean, .group = table.rows()});
  }
  lesson.section("By hand");
  lesson.show(table);
  lesson.draw("average", plot);
}

/// The plain average is (3 + 3 + 0, 0 + 0 + 1) / 3. The weighted one has slid along the line
/// towards *milk*, the word that sets this document apart.
///
/// ### No word in common
///
/// For real word vectors we train on WordNet again, this time with the stop words left out.

WordVectors train(Lesson& lesson, const Documents& text) {
  lesson.section("Training");
  return learn_or_load(lesson, text.texts);
}

/// The library's `Encoder` is a vectorizer that can take this one more step. Give it word vectors,
/// and each row comes out as their weighted mean. Words that have no vector are left out. After
/// that, searching is just as in chapter 9. A query with no known word has no direction, so we
/// give it no hits.

std::vector<Hits> search(const Lesson& lesson, Encoder encoder, const Documents& corpus,
                         const Strings& questions, std::size_t top) {
  const Matrix documents = encoder.fit_transform(corpus);
  const Matrix queries = encoder.transform(questions, Side::query);
  std::vector<Hits> hits = Ranker(documents.view(), lesson.scorer()).rank(queries.view(), {top});
  for (std::size_t i = 0; i < hits.size(); ++i) {
    if (norm(queries.row(i)) == 0) hits[i].clear();
  }
  return hits;
}

bool share_a_word(const Lesson& lesson, std::string_view a, std::string_view b) {
  const Tokens first = lesson.pipeline().tokenizer.tokenize(a);
  const Tokens second = lesson.pipeline().tokenizer.tokenize(b);
  return std::ranges::find_first_of(first, second) != first.end();
}

void find_other_words(Lesson& lesson, const WordVectors& vectors) {
  const Documents corpus = lesson.corpus([] { return wordnet_glosses({"animal", "food"}); });
  const std::string question = lesson.query();
  const Encoder encoder(lesson.pipeline(), vectors);
  const Hits hits = search(lesson, encoder, corpus, Strings{question}, Cutoff::all)[0];

  Table table({"rank", "document", "score", "text"});
  for (std::size_t i = 0; i < hits.size() && table.rows() < 5; ++i) {
    const auto [row, score] = hits[i];
    if (share_a_word(lesson, question, corpus.texts[row])) continue;
    table.add({i + 1, corpus.ids[row], score, excerpt(corpus.texts[row], 45)});
  }
  lesson.section("No word in common");
  if (table.rows() == 0) {
    lesson.say("\"{}\" finds nothing that counting would have missed.", question);
    return;
  }
  lesson.say("The best hits for \"{}\" that have none of its words:", question);
  lesson.show(table);
}

/// No inverted index could have found these, whatever its weights. But we picked that query, and
/// chapter 10 warned us against stories. Let us hold an exam.
///
/// ### Word by word
///
/// First, one more contestant. An average blurs its words together, so why not keep them apart?
/// For each word of the query, find the most similar word in the document, and add up those
/// cosines. The same word scores 1, and a near miss a little less. This is Word2Vec as it comes,
/// with no vector for the document at all. The price is a look at every word of every document.

Hits word_by_word(const WordVectors& vectors, const Counts& corpus, const Tokens& query) {
  const Vocabulary& terms = corpus.tally.vocabulary;
  Hits hits(corpus.matrix.rows());
  for (const std::string_view token : query) {
    const TermId word = vectors.find(token);
    if (word == no_term) continue;
    std::vector<double> likeness(terms.size());
    for (TermId term = 0; term < terms.size(); ++term) {
      const TermId other = vectors.find(terms[term]);
      if (other != no_term) likeness[term] = cosine(vectors[word], vectors[other]);
    }
    for (DocumentId row = 0; row < hits.size(); ++row) {
      double best = 0;
      for (const TermId term : corpus.matrix.row(row).terms) best = std::max(best, likeness[term]);
      hits[row] = {row, hits[row].score + best};
    }
  }
  std::erase_if(hits, [](const Hit& hit) { return hit.score == 0; });
  keep_best(hits, Measure::similarity, {.top = 10});
  return hits;
}

/// ### Five methods side by side
///
/// That makes five: two that count, and three that use word vectors. Each ranks the documents for
/// each query, and gets the nDCG@10 of chapter 10 as its mark.

struct Contestant {
  std::string name;
  std::vector<double> marks = {};  // One a query.
};

Contestant marked(std::string name, const std::vector<Hits>& rankings, const Collection& exam) {
  Contestant contestant{std::move(name)};
  for (std::size_t i = 0; i < rankings.size(); ++i) {
    std::vector<int> grades;
    for (const Hit& hit : rankings[i]) grades.push_back(exam.queries[i].grade_of(hit.document));
    contestant.marks.push_back(measure_ranking(grades, exam.queries[i].all_grades).ndcg_at_10);
  }
  return contestant;
}

std::vector<Contestant> sit(const Lesson& lesson, const Collection& exam,
                            const WordVectors& vectors) {
  const Pipeline& weighted = lesson.pipeline();
  Pipeline plain = weighted;
  plain.weighting = lesson.plugins().weighting("count");

  const Counts counts = count_terms(plain.tokenizer, exam.corpus);
  Strings questions;
  std::vector<Hits> by_word;
  for (const JudgedQuery& query : exam.queries) {
    questions.add(query.text);
    by_word.push_back(word_by_word(vectors, counts, plain.tokenizer.tokenize(query.text)));
  }
  const auto enter = [&](const std::string& name, const Encoder& encoder) {
    return marked(name, search(lesson, encoder, exam.corpus, questions, 10), exam);
  };
  return {enter("bag of words", Encoder(plain)), enter(weighted.weighting.label, Encoder(weighted)),
          marked("word by word", by_word, exam), enter("average", Encoder(plain, vectors)),
          enter(weighted.weighting.label + " average", Encoder(weighted, vectors))};
}

/// The verdict sets the better way of counting against the best use of word vectors, and asks the
/// paired t-test whether the lead is more than luck. We could have picked any of six pairs, so p
/// counts six times. And chapter 10 showed that five queries can prove nothing.

std::string verdict_on(std::span<const Contestant> all) {
  const auto mark = [](const Contestant& it) { return mean(it.marks); };
  const Contestant& sparse = *std::ranges::max_element(all.first(2), {}, mark);
  const Contestant& dense = *std::ranges::max_element(all.last(3), {}, mark);
  const double lead = mark(sparse) - mark(dense);
  if (lead == 0) return "Counting and word vectors tie.";
  const double p = paired_t_test(sparse.marks, dense.marks);
  const bool is_real = sparse.marks.size() > 5 && 6 * p < significance_level;
  return fmt::format("{} ahead: \"{}\" leads \"{}\" by {:.3f}, which {}.",
                     lead > 0 ? "Counting is" : "Word vectors are",
                     (lead > 0 ? sparse : dense).name, (lead > 0 ? dense : sparse).name,
                     std::abs(lead), is_real ? "is more than luck" : "may be luck");
}

BarChart hold_exam(Lesson& lesson, const Collection& exam, const WordVectors& vectors) {
  const std::vector<Contestant> contestants = sit(lesson, exam, vectors);
  Table table({"method", {"nDCG@10", Shown::always, 3}});
  BarChart chart{"The mean mark", {}, "nDCG@10", {"counting", "word vectors"}};
  for (const auto& [name, marks] : contestants) {
    chart.bars.push_back({name, mean(marks), table.rows() < 2 ? 0U : 1U});
    table.add({name, mean(marks)});
  }
  lesson.say("The exam has {} and {}.", counted(exam.corpus.size(), "document"),
             counted(exam.queries.size(), "query", "queries"));
  lesson.show(table);
  lesson.say("{}", verdict_on(contestants));
  return chart;
}

/// ### An exam with one right answer
///
/// The first exam is the one that chapter 10 makes from WordNet: given an example sentence, find
/// the meaning of the verb that it illustrates. We kept those sentences out of the text that the
/// word vectors learnt from, or they would have seen the answers.

void teach(Lesson& lesson) {
  average_by_hand(lesson);
  const Documents text = lesson.corpus(wordnet_entries);
  const WordVectors vectors = train(lesson, text);
  find_other_words(lesson, vectors);

  lesson.section("Exam: one right answer");
  if (lesson.has_readers_file()) {
    lesson.say("The first half of each of your documents is a query for its second half.");
    lesson.say("Vectors that learnt from this file have seen both halves, which flatters them.");
  }
  const Collection exam = lesson.has_readers_file() ? halved(text, lesson.pipeline().tokenizer)
                                                    : wordnet_verb_collection();
  lesson.draw("answer", hold_exam(lesson, exam, vectors));

  /// TF-IDF wins, and clearly. When one document in thousands is right, the best clue is a rare
  /// word that it shares with the query, spelt exactly so. Word vectors blur that clue: to them,
  /// many other words are nearly as good. Notice too that the two averages are close. Weighting is
  /// a sensible idea, but here it does much less for word vectors than it does for counts.
  ///
  /// ### An exam on subjects
  ///
  /// Now ask something broader. The documents are a hundred glosses about animals, plants, food,
  /// feelings and the body. A query is another gloss, and any document on the same subject is
  /// relevant. The word vectors have read these glosses, but were never told their subjects.

  if (lesson.has_readers_file()) return;
  lesson.section("Exam: the same subject");
  lesson.draw("subject", hold_exam(lesson, wordnet_topic_collection(), vectors));
}

/// The tables are turned. Two short texts on one subject often have no word in common, and then
/// counting has nothing to go on. So neither family is better. Count when the exact words matter,
/// as they do for names and codes, and try word vectors when texts are short and you want their
/// drift. `./run compare --embedding` holds such an exam on your own documents.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Search by the mean of a document's word vectors",
                      .tokenizer = "stopwords",
                      .scorer = "cosine",
                      .query = "pastry dessert",
                      .options = {embedding_option(), save_option()}},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Put the stop words back. The bag of words collapses, since it counts *the* like any other word.
///
/// ```run
/// ./run 14 --tokenizer words,lowercase --save words.bin --only answer
/// # shows: bag of words 0.084 tfidf 0.217
/// ```
///
/// Any weighting can take the place of TF-IDF, both in counting and in the average.
///
/// ```run
/// ./run 14 --embedding words.bin --weighting bm25 --only subject
/// # shows: bm25 average
/// ```
///
/// ## Exercises
///
/// @exercise
/// With *tea* at (3, 0) and *milk* at (0, 1), what is the plain average of *milk tea milk milk*?
/// And of *milk milk milk tea, please*, if *please* has no vector?
/// @answer
/// Both are (3, 3) / 4 = (0.75, 0.75). An average loses the order of the words, as the bag of words
/// did, and an unknown word does not even count towards the 4.
///
/// ```run
/// printf 'tea 3 0\nmilk 0 1\n' > two.vec
/// printf 'milk tea milk milk\nmilk milk milk tea, please\n' > orders.txt
/// ./run vectorize orders.txt --embedding two.vec --weighting count --format jsonl
/// # shows: "1","vector":[0.75,0.75]
/// # shows: "2","vector":[0.75,0.75]
/// ```
///
/// @exercise
/// Suppose that *cocoa* is (3, 1). What is the cosine between the query *cocoa* and the document
/// *tea milk*? What does that say about averages?
/// @answer
/// The document is (1.5, 0.5), which points exactly the way of *cocoa*, so their cosine is 1.
/// Different words can add up to the same place, and the more words a document has, the less its
/// average says about any one of them.
///
/// ```run
/// printf 'tea 3 0\nmilk 0 1\ncocoa 3 1\n' > three.vec
/// echo tea milk | ./run search - -q cocoa --embedding three.vec --weighting count
/// # shows: 1 1 1.000000
/// ```
