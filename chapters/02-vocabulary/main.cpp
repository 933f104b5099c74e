/// # 2. The vocabulary
///
/// We have cut our sentences into tokens, but tokens are still text, and we want to do arithmetic.
/// How does a word get a number?
///
/// ## The idea
///
/// It takes a ticket, like a customer at a counter. Read through the corpus. When you meet a token
/// that you have not seen before, give it the next free number. When you meet it again, it keeps
/// the number that it has.
///
/// @figure tickets
///
/// Each *different* token is called a **term**: *the cat and the dog* has five tokens, but four
/// terms. The numbered list of all the terms is the **vocabulary**, and a term's number is its
/// **index**. Like all C++ programmers, we count from 0.
///
/// An index is only a name. Term 8 is not twice term 4, and terms 4 and 5 need have nothing in
/// common. All that matters is that a term has the same index wherever it turns up.
///
/// ## The program

#include <map>

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

/// This little function prints each term with its index.

std::string with_indexes(const Vocabulary& vocabulary) {
  Strings entries;
  for (TermId index = 0; index < vocabulary.size(); ++index) {
    entries.add(fmt::format("{} {}", excerpt(vocabulary[index], 30), index));
  }
  return listed(entries);
}

/// ### Hand out the numbers
///
/// A map from term to index is all that we need. The next free number is the number of terms so
/// far, and `try_emplace` adds an entry only if the term is new.

void teach(Lesson& lesson) {
  const Documents corpus = lesson.corpus(pokemon);
  const Pipeline& pipeline = lesson.pipeline();

  std::map<std::string, std::size_t> index_of;
  Table table({"document", "new terms", "tokens as indexes"});
  TokenStrips figure{.title = "Each new term takes the next number",
                     .groups = {"new", "seen before"}};
  for (std::size_t i = 0; i < first_few(corpus.size()); ++i) {
    Strings new_terms;
    Strings indexes;
    TokenStrips::Strip row{std::string(corpus.ids[i])};
    for (const std::string_view token : pipeline.tokenizer.tokenize(corpus.texts[i])) {
      const auto [entry, is_new] = index_of.try_emplace(std::string(token), index_of.size());
      const std::string index = std::to_string(entry->second);
      if (is_new) new_terms.add(token);
      indexes.add(index);
      if (row.tiles.size() < 20) row.tiles.push_back({entry->first, index, is_new ? 0U : 1U});
    }
    table.add({corpus.ids[i], listed(new_terms), listed(indexes, " ")});
    figure.strips.push_back(row);
  }
  lesson.section("By hand");
  lesson.show(table, corpus.size());
  lesson.draw("tickets", figure);

  /// The first sentence is all new. By the fourth, most of the words are old friends. Real text is
  /// like that too: the vocabulary never stops growing, but it grows ever more slowly.
  ///
  /// ### Let the library count
  ///
  /// `tally_terms` does the same job, and keeps two counts for each term as it goes. One is how
  /// often the term occurs in all. The other is how many documents have it, which is called its
  /// **document frequency**. The next line drops any terms that you have asked to leave out; we
  /// will try that under *What to swap*.

  const Tally all = tally_terms(pipeline.tokenizer, corpus, pipeline.order);
  const auto [vocabulary, statistics] = select_terms(all, terms_to_keep(all, pipeline.pruning));

  Table terms({"index", "term", "count", "documents"});
  for (TermId index = 0; index < first_few(vocabulary.size(), 20); ++index) {
    terms.add({index, excerpt(vocabulary[index]), statistics.collection_frequency[index],
               statistics.document_frequency[index]});
  }
  lesson.section("The vocabulary");
  lesson.say("The corpus has {}, and the vocabulary has {}.", counted(statistics.tokens, "token"),
             counted(vocabulary.size(), "term"));
  lesson.show(terms, vocabulary.size());

  /// The two counts agree here, because no sentence repeats a word. Notice that *is* and *type* are
  /// in every document, while most terms are in just one. That will matter in chapter 8.
  ///
  /// ### Look a word up
  ///
  /// A vocabulary works both ways: from an index to a term, as above, and from a term to its index.
  /// It knows only the words that were in its corpus.

  lesson.section("Looking up");
  for (const std::string_view token : pipeline.tokenizer.tokenize(lesson.query())) {
    const TermId index = vocabulary.find(token);
    if (index == no_term) {
      lesson.say("\"{}\" is not in the vocabulary.", token);
    } else {
      lesson.say("\"{}\" has index {}.", token, index);
    }
  }

  /// ### Sort the terms
  ///
  /// Numbering terms as we first see them has a drawback: shuffle the documents, and the indexes
  /// change. So most tools, Bowline's own command among them, sort the terms before they number
  /// them. Here are both orders for a new corpus, of two sentences.

  const Documents pair = lesson.corpus(john);

  lesson.section("Two orders");
  lesson.show(pair);
  lesson.say("First seen: {}",
             with_indexes(tally_terms(pipeline.tokenizer, pair, Order::first_seen).vocabulary));
  lesson.say("Sorted: {}",
             with_indexes(tally_terms(pipeline.tokenizer, pair, Order::sorted).vocabulary));
}

/// Why does *John* come before *chocolate*? The computer sorts by the numbers that stand for the
/// characters, and there the capitals A to Z come before all the small letters. Either order will
/// do, as long as we keep to it.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Give each distinct token a number",
                      .tokenizer = "words",
                      .query = "electric eel",
                      .order = "first-seen",
                      .unused = {"weighting", "scorer"}},
                     teach, argc, argv);
}

/// ## What to swap
///
/// The tokenizer decides what the terms are. In lower case, *john* takes its place in the alphabet.
///
/// ```run
/// ./run 2 --tokenizer words,lowercase --only orders
/// # shows: Sorted: chocolate 0, cream 1, hates 2, ice 3, john 4, likes 5
/// ```
///
/// In a large corpus, about half of the terms occur just once, and many of those are names or slips
/// of the finger. Dropping terms is called **pruning**. `--min-df 2` keeps those with a document
/// frequency of at least 2.
///
/// ```run
/// ./run 2 --min-df 2 --only vocabulary
/// # shows: has 4 terms
/// ```
///
/// ## Exercises
///
/// @exercise
/// How many tokens and how many terms has *To be, or not to be*? And in lower case?
/// @answer
/// Six tokens. There are five terms while *To* and *to* differ, and four once they do not. This is
/// also a corpus in which a term's count is not its document frequency.
///
/// ```run
/// echo 'To be, or not to be' > hamlet.txt
/// ./run 2 hamlet.txt --only vocabulary
/// # shows: 6 tokens, and the vocabulary has 5 terms
/// ./run 2 hamlet.txt --only vocabulary --tokenizer words,lowercase
/// # shows: 6 tokens, and the vocabulary has 4 terms
/// ```
///
/// @exercise
/// If the Pokémon vocabulary is sorted, what is the index of *electric*?
/// @answer
/// The five names come first, because of their capitals. Then come *a*, *an* and *and*. That is
/// eight terms, numbered 0 to 7, so *electric* is 8.
///
/// ```run
/// ./run 2 --order sorted --only looking
/// # shows: "electric" has index 8.
/// ```
///
/// @exercise
/// `--max-df 50%` drops the terms that are in more than half of the documents. Which will go? Could
/// you still tell the five sentences apart?
/// @answer
/// *is*, *type* and *a* go, which leaves 14 terms. Nothing that tells one sentence from another is
/// lost.
///
/// ```run
/// ./run 2 --max-df 50% --query "is a type and" --only looking
/// # shows: "is" is not in the vocabulary. "a" is not in the vocabulary. "type" is not
/// ./run 2 --max-df 50% --only vocabulary | head -n 3
/// # shows: 14 terms
/// ```
