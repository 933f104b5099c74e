/// # 7. Cleaning
///
/// To our vectors, *mouse*, *Mouse* and *mice* are three terms with nothing in common. Search for
/// one, and you miss the other two. Meanwhile *the* has a column to itself and matches nearly
/// everything. Can we tidy the tokens before we count them?
///
/// ## The idea
///
/// We add stages to the tokenizer's chain. Each takes the tokens of the stage before, and changes
/// some or drops some.
///
/// @figure stages
///
/// Cleaning always throws a difference away. When the difference did not matter, we find documents
/// that we would have missed. When it did, we confuse things that should have been kept apart. So
/// we will ask two questions of each stage: what does it merge, and what does it break?
///
/// ## The program
///
/// We need some sentences with traps in them.

#include <map>

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

Documents untidy() {
  return numbered({"The mice were running in the gardens.", "A mouse runs in a garden.",
                   "The university studies the universe.", "The Who sent us a saw from the US.",
                   "Did you see it?"});
}

/// To see what a stage does, we take each term from before it, pass that through the stage, and
/// group the terms by what comes out. A group with more than one member has been merged.

void show_effect(Lesson& lesson, const Documents& corpus, const std::string& before,
                 const std::string& stage) {
  const Tally tally = tally_terms(lesson.plugins().tokenizer(before), corpus);
  const Chain after = lesson.plugins().tokenizer(before + "," + stage);

  std::map<std::string, Strings> groups;
  Strings dropped;
  for (const std::string_view term : tally.vocabulary.terms()) {
    const Tokens result = after.tokenize(term);
    (result.empty() ? dropped : groups[std::string(result[0])]).add(term);
  }

  Table merged({"these terms", "become"});
  std::size_t merges = 0;
  for (const auto& [result, terms] : groups) {
    if (terms.size() > 1 && ++merges <= 10) merged.add({listed(terms), excerpt(result)});
  }
  lesson.say("Terms before: {}. Terms after: {}.", tally.vocabulary.size(), groups.size());
  if (merges > 0) lesson.show(merged, merges);
  if (!dropped.empty()) lesson.say("Dropped: {}", listed(dropped));
}

/// Later we will also compare the two sentences of chapter 6 under several tokenizers. This adds
/// one row to a table of the results.

void compare_pair(Lesson& lesson, const std::string& name, const Chain& tokenizer, Table& table) {
  const Strings pair{"Food is tasty", "Food is not tasty"};
  const Matrix counts = count_terms(tokenizer, pair).matrix;
  const auto score = [&](const char* scorer) {
    return lesson.plugins().scorer(scorer)->score(counts.row(0), counts.row(1), Sum());
  };
  table.add({name, listed(tokenizer.tokenize(pair[1])), number_cell(score("euclidean")),
             number_cell(score("cosine"))});
}

/// ### Lower case
///
/// We have used this stage since chapter 3.

void teach(Lesson& lesson) {
  const Registry& plugins = lesson.plugins();
  const Documents corpus = lesson.corpus(untidy);

  lesson.section("Lower case");
  lesson.show(corpus);
  show_effect(lesson, corpus, "words", "lowercase");

  /// It merges a word at the start of a sentence with the same word elsewhere, which is nearly
  /// always right. It breaks *US*, a country, which is now just *us*.
  ///
  /// ### Stop words
  ///
  /// Words such as *the*, *in* and *a* hold a sentence together, but say little about its subject.
  /// They are called **stop words**, and this stage drops every word that is on a list of them.

  lesson.section("Stop words");
  show_effect(lesson, corpus, "words,lowercase", "stopwords");

  /// The vectors are smaller, and two documents no longer look alike just for sharing *the*. But
  /// the band *The Who* has vanished without trace, and *Did you see it?* is down to one word.
  ///
  /// ### Stems
  ///
  /// A **stemmer** cuts the endings off words by rules, such as *remove a final s*. What is left is
  /// the **stem**. It need not be a real word, since nobody will read it. It only has to be the
  /// same for words that belong together.

  lesson.section("Stems");
  show_effect(lesson, corpus, "words,lowercase", "stem");

  /// The rules know nothing of meaning. They rightly merge *running* with *runs*, and wrongly merge
  /// the *university* with the *universe*. And no rule about endings will get from *mice* to
  /// *mouse*.
  ///
  /// ### Lemmas
  ///
  /// For that we need a dictionary. A word's **lemma** is the form under which a dictionary lists
  /// it, and this stage looks each word up in WordNet.

  lesson.section("Lemmas");
  show_effect(lesson, corpus, "words,lowercase", "lemma");

  /// The mice have found their mouse, and the university is left in peace. But the stage sees one
  /// word at a time, so it must guess, and it has taken our *saw*, a tool, for the past of *see*.
  ///
  /// ### Put them together
  ///
  /// Does it help? Here is one search, first with no cleaning and then with the whole chain. The
  /// mice of document 1 are running, and the mouse of document 2 runs.

  const Pipeline& clean = lesson.pipeline();
  Pipeline raw = clean;
  raw.tokenizer = plugins.tokenizer("words");

  lesson.section("Searching");
  for (const Pipeline& pipeline : {raw, clean}) {
    Vectorizer vectorizer(pipeline);
    const Matrix documents = vectorizer.fit_transform(corpus);
    const Matrix query = vectorizer.transform(Strings{lesson.query()}, Side::query);
    lesson.say("With {}, the query is: {}", pipeline.tokenizer.label(),
               listed(pipeline.tokenizer.tokenize(lesson.query())));
    lesson.show(scan(documents.view(), query.row(0), *lesson.scorer(), {.top = Cutoff::all}),
                corpus);
  }

  /// The query goes through the same chain as the documents. It must, or its *mice* would be
  /// looking for a term that no longer exists. A chain can also show its work, stage by stage,
  /// which is where the figure at the top came from.

  const std::vector<Tokens> stages = clean.tokenizer.explain(corpus.texts[0]);
  TokenStrips figure{"One document on its way down the chain"};
  for (std::size_t i = 0; i < stages.size(); ++i) {
    figure.strips.push_back(strip(clean.tokenizer.stages()[i].label, stages[i], i));
  }
  lesson.draw("stages", figure);

  /// ### Mind the negations
  ///
  /// Remember *Food is tasty* and *Food is not tasty*, which were too close for comfort? Many
  /// published stop lists include *not*. Let us see what that does. (`Spelling::saved` lets us
  /// write a list in place, where you would give the name of a file.)
  ///
  /// We also try a stage that *adds* tokens. An **n-gram** is a run of n neighbouring tokens, and a
  /// **bigram** is a run of two. `ngrams` keeps the words and adds their bigrams.

  Table pairs({"tokenizer", "\"Food is not tasty\" becomes", "distance", "cosine"});
  compare_pair(lesson, "words alone", plugins.tokenizer("words,lowercase"), pairs);
  compare_pair(lesson, "a stop list with \"not\"",
               plugins.tokenizer("words,lowercase,stopwords:file=not", Spelling::saved), pairs);
  compare_pair(lesson, "Bowline's stop list", plugins.tokenizer("stopwords"), pairs);
  compare_pair(lesson, "bigrams too", plugins.tokenizer("ngrams"), pairs);

  lesson.section("Negation");
  lesson.say("Compared by counts with \"Food is tasty\":");
  lesson.show(pairs);
}

/// With *not* on the list, praise and complaint are the very same vector, and nothing that comes
/// later can tell them apart. That is why Bowline's own lists keep the words that negate.
///
/// Bigrams push the other way. *not tasty* is now a term, which only the complaint has, and the
/// distance doubles. The price is a far larger vocabulary, as you saw in chapter 4.
///
/// So which stages should you use? It depends on your text and on your question. Chapter 10 shows
/// how to stop guessing and measure.

int main(int argc, char** argv) {
  return run_chapter({.summary = "See what cleaning the tokens merges, and what it breaks",
                      .tokenizer = "words,lowercase,stopwords,lemma",
                      .weighting = "count",
                      .query = "mice running"},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Use stems in place of lemmas. Document 2 is still found through *run*, but its mouse is lost. A
/// chain that does not say how to cut the text starts with `words,lowercase` by itself.
///
/// ```run
/// ./run 7 --tokenizer stopwords,stem --only searching
/// # shows: 2 2 1 A mouse runs
/// ```
///
/// Stems and stop lists belong to a language. `unaccent` is one more stage, for people who leave
/// out the accents when they type.
///
/// ```run
/// printf 'Les élèves chantaient\nUn café noir\n' > french.txt
/// ./run 7 french.txt --query "eleve" --only searching
///   --tokenizer stopwords:language=french,stem:language=french,unaccent
/// # shows: 1 1 1 Les élèves
/// ```
///
/// ## Exercises
///
/// @exercise
/// What is left of *To be or not to be* once the stop words have gone?
/// @answer
/// Only *not*, and with many lists, nothing at all. That is one reason why search engines tend to
/// keep stop words and give them little weight, as chapter 8 will.
///
/// ```run
/// echo 'To be or not to be' > hamlet.txt
/// ./run 7 hamlet.txt --only stop
/// # shows: Terms after: 1. Dropped: be, or, to
/// ```
///
/// @exercise
/// Which of these will a stemmer merge, and which will lemmas merge? *connect, connected,
/// connection, go, went*
/// @answer
/// The stemmer merges the first three, which share a beginning. Lemmas keep *connection* apart,
/// since a dictionary gives the noun its own entry, but they know that *went* is a form of *go*.
///
/// ```run
/// echo 'connect connected connection go went' > forms.txt
/// ./run 7 forms.txt --only stems
/// # shows: connect, connected, connection connect
/// ./run 7 forms.txt --only lemmas
/// # shows: connect, connected connect go, went go
/// ```
///
/// @exercise
/// None of these stages will find the misspelt *gardn*. The stage `chars` cuts each word into
/// overlapping runs of characters. Why does that help?
/// @answer
/// A slip spoils only the runs that touch it. With runs of three, *gardn* and *garden* still share
/// *gar*, *ard*, and *ga* with the space before it.
///
/// ```run
/// ./run 7 --query gardn --tokenizer chars:min=3:max=3 --only searching
/// # shows: There are no hits.
/// # shows: 2 2 3 A mouse runs in a garden.
/// ```
