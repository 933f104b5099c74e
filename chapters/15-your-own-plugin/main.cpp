/// # 15. Your own plugin
///
/// Every tokenizer, weighting and scorer in this book is a **plugin**: a small class in a file of
/// its own, which the library knows only by its name. What if the one that you need is missing?
///
/// ## The idea
///
/// Go back to the search of chapter 5, and let the person typing spell by ear: *elektrik type*.
/// Now Pikachu ties with everyone else. We will mend that with three plugins, one of each kind,
/// without changing a line of Bowline. The figure follows Pikachu's **lead**: the share of its
/// score by which it beats the next hit. A tie is a lead of 0.
///
/// @figure steps
///
/// Each plugin is compiled into a **shared library**, a file of machine code that a running program
/// can load. A plugin has two parts: its *manual*, which is all that `bowline plugins` and the
/// command line know about it, and a method or two that do the work.
///
/// ## The program
///
/// The program of this chapter only loads the three libraries and repeats one search. The build has
/// put them in `build/lib/bowline`, next door to the folder of the programs.

#include "bowline/io/plugin_loader.hpp"
#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

Registry with_our_plugins() {
  const auto programs = std::filesystem::canonical("/proc/self/exe").parent_path();
  Registry plugins = builtin_plugins();
  for (const char* file : {"libsoundex.so", "librarity.so", "libcoverage.so"}) {
    load_plugin(plugins, programs / "../lib/bowline" / file);
  }
  return plugins;
}

/// ### The search to mend
///
/// This is chapter 5 in five lines. For the figure, it also keeps the lead of the best hit.

void teach(Lesson& lesson) {
  const Registry plugins = with_our_plugins();
  const Documents corpus = lesson.corpus(pokemon);
  const std::string query = lesson.query();
  Pipeline pipeline = lesson.pipeline();
  Configured<Scorer> scorer = lesson.scorer();

  BarChart leads{.title = "The lead of the best hit over the next"};
  const auto search = [&](const std::string& step) {
    Vectorizer vectorizer(pipeline);
    const Matrix documents = vectorizer.fit_transform(corpus);
    const Matrix queries = vectorizer.transform(Strings{query}, Side::query);
    const Hits hits = scan(documents.view(), queries.row(0), *scorer, {.top = Cutoff::all});
    lesson.show(hits, corpus);

    double lead = hits.size() == 1 ? 1 : 0;
    if (hits.size() > 1 && hits[0].score != 0) lead = std::abs(1 - hits[1].score / hits[0].score);
    leads.bars.push_back({step, lead});
  };

  lesson.section("Before");
  lesson.say("\"{}\", with {}, {} and {}:", query, pipeline.tokenizer.label(),
             pipeline.weighting.label, scorer.label);
  search("before");

  /// ### A tokenizer
  ///
  /// Soundex is an old way to file names by their sound. It keeps a word's first letter, and turns
  /// the consonants after it into three digits, the same digit for those that sound alike. Both *c*
  /// and *k* are 2, so *electric* and *elektrik* are both E423.
  ///
  /// @listing chapters/15-your-own-plugin/plugins/soundex.cpp
  ///
  /// The option is declared once, in the manual, and by the time the constructor reads it, it has
  /// been checked. The *traits* tell the library how to treat the stage. `Scope::word` promises
  /// that a word's code depends on that word alone, so the library asks only once for each distinct
  /// word and remembers the answer. That is why this plain code is also fast. `cuts_words` makes it
  /// an error to put a stop list after it, which would find no words to drop.

  pipeline.tokenizer = plugins.tokenizer("words,soundex");
  lesson.section("With the tokenizer");
  lesson.say("The query becomes {}.", listed(pipeline.tokenizer.tokenize(query)));
  search("+ soundex");

  /// ### A weighting
  ///
  /// Pikachu wins again, but the others still get half its score for a word that they all have.
  /// Our weighting divides each count by df, the number of documents that have the term.
  ///
  /// @listing chapters/15-your-own-plugin/plugins/rarity.cpp
  ///
  /// `fit` sees the corpus once and returns a number for each term. The library keeps those
  /// numbers, saves them in models, and hands each one back to `weigh` as `term.idf`. So the plugin
  /// itself remembers nothing, and any number of threads can share it. `note` passes a number
  /// through unchanged and gives it a name, under which `--explain` shows it.

  pipeline.weighting = plugins.weighting("rarity");
  lesson.section("With the weighting");
  search("+ rarity");

  /// ### A scorer
  ///
  /// *Type* now weighs 1/5 in the query and 1/5 in each document, so it adds only 0.04. But is 1.04
  /// a good score? Our scorer answers on a scale that means something: how much of the query does
  /// this document cover?
  ///
  /// @listing chapters/15-your-own-plugin/plugins/coverage.cpp
  ///
  /// It adds up in the `Sum` that it is given, and that is all it takes for `--explain` to show
  /// each term's part. The query weighs 1.2 in all, so *type* alone covers 0.2/1.2 of it, a sixth.
  /// The lead shrinks a little, and in return a score of 1 always means a full match.

  scorer = plugins.scorer("coverage");
  lesson.section("With the scorer");
  search("+ coverage");
  lesson.draw("steps", leads);
}

/// ### Building them anywhere
///
/// Your plugins need not live in Bowline's tree. Once Bowline is installed, this is their whole
/// `CMakeLists.txt`:
///
/// @listing chapters/15-your-own-plugin/plugins/CMakeLists.txt
///
/// `bowline_add_plugin` also gives each one a test, which holds it to the same **contract** as the
/// built-in plugins: no empty tokens, no infinite weights, parts that add up to the score, and
/// traits that tell the truth. The manual's [page on plugins](plugins.md) has the commands.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Load a tokenizer, a weighting and a scorer of your own",
                      .tokenizer = "words",
                      .weighting = "count",
                      .query = "elektrik type"},
                     teach, argc, argv);
}

/// ## What to swap
///
/// `--plugin` loads a library into any chapter. Here is chapter 5, untouched, with our tokenizer.
///
/// ```run
/// ./run 5 --plugin build/lib/bowline/libsoundex.so --tokenizer soundex
///   --query "elektrik type" --only ranking
/// # shows: 1 1 2 Pikachu
/// ```
///
/// The tool takes them too, and explains them like any other.
///
/// ```run
/// ./run search docs/samples/pokemon.txt -q "electric type" --top 1 --explain
///   --plugin build/lib/bowline/librarity.so --weighting rarity
/// # shows: 1/df
/// ```
///
/// ## Exercises
///
/// @exercise
/// Find two words of the Pokémon sentences that have the same code once it is cut to one digit. Do
/// three digits tell them apart?
/// @answer
/// *An* and *and* are both A5, *fire* and *fairy* both F6. With three digits, *and* becomes A530,
/// but *fire* and *fairy* stay together as F600, since vowels never count. Every merging of words
/// finds more of what you want, and more of what you do not.
///
/// ```run
/// ./run 15 --query fire --only tokenizer
/// # shows: F600
/// # shows: 2 5 1 Jigglypuff
/// echo an and fire fairy | ./run tokens - --tokenizer soundex:digits=1
///   --plugin build/lib/bowline/libsoundex.so --format jsonl
/// # shows: "A5","A5","F6","F6"
/// ```
///
/// @exercise
/// With all three plugins, what does Squirtle score for *water and*?
/// @answer
/// One document has *water*, so it weighs 1. Two have *and*, so it weighs 1/2. Squirtle has only
/// *water*, and covers 1/1.5 of the query.
///
/// ```run
/// ./run 15 --query "water and" --only scorer
/// # shows: 1 4 0.666667 Squirtle
/// ```
