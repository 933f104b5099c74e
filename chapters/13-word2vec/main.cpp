/// # 13. Word2Vec
///
/// Search for *coffee*, and a page about *espresso* scores 0, exactly like a page about *gravel*.
/// Each term has a dimension of its own, so any two different words are equally unlike. No
/// weighting can mend that. Can a program find out which words are alike, just by reading?
///
/// ## The idea
///
/// *She poured a cup of hot blick.* You have never met the word *blick*, yet you know roughly what
/// it is, from the company that it keeps. Words that turn up among the same neighbours tend to mean
/// similar things. The few words on either side of a word are its **window**.
///
/// @figure window
///
/// **Word2Vec** turns this into a guessing game. Give each word a short vector of random numbers.
/// Take two words, and guess from their dot product whether they came from one window. Then nudge
/// both vectors so that the guess would have been a little better, and go on to the next pair. This
/// form of the game is called **skip-gram**.
///
/// Nobody cares about the guesses. But *tea* and *coffee* both get pulled towards *cup*, *hot* and
/// *drink*, and so they end up near each other. The vectors are the prize. They are called **word
/// vectors**, or an **embedding**. They are dense, with perhaps a hundred dimensions, and no one
/// dimension stands for anything.
///
/// ## The program
///
/// ### Pairs from a window
///
/// The text itself supplies the right answers, so nobody has to label anything.

#include <cmath>

#include "bowline/embed/neighbors.hpp"
#include "bowline/embed/word_map.hpp"
#include "support/meanings.hpp"

using namespace bowline;
using namespace bowline::tutorial;

void show_window(Lesson& lesson) {
  const Strings words{"she", "poured", "a", "cup", "of", "tea", "with", "milk", "and", "sugar"};
  const std::size_t centre = 5;
  const std::size_t reach = 2;

  TokenStrips::Strip sentence = strip("", words);
  Strings pairs;
  for (std::size_t i = centre - reach; i <= centre + reach; ++i) {
    sentence.tiles[i].group = i == centre ? 0 : 1;
    if (i != centre) pairs.add(fmt::format("({}, {})", words[centre], words[i]));
  }
  lesson.section("A window");
  lesson.say("The true pairs are {}.", listed(pairs));
  lesson.draw("window", TokenStrips{"A window that reaches two words each way",
                                    {sentence},
                                    {"the word", "its company"}});
}

/// ### One step by hand
///
/// If every pair were true, the game could be won by always saying yes. So for each true pair we
/// make up a few false ones, with words drawn at random from the corpus. These are **negative
/// samples**. Here the true pair is *tea* and *cup*, and the false one is *tea* and *gravel*.
/// Two dimensions will do: *tea* starts at (1, 0), *cup* at (0, 1) and *gravel* at (1, −1).
///
/// A dot product @f$s@f$ can be any number, and a guess must lie between 0 for no and 1 for yes.
/// The **sigmoid** squeezes it into that range. In it, @f$e@f$ is 2.718…, the number whose natural
/// logarithm is 1.
///
/// @f[ \text{guess} = \frac{1}{1 + e^{-s}} @f]
///
/// A dot product of 0 gives 0.5, which is a shrug. The **error** is the truth, 1 or 0, less the
/// guess. To learn from it, add to each vector a little of the other:
///
/// @f[ \text{new vector} = \text{vector} + \text{rate} \times \text{error} \times \text{the other}
/// @f]
///
/// A positive error pulls the two together, and a negative one pushes them apart. The **learning
/// rate** sets the size of the step. Ours is 0.5, ten times the real one, so that you can see it.

double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
double guess(Point a, Point b) { return 1 / (1 + std::exp(-dot(a, b))); }
Point nudged(Point p, double step, Point other) {
  return {p.x + step * other.x, p.y + step * other.y};
}

void step_by_hand(Lesson& lesson) {
  const double rate = lesson.arguments().number("step", 0, 100);
  const Point tea{1, 0};
  const Point cup{0, 1};
  const Point gravel{1, -1};

  const double cup_error = 1 - guess(tea, cup);
  const double gravel_error = 0 - guess(tea, gravel);
  const Point new_tea = nudged(nudged(tea, rate * cup_error, cup), rate * gravel_error, gravel);
  const Point new_cup = nudged(cup, rate * cup_error, tea);
  const Point new_gravel = nudged(gravel, rate * gravel_error, tea);

  Table guesses({"tea with", "truth", "dot product", "guess", "error", "next guess"});
  guesses.add({"cup", 1, dot(tea, cup), guess(tea, cup), cup_error, guess(new_tea, new_cup)});
  guesses.add({"gravel", 0, dot(tea, gravel), guess(tea, gravel), gravel_error,
               guess(new_tea, new_gravel)});
  lesson.section("One step by hand");
  lesson.show(guesses);

  ArrowPlot plot{"One step: each dashed line leads to the new tip"};
  const auto show_move = [&](const std::string& word, Point from, Point to, std::size_t colour) {
    lesson.say("{} moves from {} to {}.", word, coordinates(from), coordinates(to));
    plot.arrows.push_back({.label = word, .to = from, .group = colour});
    plot.arrows.push_back({.to = to, .from = from, .group = colour, .dashed = true});
  };
  show_move("tea", tea, new_tea, 0);
  show_move("cup", cup, new_cup, 1);
  show_move("gravel", gravel, new_gravel, 2);
  lesson.draw("step", plot);
}

/// *Tea* has swung towards *cup* and away from *gravel*, and both guesses have improved. That is
/// all there is to it, but for one detail. Each word really has two vectors: one for when it is
/// asked about, as *tea* was, and one for when it is the company. We keep only the first.
///
/// ### Training
///
/// Now take that step tens of millions of times. `learn_or_load` has the library's
/// `train_word2vec` read all of WordNet ten times over, which takes a few seconds. It skips most
/// uses of very common words such as *the*, which keep company with everything. All your
/// processor's cores nudge the same vectors at once, so your numbers will differ a little from
/// these, and from one run to the next.

WordVectors train(Lesson& lesson, const Documents& corpus) {
  lesson.section("Training");
  return learn_or_load(lesson, corpus.texts);
}

/// ### Nearest words
///
/// To find a word's nearest neighbours, treat the word vectors as a corpus, one row a word, and
/// search it with the word's own vector.

Hits nearest(const Lesson& lesson, const Matrix& table, TermId word) {
  return scan(table.view(), table.row(word), *lesson.scorer(), {.top = 6}, word);
}

std::vector<TermId> show_neighbours(Lesson& lesson, const WordVectors& vectors,
                                    const Matrix& table) {
  lesson.section("Nearest words");
  std::vector<TermId> known;
  Table lists({"word", "nearest by " + lesson.scorer().label});
  const Tokens tokens = lesson.pipeline().tokenizer.tokenize(lesson.query());
  for (std::size_t i = 0; i < first_few(tokens.size(), 6); ++i) {
    const TermId word = vectors.find(tokens[i]);
    if (word == no_term) {
      lesson.say("\"{}\" has no vector.", excerpt(tokens[i]));
      continue;
    }
    Strings names;
    for (const Hit& hit : nearest(lesson, table, word)) names.add(vectors.words()[hit.document]);
    lists.add({excerpt(tokens[i]), listed(names)});
    known.push_back(word);
  }
  if (tokens.empty()) lesson.say("The query has no tokens.");
  if (!known.empty()) lesson.show(lists);
  return known;
}

/// Nobody told the program what a drink or an instrument is. Now let counting score the same
/// neighbours, with each word as a document of its own.

void against_counting(Lesson& lesson, const Documents& corpus, const WordVectors& vectors,
                      const Matrix& table, TermId word) {
  Vectorizer counting(lesson.pipeline());
  counting.fit(corpus);
  const Matrix query = counting.transform(Strings{vectors.words()[word]}, Side::query);

  Table scores({"word", "by " + lesson.pipeline().weighting.label, "by word vectors"});
  for (const auto [other, score] : nearest(lesson, table, word)) {
    const Matrix document = counting.transform(Strings{vectors.words()[other]});
    scores.add({excerpt(vectors.words()[other]),
                number_cell(lesson.scorer()->score(query.row(0), document.row(0), Sum())), score});
  }
  lesson.section("Against counting");
  lesson.say("Each word's score for \"{}\":", excerpt(vectors.words()[word]));
  lesson.show(scores);
}

/// ### Analogies
///
/// Directions mean something too. The step from *man* to *woman* is roughly the step from *boy* to
/// *girl*, because the company changes in the same way: less *he*, more *she*. So work out
/// boy − man + woman, place by place, and look for the nearest words. Such a sum is an
/// **analogy**.

void show_analogies(Lesson& lesson, const WordVectors& vectors) {
  std::vector<std::string> sums = lesson.arguments().texts("analogy");
  if (sums.empty()) {
    sums = {"boy - man + woman", "feet - foot + tooth", "king - man + woman",
            "french - france + italy", "paris - france + germany"};
  }
  Table answers({"sum", "nearest by cosine"});
  for (const std::string& sum : sums) {
    const WordQuery query = parse_word_query(vectors, sum);
    Strings names;
    for (const Neighbor& it : nearest_words(vectors, query, 4)) names.add(vectors.words()[it.word]);
    answers.add({sum, query.unknown.empty()
                          ? listed(names)
                          : fmt::format("(\"{}\" has no vector)", query.unknown[0])});
  }
  lesson.section("Analogies");
  lesson.show(answers);
}

/// Expect some misses. The famous results, *queen* among them, come from billions of words, and we
/// have read fewer than two million. The trick also gets some quiet help: `nearest_words` leaves
/// out the words of the sum, one of which would often come first.
///
/// ### A map
///
/// We cannot draw a hundred dimensions, but we can draw their shadow. `map_words` finds the two
/// directions along which some words are most spread out, and places each word by those alone. This
/// is called **principal component analysis**. Words that are far apart on the map really are far
/// apart, but two that touch may only lie one behind the other.

void draw_map(Lesson& lesson, const WordVectors& vectors, const Matrix& table,
              const std::vector<TermId>& chosen) {
  ScatterPlot plot{"The query's words, each with its nearest neighbours"};
  std::vector<TermId> words;
  const auto add = [&](TermId word, std::size_t group) {
    if (std::count(words.begin(), words.end(), word) > 0) return;
    words.push_back(word);
    plot.dots.push_back({.label = std::string(vectors.words()[word]), .group = group});
  };
  for (std::size_t group = 0; group < chosen.size(); ++group) {
    plot.groups.emplace_back(vectors.words()[chosen[group]]);
    add(chosen[group], group);
    for (const Hit& hit : nearest(lesson, table, chosen[group])) add(hit.document, group);
  }
  const WordMap map = map_words(vectors, words);
  for (std::size_t i = 0; i < words.size(); ++i) {
    plot.dots[i].at = {map.places[i][0], map.places[i][1]};
  }
  lesson.section("The map");
  lesson.say("A flat map of {} keeps {:.0f}% of their spread.", counted(words.size(), "word"),
             100 * map.share_shown);
  lesson.draw("map", plot);
}

/// All that is left is to take the steps in order.

void teach(Lesson& lesson) {
  show_window(lesson);
  step_by_hand(lesson);

  const Documents corpus = lesson.corpus(wordnet_entries);
  const WordVectors vectors = train(lesson, corpus);
  const Matrix table =
      dense_matrix(vectors.dimensions(), {vectors.values().begin(), vectors.values().end()});

  const std::vector<TermId> words = show_neighbours(lesson, vectors, table);
  if (!words.empty()) against_counting(lesson, corpus, vectors, table, words[0]);
  show_analogies(lesson, vectors);
  if (!words.empty()) draw_map(lesson, vectors, table, words);
}

/// We have a vector for each word. Chapter 14 makes one for a whole document. `./run word2vec` and
/// `./run neighbors` do this chapter's work on any text, with every setting open to you.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Learn a vector for each word from the company that it keeps",
                      .scorer = "cosine",
                      .query = "coffee violin wolf purple",
                      .unused = {"order"},
                      .options = {embedding_option(),
                                  save_option(),
                                  {.name = "analogy",
                                   .value = "SUM",
                                   .help = "A sum of words, such as \"king - man + woman\""},
                                  {.name = "step",
                                   .value = "RATE",
                                   .help = "The learning rate of the step by hand",
                                   .fallback = "0.5"}}},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Save the vectors, and you need not train them again. Then ask about any words you like.
///
/// ```run
/// ./run 13 --save words.bin --query "sadness oxygen tuesday" --only nearest
/// # shows: cosine sadness
/// ./run 13 --embedding words.bin --analogy "mice - mouse + tooth" --only analogies
/// # shows: mice - mouse + tooth
/// ```
///
/// A word that the corpus used fewer than five times gets no vector, and neither does a word that
/// it never used.
///
/// ```run
/// ./run 13 --embedding words.bin --query "pikachu mouse" --only nearest
/// # shows: "pikachu" has no vector
/// ```
///
/// `--embedding` also reads the published vectors of word2vec, GloVe and fastText, which have seen
/// thousands of times as much text.
///
/// ## Exercises
///
/// @exercise
/// Take the step by hand with a rate of 1. Where does *tea* end up?
/// @answer
/// The errors are the same as before, so it is (1, 0) + 0.5 × (0, 1) − 0.731059 × (1, −1). Both
/// guesses improve even more, but *tea* has all but forgotten where it was, and with that
/// everything that earlier pairs taught it. So real steps are small.
///
/// ```run
/// ./run 13 --embedding words.bin --step 1 --only hand
/// # shows: tea moves from (1, 0) to (0.268941, 1.231059)
/// ```
///
/// @exercise
/// Will *increase* be near *decrease*, or as far from it as can be?
/// @answer
/// Near: it is among the closest of some 27,000 words. Wherever one fits in a sentence, so does the
/// other. Word2Vec learns which words are *used* alike, and opposites are used very much alike.
/// Remember that before you trust it with the reviews of chapter 11.
///
/// ```run
/// ./run neighbors words.bin -q increase --top 200 | grep -w -e rank -e decrease
/// # shows: decrease
/// ```
