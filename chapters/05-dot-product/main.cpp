/// # 5. The dot product
///
/// Someone types *electric type* into a search box. Which of our five Pokémon sentences should
/// come first? You can see the answer at a glance, but a computer needs a number for each
/// sentence, so that it can sort them.
///
/// ## The idea
///
/// What the person typed is the **query**. It is text, so we can turn it into a vector, just as we
/// did with the documents. Then we lay the query's vector over a document's, multiply each number
/// by the one below it, and add up the results.
///
/// @figure products
///
/// That sum is the **dot product** of the two vectors. It gets its name from the dot with which it
/// is written. If the query's numbers are @f$q_0, q_1, \ldots@f$ and the document's are
/// @f$d_0, d_1, \ldots@f$, then
///
/// @f[ q \cdot d = q_0 d_0 + q_1 d_1 + q_2 d_2 + \cdots @f]
///
/// Why should multiplying find good answers? Because anything times 0 is 0. A term adds to the sum
/// only if the query has it *and* the document has it. When all the numbers are 0 or 1, the dot
/// product simply counts the terms that the two share.
///
/// ## The program
///
/// Here is the formula in C++. It is the only new machinery in this chapter.

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

double dot_product(const std::vector<double>& a, const std::vector<double>& b) {
  double sum = 0;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

/// ### The query is a vector too
///
/// We fit a vectorizer to the documents, as in chapter 4, and ask the *same* vectorizer to
/// transform the query. That matters: multiplying place by place makes sense only if each place
/// stands for the same term in both vectors. A word that the vocabulary lacks has no place, so it
/// is left out.

void teach(Lesson& lesson) {
  const Documents corpus = lesson.corpus(pokemon);
  Vectorizer vectorizer(lesson.pipeline());
  const Matrix documents = vectorizer.fit_transform(corpus);
  const Vocabulary& vocabulary = vectorizer.vocabulary();

  const std::string question = lesson.query();
  const Matrix queries = vectorizer.transform(Strings{question}, Side::query);
  const Vector query = queries.row(0);

  lesson.section("The query");
  lesson.say("\"{}\" becomes this vector:", question);
  lesson.show(queries, {"query"});
  for (std::size_t i = 0; i < first_few(query.size()); ++i) {
    lesson.say("Index {} stands for \"{}\".", query.terms[i], vocabulary[query.terms[i]]);
  }
  for (const std::string& word : vectorizer.unknown_terms(question)) {
    lesson.say("\"{}\" is not in the vocabulary, so it is left out.", word);
  }

  /// ### Multiply, then add
  ///
  /// Now we take the dot product of the query with each document. There are seventeen products in
  /// each sum, but the query is 0 in all but two places, so only two are worth writing down. Check
  /// a row or two against the sentences.

  Table sums({"document", "text", "products", "sum"});
  for (std::size_t row = 0; row < first_few(corpus.size()); ++row) {
    const Vector document = documents.row(row);
    Strings products;
    for (const TermId term : query.terms) {
      products.add(number(query[term]) + "×" + number(document[term]));
    }
    const double sum = dot_product(written_out(query, vocabulary.size()),
                                   written_out(document, vocabulary.size()));
    sums.add({corpus.ids[row], excerpt(corpus.texts[row], 40), listed(products, " + "),
              number_cell(sum)});
  }
  lesson.section("The products");
  lesson.say("The query's weight × the document's, for each of: {}",
             listed(terms_of(query, vocabulary)));
  lesson.show(sums, corpus.size());

  /// The figure at the top of this page draws the first of those sums in full.

  std::vector<float> products;
  for (const TermId term : query.terms) products.push_back(query[term] * documents.row(0)[term]);
  lesson.draw("products", heat_map("Multiply down each column, then add up the last row",
                                   {{"query", query},
                                    {"document", documents.row(0)},
                                    {"product", {query.terms, products}}},
                                   vocabulary));

  /// ### Sort by the score
  ///
  /// A number that says how well a document fits a query is a **score**, and a rule for working it
  /// out is a **scorer**. The library's scorer `dot` gives the same sums as our `dot_product`, but
  /// it reads the sparse vectors of chapter 4 and never visits the zeros.
  ///
  /// `scan` scores the documents one after another and sorts them, best first. The sorted list is
  /// a **ranking**, and each document in it is a **hit**. A document that shares no term with the
  /// query is no hit at all. And that is a search engine, if a slow one.

  const Hits hits = scan(documents.view(), query, *lesson.scorer(), {.top = Cutoff::all});

  lesson.section("The ranking");
  lesson.say("Scored by {}:", lesson.scorer().label);
  lesson.show(hits, corpus);
  lesson.draw("ranking", bar_chart("The score of each hit", hits, corpus));

  /// ### Look for ties
  ///
  /// Pikachu wins, as it should. But look at the rest. None of them has anything to do with
  /// electricity, and each scores half as much as the winner, for the word *type* alone. When
  /// scores are equal, documents keep the order that they have in the corpus.

  lesson.section("Ties");
  bool has_tie = false;
  for (std::size_t rank = 0; rank < first_few(hits.size());) {
    const double score = hits[rank].score;
    Strings tied;
    while (rank < hits.size() && hits[rank].score == score) {
      tied.add(corpus.ids[hits[rank++].document]);
    }
    if (tied.size() == 1) continue;
    lesson.say("Documents {} are in a {}-way tie at {}.", listed(tied), tied.size(), number(score));
    has_tie = true;
  }
  if (!has_tie) lesson.say("None of the leading hits is tied.");
}

/// The dot product treats every shared term alike, yet a word that *every* document has tells us
/// nothing about which one to choose. Chapter 8 will fix that. First, chapter 6 looks at another
/// weakness, which you can discover for yourself in the exercises.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Rank documents by their dot product with a query",
                      .tokenizer = "words",
                      .weighting = "count",
                      .query = "electric type",
                      .order = "first-seen"},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Ask something else. Only two documents have either of these words, so there are only two hits.
///
/// ```run
/// ./run 5 --query "fire and" --only ranking
/// # shows: 1 2 2 Charizard
/// # shows: 2 3 1 Bulbasaur
/// ```
///
/// Change the tokenizer, and the same query can give another answer. `whitespace` leaves the full
/// stop on *type.*, so the query's *type* matches nothing, and the tie disappears by accident.
///
/// ```run
/// ./run 5 --tokenizer whitespace
/// # shows: "type" is not in the vocabulary
/// ```
///
/// Look ahead to the scorer of chapter 6. It asks how much *of* each document is about the query,
/// and so splits the tie in two.
///
/// ```run
/// ./run 5 --scorer cosine --only ranking
/// # shows: 2 4 0.316228 Squirtle
/// # shows: 4 2 0.267261 Charizard
/// ```
///
/// ## Exercises
///
/// @exercise
/// Work out all five scores for the query *a fire type* with a pencil.
/// @answer
/// Charizard has all three words. Pikachu has only *type*, because *an* is not *a*. The other three
/// have *a* and *type*.
///
/// ```run
/// ./run 5 --query "a fire type" --only ranking
/// # shows: 1 2 3 Charizard
/// # shows: 4 5 2 Jigglypuff
/// # shows: 5 1 1 Pikachu
/// ```
///
/// @exercise
/// What does Pikachu score for *electric electric type*?
/// @answer
/// The query now has a 2 at the index of *electric*, so the sum is 2×1 + 1×1 = 3. Repeating a word
/// is a way of saying that it matters more.
///
/// ```run
/// ./run 5 --query "electric electric type" --only products
/// # shows: 2×1 + 1×1 3
/// ```
///
/// @exercise
/// Write a document that has nothing to do with electricity, and yet beats Pikachu for the query
/// *electric type*. Which weighting of chapter 3 defeats it?
/// @answer
/// Say *type* three times. The dot product rewards repetition without limit, so long and wordy
/// documents tend to win. With binary weights a word counts once, however often it is said.
///
/// ```run
/// printf 'Pikachu is an electric type.\ntype type type\n' > cheat.txt
/// ./run 5 cheat.txt --query "electric type" --only ranking
/// # shows: 1 2 3 type type type
/// ./run 5 cheat.txt --query "electric type" --only ranking --weighting binary
/// # shows: 1 1 2 Pikachu
/// ```
