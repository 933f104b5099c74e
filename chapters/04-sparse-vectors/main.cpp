/// # 4. Sparse vectors
///
/// Two thirds of the Pokémon matrix was zeros, and it gets worse. A real vocabulary has tens of
/// thousands of terms, and a sentence uses a handful. Must we really store all those zeros?
///
/// ## The idea
///
/// A shopping list does not name everything in the shop with a 0 beside most of it. It names what
/// you want. In the same way we can store only the terms that a document has, each as an index and
/// a weight, and agree that everything else is 0. A vector stored like that is **sparse**. One with
/// every number written out is **dense**. They are the same vector, written in two ways.
///
/// For a whole matrix, we lay the rows' lists end to end, and note where each row starts.
///
/// @figure arrays
///
/// These three arrays are called **compressed sparse row** form, or CSR. It is what Python's
/// scikit-learn gives you, and what Bowline's `Matrix` has been all along.
///
/// ## The program
///
/// The chapter's defaults copy scikit-learn's `CountVectorizer(lowercase=False)`: capitals are kept
/// and the terms are sorted. If you know that class, you can compare the two number for number.

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

/// This turns any array of numbers into text.

template <class Array>
Strings as_text(const Array& array) {
  Strings texts;
  for (const auto value : array) texts.add(number(static_cast<double>(value)));
  return texts;
}

/// ### Fit
///
/// In chapter 3 we called `fit_transform`, which is really two steps. The first is to **fit** the
/// vectorizer to a corpus, which means to let it learn what it needs: here, just the vocabulary.

void teach(Lesson& lesson) {
  const Documents corpus = lesson.corpus(john);
  Vectorizer vectorizer(lesson.pipeline());
  vectorizer.fit(corpus);
  const Vocabulary& vocabulary = vectorizer.vocabulary();

  Strings indexes;
  for (const std::string_view token : lesson.pipeline().tokenizer.tokenize(corpus.texts[0])) {
    const TermId index = vocabulary.find(token);
    if (index != no_term) indexes.add(std::to_string(index));
  }
  lesson.section("Fit");
  lesson.show(corpus);
  lesson.say("The vocabulary, from index 0: {}", listed(vocabulary.terms()));
  lesson.say("The first document's words have the indexes {}.", listed(indexes));

  /// ### Transform
  ///
  /// The second step is to **transform** text into vectors. Here they are in dense form. The first
  /// row has its 1s at the four indexes that we have just found.

  const Matrix matrix = vectorizer.transform(corpus);

  lesson.section("Transform");
  lesson.show(matrix, document_names(corpus), vocabulary.terms());

  /// Why two steps? Because we can fit once, and then transform text that the vectorizer has never
  /// seen. Transforming learns nothing. The new vector has the same columns as the old ones, so it
  /// can be compared with them, and a word without a column is left out.

  const std::string text = lesson.query();
  Strings unknown;
  unknown.append(vectorizer.unknown_terms(text));

  lesson.section("New text");
  lesson.show(vectorizer.transform(Strings{text}), {excerpt(text, 30)}, vocabulary.terms());
  lesson.say("Left out: {}", listed(unknown));

  /// ### The three arrays
  ///
  /// Those zeros were put in for printing. This is all that the matrix really holds:

  lesson.section("The arrays");
  lesson.say("offsets: {}", listed(as_text(matrix.offsets), " "));
  lesson.say("terms:   {}", listed(as_text(matrix.terms), " "));
  lesson.say("values:  {}", listed(as_text(matrix.values), " "));

  /// `terms` and `values` go together: each pair is an index and its weight. Within a row the
  /// indexes are sorted, which makes two rows quick to compare. `offsets` says where each row
  /// starts, and has one more number at the end, so that every row stops where the next would
  /// start. (In Python the arrays are called `indptr`, `indices` and `data`.)
  ///
  /// Reading a row back takes one loop.

  lesson.section("Reading rows");
  for (std::size_t row = 0; row < first_few(matrix.rows()); ++row) {
    const std::size_t start = matrix.offsets[row];
    const std::size_t stop = matrix.offsets[row + 1];
    Strings pairs;
    for (std::size_t place = start; place < stop; ++place) {
      pairs.add(
          fmt::format("{} {}", vocabulary[matrix.terms[place]], number(matrix.values[place])));
    }
    lesson.say("Document {} starts at place {} and stops before {}: {}", corpus.ids[row], start,
               stop, listed(pairs));
  }
  lesson.draw("arrays", csr_arrays(matrix, corpus, vocabulary));

  /// ### A real corpus
  ///
  /// Two sentences hardly need compressing. So let us take all the example sentences from WordNet,
  /// a dictionary of English made at Princeton University, and count the bytes. A weight takes 4
  /// bytes, an index 4 and an offset 8.

  const Documents real = lesson.corpus(wordnet_examples);
  const Matrix large = vectorizer.fit_transform(real);

  std::size_t fullest = 0;
  for (std::size_t row = 0; row < large.rows(); ++row) {
    fullest = std::max(fullest, large.row(row).size());
  }
  const std::size_t cells = large.rows() * large.columns;
  const std::size_t dense = cells * sizeof(float);
  const std::size_t sparse = large.values.size() * (sizeof(float) + sizeof(TermId)) +
                             large.offsets.size() * sizeof(std::uint64_t);

  lesson.section("A real corpus");
  lesson.say("{} and {} make {}.", counted(large.rows(), "document"),
             counted(large.columns, "term"), counted(cells, "cell"));
  lesson.say("We store {}.", counted(large.values.size(), "value"));
  lesson.say("The fullest row has {}, which is {:.2f}% of the vocabulary.",
             counted(fullest, "term"), 100.0 * fullest / large.columns);
  lesson.say("Dense: {}. Sparse: {}.", counted(dense, "byte"), counted(sparse, "byte"));
  if (sparse < dense) {
    lesson.say("The sparse form saves {}: the dense one is {:.1f} times as large.",
               counted(dense - sparse, "byte"), 1.0 * dense / sparse);
  } else {
    lesson.say("The sparse form saves nothing here.");
  }
}

/// That is the difference between filling a laptop's memory and taking as much as one photograph.
/// It saves time as well, for a loop over a sparse vector never visits the zeros. We will put that
/// to work in chapter 5.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Store vectors without their zeros",
                      .tokenizer = "sklearn:lowercase=false",
                      .weighting = "count",
                      .query = "John likes chocolate cake",
                      .unused = {"scorer"}},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Transform a sentence of your own. A repeated word is counted, and an unknown one is not.
///
/// ```run
/// ./run 4 --query "Mary likes ice, ice cream" --only new
/// # shows: 0 0 1 0 2 1 Left out: Mary
/// ```
///
/// Add the pairs of neighbouring words, as in chapter 3. The dense form grows several times over,
/// as it pays for each new term in every row. The sparse form does not even double.
///
/// ```run
/// ./run 4 --tokenizer words,ngrams --only real
/// # shows: Dense: 34,
/// # shows: Sparse: 4,
/// ```
///
/// ## Exercises
///
/// @exercise
/// Write down the three arrays for the documents *tea tea milk*, *lemon* and *tea lemon*.
/// @answer
/// Sorted, the terms are *lemon* 0, *milk* 1 and *tea* 2. The rows have two, one and two entries,
/// so they start at 0, 2 and 3, and the last stops at 5.
///
/// ```run
/// printf 'tea tea milk\nlemon\ntea lemon\n' > tea.txt
/// ./run 4 tea.txt --only arrays
/// # shows: offsets: 0 2 3 5 terms: 1 2 0 0 2 values: 1 2 1 1 1
/// ```
///
/// @exercise
/// How many bytes does that matrix take in each form? When does the sparse form start to pay?
/// @answer
/// Dense, 9 cells of 4 bytes take 36. Sparse, 5 pairs of 8 bytes and 4 offsets of 8 take 72. A
/// stored value costs twice as much as a cell, so the sparse form cannot win until more than half
/// of the cells are zeros.
///
/// ```run
/// ./run 4 tea.txt --only real
/// # shows: Dense: 36 bytes. Sparse: 72 bytes.
/// ```
///
/// @exercise
/// What do the offsets look like if a document has no tokens at all?
/// @answer
/// Its row starts and stops at the same place, so a number is repeated.
///
/// ```run
/// printf 'tea milk\n?!\nlemon\n' > gap.txt
/// ./run 4 gap.txt --only arrays
/// # shows: offsets: 0 2 2 3
/// ```
