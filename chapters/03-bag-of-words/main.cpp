/// # 3. The bag of words
///
/// Each term now has a number, so a sentence is a list of numbers. But one list has five entries
/// and the next has seven, and the fourth entry of one has nothing to do with the fourth entry of
/// the other. How can we give all documents the same shape, so that we can compare them?
///
/// ## The idea
///
/// Snip a document into its tokens, drop them into a bag, and shake it. The order is gone. All that
/// you can still ask is *how many of each?* So go down the vocabulary, and for each term write how
/// often it is in the bag. For most terms you will write 0.
///
/// @figure matrix
///
/// Each row of this picture is one document's **bag of words**. Every row has as many places as
/// the next, and a given place means the same term in all of them.
///
/// A list of numbers in which each place has a fixed meaning is called a **vector**. You know some
/// already: a colour on your screen is a vector with places for red, green and blue. The places are
/// also called **dimensions**, so a colour has three dimensions, and our sentences have seventeen.
/// Vectors stacked into a table make a **matrix**. There is nothing more to either word than that.
///
/// ## The program
///
/// To fill a bag, start with a 0 for each term, and add 1 for each token.

#include <sstream>

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

std::vector<int> bag_of_words(const Tokens& tokens, const Vocabulary& vocabulary) {
  std::vector<int> counts(vocabulary.size(), 0);
  for (const std::string_view token : tokens) {
    const TermId index = vocabulary.find(token);
    if (index != no_term) ++counts[index];
  }
  return counts;
}

/// The library's `Vectorizer` does everything that we have met so far in one call: it cuts the
/// tokens, builds the vocabulary and fills the bags. We will want to see its matrix several times,
/// so here is a function for that.

void show_vectors(Lesson& lesson, const Documents& corpus, const Pipeline& pipeline) {
  Vectorizer vectorizer(pipeline);
  const Matrix matrix = vectorizer.fit_transform(corpus);
  lesson.show(matrix, document_names(corpus), vectorizer.vocabulary().terms());
}

/// And this one, for the end of the chapter, writes a sentence's words in the opposite order.

std::string reversed_words(const std::string& text) {
  std::istringstream words(text);
  std::string reversed;
  for (std::string word; words >> word;) reversed.insert(0, reversed.empty() ? word : word + " ");
  return reversed;
}

/// ### One document
///
/// First by hand. In this chapter the tokenizer is `words,lowercase`, so that a word is the same
/// term at the start of a sentence as in the middle.

void teach(Lesson& lesson) {
  const Documents corpus = lesson.corpus(pokemon);
  const Pipeline& pipeline = lesson.pipeline();
  Vectorizer vectorizer(pipeline);
  const Matrix matrix = vectorizer.fit_transform(corpus);
  const Vocabulary& vocabulary = vectorizer.vocabulary();

  const std::string_view last = corpus.texts[corpus.size() - 1];
  Strings counts;
  for (const int count : bag_of_words(pipeline.tokenizer.tokenize(last), vocabulary)) {
    counts.add(std::to_string(count));
  }
  lesson.section("One bag");
  lesson.say("Vocabulary: {}", listed(vocabulary.terms()));
  lesson.say("Document: {}", excerpt(last));
  lesson.say("Counts: {}", listed(counts, " "));

  /// Run a finger along the vocabulary. *pikachu*: not there, so 0. *is*: once, so 1. And so on,
  /// out to *jigglypuff* and *fairy* at the far end.
  ///
  /// ### All the documents
  ///
  /// Now the library's matrix. Its last row is the one that we have just made.

  lesson.section("The matrix");
  lesson.say("{} by {}, filled in by {}:", counted(matrix.rows(), "row"),
             counted(matrix.columns, "column"), pipeline.weighting.label);
  show_vectors(lesson, corpus, pipeline);
  lesson.draw("matrix", heat_map("A row for each document, and a column for each term",
                                 named_rows(matrix, corpus), vocabulary));

  /// Read across a row, and you see what one document says. Read down a column, and you see who
  /// uses one term: columns 1 and 4, *is* and *type*, are full.
  ///
  /// ### Words that repeat
  ///
  /// So far every count has been 0 or 1. Here is a corpus with more to complain about.

  const Documents moods = lesson.corpus(fine);

  lesson.section("Repeats");
  lesson.show(moods);
  show_vectors(lesson, moods, pipeline);

  /// Document 2 says *I* and *am* twice, so it has two 2s. But is it twice as much about *am*?
  ///
  /// The number that we put in a term's place is its **weight**, and the rule for choosing it is a
  /// **weighting**. Ours has been `count`. An even simpler one, `binary`, writes 1 if the term is
  /// there and 0 if it is not. Much of this book is a search for better weightings.

  Pipeline binary = pipeline;
  binary.weighting = lesson.plugins().weighting("binary");

  lesson.section("Binary weights");
  show_vectors(lesson, moods, binary);

  /// ### What the bag forgets
  ///
  /// We paid a price when we shook the bag. Let us take a sentence, and write its words backwards.
  /// One of the two is news, and the other is not.

  const Documents news = lesson.corpus([] { return numbered({"dog bites man"}); });
  const std::string forwards = excerpt(news.texts[0], 200);
  const std::string backwards = reversed_words(forwards);
  Strings texts = news.texts;
  texts.add(backwards);

  Vectorizer reader({pipeline.tokenizer, lesson.plugins().weighting("count"), pipeline.order});
  reader.fit(texts);
  const Matrix bags = reader.transform(Strings{forwards, backwards});
  const bool are_same =
      written_out(bags.row(0), bags.columns) == written_out(bags.row(1), bags.columns);

  lesson.section("Word order");
  lesson.show(bags, {excerpt(forwards, 30), excerpt(backwards, 30)}, reader.vocabulary().terms());
  lesson.say("The two vectors are {}.", are_same ? "the same" : "different");
}

/// A bag of words cannot tell who bit whom. It can tell that the story is about a dog, a man and a
/// bite, and for finding and sorting documents that is very often enough.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Turn documents into vectors of counts",
                      .weighting = "count",
                      .order = "first-seen",
                      .unused = {"scorer", "query"}},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Sort the vocabulary, and the columns change places. Each term keeps its counts.
///
/// ```run
/// ./run 3 --order sorted --only repeats
/// # shows: am fine food hungry i is sick
/// ```
///
/// The stage `ngrams` adds each pair of neighbouring words as a token of its own. That puts a
/// little of the word order into the bag, and chapter 7 has more to say about it.
///
/// ```run
/// ./run 3 --tokenizer words,lowercase,ngrams --only order
/// # shows: The two vectors are different.
/// ```
///
/// ## Exercises
///
/// @exercise
/// Write down the matrix of the two documents *the cat saw the dog* and *the dog ran*.
/// @answer
/// There are five terms, and only the first document repeats one.
///
/// ```run
/// printf 'the cat saw the dog\nthe dog ran\n' > pets.txt
/// ./run 3 pets.txt --only matrix
/// # shows: document 1 2 1 1 1 0 document 2 1 0 0 1 1
/// ```
///
/// @exercise
/// Add up a row of counts. What have you found? And what do you find if you add up a column of
/// *binary* weights?
/// @answer
/// A row of counts adds up to the number of tokens in the document. A binary column adds up to the
/// number of documents with the term: the document frequency of chapter 2. For *the*, that is 2,
/// although the word occurs three times.
///
/// ```run
/// ./run 3 pets.txt --only binary
/// # shows: document 1 1 1 1 1 0 document 2 1 0 0 1 1
/// ```
///
/// @exercise
/// Find two reviews that say opposite things, and yet have the same vector.
/// @answer
/// Move a *not*.
///
/// ```run
/// printf 'good, not bad\nbad, not good\n' > reviews.txt
/// ./run 3 reviews.txt --only matrix
/// # shows: document 1 1 1 1 document 2 1 1 1
/// ```
