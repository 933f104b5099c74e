/// # 8. TF-IDF
///
/// In chapter 5, four Pokémon earned half of Pikachu's score just for the word *type*. No stop list
/// would have saved us, for *type* is a perfectly good word. It is dull only *in this corpus*,
/// where every document has it. Can the corpus itself tell us which words matter?
///
/// ## The idea
///
/// A word says a lot about a document when two things are true: this document uses it often, and
/// the other documents hardly use it at all. So we give each a number, and multiply the two.
///
/// The first is the **term frequency**, or **tf**: the share of the document's tokens that are this
/// term.
///
/// @f[ \text{tf} = \frac{\text{count of the term in the document}}{\text{tokens in the document}}
/// @f]
///
/// The second starts from the document frequency of chapter 2, or df: how many of the @f$N@f$
/// documents have the term. We want rare terms to score high, so we turn the fraction df/N upside
/// down. That is the **inverse document frequency**, or **idf**:
///
/// @f[ \text{idf} = \ln \frac{N}{\text{df} + 1} @f]
///
/// The 1 keeps us from dividing by zero for a term that no document has. And ln is the natural
/// **logarithm**, a key on any scientific calculator. You need to know only that ln 1 is 0, that it
/// is negative below 1, and that it goes up by the same step, about 0.69, each time its input
/// doubles. Without it, a word found in one document of a million would drown out all the rest.
///
/// The weight is tf × idf, and the weighting is called **TF-IDF**. Here is what it does to a short
/// article about Pikachu, one of four articles on Pokémon. (The picture leaves out the 1 that we
/// added to df, for a reason that we will come to.)
///
/// @figure article
///
/// ## The program

#include <cmath>

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

double tf(double count, double tokens) { return count / tokens; }

double idf(double documents, double df) { return std::log(documents / (df + 1)); }

/// That is the whole method. We will follow it by hand, and then compare the library's versions.
/// This function shows what any weighting makes of a corpus, and looks out for zero vectors.

void show_weighting(Lesson& lesson, const Documents& corpus, const Pipeline& pipeline) {
  Vectorizer vectorizer(pipeline);
  const Matrix weights = vectorizer.fit_transform(corpus);
  const Vocabulary& vocabulary = vectorizer.vocabulary();
  const std::vector<double>& idfs = vectorizer.idf();

  lesson.say("With {}", pipeline.weighting.label);
  lesson.show(dense_matrix(idfs.size(), {idfs.begin(), idfs.end()}), {"fitted idf"},
              vocabulary.terms());
  lesson.show(weights, document_names(corpus), vocabulary.terms());
  for (std::size_t row = 0; row < first_few(corpus.size()); ++row) {
    if (norm(weights.row(row)) == 0) lesson.say("Document {} is the zero vector.", corpus.ids[row]);
  }
}

/// And here are the four articles, with a function that sorts a vector's terms, heaviest first.

Documents articles() {
  return numbered({
      "Pikachu is a Pokémon of the electric type. Like any Pokémon of its type, Pikachu stores "
      "sparks. One Pokémon that fears Pikachu is the water type, which is a wet Pokémon.",
      "Charizard is a Pokémon of the fire type. Few Pokémon of that type can fly, but Charizard "
      "has wings. A Pokémon of the grass type fears Charizard more than any other Pokémon.",
      "Bulbasaur is a Pokémon of the grass type. This Pokémon carries one seed, which feeds "
      "Bulbasaur. A Pokémon of the fire type can scorch Bulbasaur, but water Pokémon cannot.",
      "Squirtle is a Pokémon of the water type. When another Pokémon attacks, Squirtle hides in "
      "its shell. Pokémon of the fire type are no match for Squirtle, a small Pokémon.",
  });
}

std::vector<TermId> heaviest_first(Vector vector) {
  std::vector<TermId> terms(vector.terms.begin(), vector.terms.end());
  std::stable_sort(terms.begin(), terms.end(),
                   [&](TermId a, TermId b) { return vector[a] > vector[b]; });
  return terms;
}

/// ### Step 1: empty vectors
///
/// We go back to the three sentences of chapter 3. Counting them gives us the vocabulary, and so
/// the shape of the vectors: three rows of seven zeros, waiting to be filled.

void four_steps(Lesson& lesson) {
  const Documents corpus = lesson.corpus(fine);
  const Counts counts = count_terms(lesson.pipeline().tokenizer, corpus, lesson.pipeline().order);
  const auto& [vocabulary, statistics] = counts.tally;
  const Strings names = document_names(corpus);

  Matrix weights = counts.matrix;
  std::fill(weights.values.begin(), weights.values.end(), 0.0F);

  lesson.section("Step 1: empty vectors");
  lesson.show(corpus);
  lesson.show(weights, names, vocabulary.terms());

  /// ### Step 2: tf
  ///
  /// Documents 1 and 3 have three tokens, all different, so each of their words gets 1/3. Document
  /// 2 has six tokens: *i* and *am* get 2/6, and *hungry* and *sick* get 1/6. The loop goes through
  /// the sparse rows, as in chapter 4.

  for (std::size_t row = 0; row < weights.rows(); ++row) {
    for (std::size_t place = weights.offsets[row]; place < weights.offsets[row + 1]; ++place) {
      weights.values[place] = tf(counts.matrix.values[place], counts.lengths[row]);
    }
  }
  lesson.section("Step 2: tf");
  lesson.say("By hand: each count, divided by the tokens in its document.");
  lesson.show(weights, names, vocabulary.terms());

  /// ### Step 3: idf
  ///
  /// A term has a different tf in each document, but just one idf for the whole corpus. This is
  /// what a vectorizer learns when it is fitted, besides the vocabulary.

  const std::uint64_t n = statistics.documents;
  Table idfs({"term", "df", "formula", "idf"});
  for (TermId term = 0; term < first_few(vocabulary.size()); ++term) {
    const std::uint64_t df = statistics.document_frequency[term];
    idfs.add({excerpt(vocabulary[term]), df, fmt::format("ln({}/{})", n, df + 1),
              number_cell(idf(n, df))});
  }
  lesson.section("Step 3: idf");
  lesson.say("By hand: ln(N / (df + 1)), where N is {}.", counted(n, "document"));
  lesson.show(idfs, vocabulary.size());
  lesson.say("A term in every document would get ln({}/{}) = {}, which is negative.", n, n + 1,
             number(idf(n, n)));

  /// ### Step 4: the product
  ///
  /// Multiply each tf by the idf of its column. For *hungry*, that is 1/6 × 0.405465.

  for (std::size_t place = 0; place < weights.values.size(); ++place) {
    weights.values[place] *= idf(n, statistics.document_frequency[weights.terms[place]]);
  }
  lesson.section("Step 4: the product");
  lesson.say("By hand: tf × idf.");
  lesson.show(weights, names, vocabulary.terms());
}

/// ### The same from the library
///
/// There are many recipes for TF-IDF, so the plugin `tfidf` has options. Ours is
/// `tfidf:tf=share:idf=plus-one:norm=none`, and it is this chapter's default.

void recipes(Lesson& lesson) {
  const Documents corpus = lesson.corpus(fine);
  Pipeline pipeline = lesson.pipeline();

  lesson.section("The library");
  show_weighting(lesson, corpus, pipeline);

  /// The numbers agree with ours, and *hungry*, *sick* and *food* stand out as they should. But
  /// something has gone wrong. *I am fine* has become the zero vector, so its score will be 0 for
  /// every query, even for *I am fine*. And we saw in step 3 that a term in every document gets a
  /// negative weight. Both are the fault of the 1 that we added. You will often meet this recipe in
  /// tutorials, and it is harmless on a million documents, but on three it bites.
  ///
  /// You may also meet it with other numbers, because some authors use logarithms to base 10. That
  /// divides every weight by the same 2.302585, so no ranking changes.

  pipeline.weighting = lesson.plugins().weighting("tfidf:tf=share:idf=plus-one:norm=none:base=10");
  lesson.section("Base 10");
  show_weighting(lesson, corpus, pipeline);

  /// ### Two better recipes
  ///
  /// A term in our vocabulary is in at least one document, so we never needed the 1. The `plain`
  /// idf is @f$\ln(N / \text{df})@f$. It is never negative, and it is 0 only for a term that is in
  /// every document.

  pipeline.weighting = lesson.plugins().weighting("tfidf:tf=share:idf=plain:norm=none");
  lesson.section("Plain idf");
  show_weighting(lesson, corpus, pipeline);

  /// Bowline's default, which is also scikit-learn's, goes further. It pretends that there is one
  /// more document, which has every term, and then adds 1 to the result, so that even the commonest
  /// term counts for something. This is the `smooth` idf:
  ///
  /// @f[ \text{idf} = \ln \frac{N + 1}{\text{df} + 1} + 1 @f]
  ///
  /// It takes the bare count as tf, and at the end it normalizes each vector, as in chapter 6. You
  /// can check document 1 in your head: its three terms have the same weight, and their squares
  /// must add up to 1, so each is @f$1 / \sqrt{3}@f$.

  pipeline.weighting = lesson.plugins().weighting("tfidf");
  lesson.section("The default");
  show_weighting(lesson, corpus, pipeline);

  LineChart curves{"Three recipes for idf, in a corpus of 20 documents", "documents with the term",
                   "idf"};
  Statistics twenty{.documents = 20};
  for (std::uint64_t df = 1; df <= twenty.documents; ++df) twenty.document_frequency.push_back(df);
  twenty.collection_frequency = twenty.document_frequency;
  for (const std::string recipe : {"smooth", "plain", "plus-one"}) {
    LineChart::Line& line = curves.lines.emplace_back(LineChart::Line{recipe});
    for (const double value : lesson.plugins().weighting("tfidf:idf=" + recipe)->fit(twenty)) {
      line.points.push_back({line.points.size() + 1.0, value});
    }
  }
  lesson.draw("curves", curves);
}

/// All three curves have the same shape. They differ mostly in what they do with the commonest
/// terms, at the right.
///
/// ### What is each article about?
///
/// Now for the articles. We list the terms that each uses most, and then its heaviest and lightest
/// terms under the `plain` recipe, or under yours if you name one.

Pipeline chosen_or(Lesson& lesson, std::string_view weighting) {
  Pipeline pipeline = lesson.pipeline();
  if (!lesson.arguments().has("weighting"))
    pipeline.weighting = lesson.plugins().weighting(weighting);
  return pipeline;
}

void keywords(Lesson& lesson) {
  const Documents corpus = lesson.corpus(articles);
  Vectorizer vectorizer(chosen_or(lesson, "tfidf:tf=share:idf=plain:norm=none"));
  const Matrix weights = vectorizer.fit_transform(corpus);
  const Vocabulary& vocabulary = vectorizer.vocabulary();

  Pipeline shares = lesson.pipeline();
  shares.weighting = lesson.plugins().weighting("tfidf:tf=share:idf=none:norm=none");
  const Matrix frequencies = Vectorizer(shares).fit_transform(corpus);

  Table table({"document", "most frequent", "heaviest", "lightest"});
  for (std::size_t row = 0; row < first_few(corpus.size()); ++row) {
    const std::vector<TermId> by_weight = heaviest_first(weights.row(row));
    if (by_weight.empty()) continue;
    Strings lightest;
    for (const TermId term : by_weight) {
      if (weights.row(row)[term] == weights.row(row)[by_weight.back()])
        lightest.add(vocabulary[term]);
    }
    table.add({corpus.ids[row], vocabulary[heaviest_first(frequencies.row(row)).front()],
               vocabulary[by_weight.front()], listed(lightest, ", ", 8)});
  }
  lesson.section("Articles");
  lesson.say("With {}", vectorizer.pipeline().weighting.label);
  lesson.show(table, corpus.size());

  BarChart chart{.title = "The first article's most frequent terms", .groups = {"tf", "weight"}};
  const std::vector<TermId> frequent = heaviest_first(frequencies.row(0));
  for (std::size_t i = 0; i < first_few(frequent.size(), 5); ++i) {
    chart.bars.push_back(
        {std::string(vocabulary[frequent[i]]), frequencies.row(0)[frequent[i]], 0});
    chart.bars.push_back({"", weights.row(0)[frequent[i]], 1});
  }
  lesson.draw("article", chart);
}

/// By count, every article is about *Pokémon*. By weight, each name rises to the top, while
/// *Pokémon* and *type* sink to the bottom along with *the* and *of*. Nobody gave the program a
/// stop list, or told it what a name is. It worked that out from four paragraphs.
///
/// ### Search again
///
/// At last we can return to the search of chapter 5, with the default `tfidf` and the cosine. The
/// query is weighed too, so its *electric* counts for more than its *type*.

void search(Lesson& lesson) {
  const Documents corpus = lesson.corpus(pokemon);
  Vectorizer vectorizer(chosen_or(lesson, "tfidf"));
  const Matrix documents = vectorizer.fit_transform(corpus);
  const Matrix queries = vectorizer.transform(Strings{lesson.query()}, Side::query);
  const Hits hits = scan(documents.view(), queries.row(0), *lesson.scorer(), {.top = Cutoff::all});

  lesson.section("The ranking");
  lesson.say("\"{}\", weighted by {} and scored by {}:", lesson.query(),
             vectorizer.pipeline().weighting.label, lesson.scorer().label);
  lesson.show(hits, corpus);
  lesson.draw("ranking", bar_chart("The score of each hit", hits, corpus));
}

/// Pikachu led by two to one, and now leads by almost five to one. To check the top score: *type*
/// and *is* have an idf of ln(6/6) + 1 = 1, and the three other words of Pikachu's sentence have
/// ln(6/2) + 1 = 2.0986. Before normalizing, the query is (2.0986, 1), so
///
/// @f[ \text{cosine} = \frac{2.0986^2 + 1}{\sqrt{2.0986^2 + 1} \, \sqrt{3 \times 2.0986^2 + 2}}
///     = 0.596 @f]
///
/// You now know every step from a sentence to a score. The chapters that follow put those steps to
/// work on real text.

void teach(Lesson& lesson) {
  four_steps(lesson);
  recipes(lesson);
  keywords(lesson);
  search(lesson);
}

int main(int argc, char** argv) {
  return run_chapter({.summary = "Weigh each term by how much it says about its document",
                      .weighting = "tfidf:tf=share:idf=plus-one:norm=none",
                      .query = "electric type",
                      .order = "first-seen"},
                     teach, argc, argv);
}

/// ## What to swap
///
/// With the `plain` idf, *type* weighs nothing at all. The other four are still hits, because they
/// have a word of the query, but they score 0.
///
/// ```run
/// ./run 8 --weighting tfidf:idf=plain --only ranking
/// # shows: 1 1 0.577350 Pikachu
/// # shows: 2 2 0 Charizard
/// ```
///
/// The default recipe is gentler with common words. In so small a corpus they no longer sink to the
/// bottom, but the names still come out on top.
///
/// ```run
/// ./run 8 --weighting tfidf --only articles
/// # shows: 1 pokémon pikachu
/// # shows: 4 pokémon squirtle
/// ```
///
/// ## Exercises
///
/// @exercise
/// Follow the four steps for *owl hunts mice*, *owl hunts* and *owl sleeps*. What are the weights
/// of the first document?
/// @answer
/// Each tf is 1/3. The idfs are ln(3/4) for *owl*, ln(3/3) for *hunts* and ln(3/2) for *mice*. So
/// one weight is negative, one is zero and one is positive.
///
/// ```run
/// printf 'owl hunts mice\nowl hunts\nowl sleeps\n' > owls.txt
/// ./run 8 owls.txt --only product
/// # shows: document 1 -0.095894 0 0.135155 0
/// ```
///
/// @exercise
/// For *electric type*, Squirtle and Charizard each match only *type*. Why does Squirtle score
/// more? What would you change to make them equal?
/// @answer
/// Charizard's sentence has more words, so its vector is longer, and normalizing shrinks its *type*
/// by more. Turn normalizing off and use the dot product, and the four-way tie is back, though far
/// behind Pikachu's @f$2.0986^2 + 1@f$.
///
/// ```run
/// ./run 8 --weighting tfidf:norm=none --scorer dot --only ranking
/// # shows: 5.40417
/// # shows: 2 2 1 Charizard
/// # shows: 4 4 1 Squirtle
/// ```
///
/// @exercise
/// Add *type type type* to the Pokémon corpus. It beat Pikachu under the dot product, and again
/// under the cosine. Does it beat TF-IDF?
/// @answer
/// No, at last. The query now points mostly towards *electric*, and no amount of *type* will turn a
/// document that way.
///
/// ```run
/// cp docs/samples/pokemon.txt cheat.txt
/// echo 'type type type' >> cheat.txt
/// ./run 8 cheat.txt --query "electric type" --only ranking
/// # shows: text 1 1 0.5
/// ```
