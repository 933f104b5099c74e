/// # 11. Sentiment
///
/// One customer writes *The food was great*, and another *I will never go back*. You can tell at
/// once who was happy. Can a program learn to tell, from examples alone, with nobody writing down
/// which words are good?
///
/// ## The idea
///
/// The answer that goes with an example is its **label**, and a program that gives labels is a
/// **classifier**. Ours needs nothing more than chapter 5. Keep one more vector @f$w@f$, with a
/// weight for each term: above 0 for words like *great*, below 0 for words like *never*. Take its
/// dot product with a document @f$d@f$, and add a constant @f$b@f$, the **bias**:
///
/// @f[ s = w \cdot d + b @f]
///
/// If this score is above 0, answer with one label, and otherwise with the other. To turn it into a
/// probability, squeeze it between 0 and 1:
///
/// @f[ p = \frac{1}{1 + e^{-s}} @f]
///
/// Here @f$e@f$ is 2.718…, the number whose natural logarithm is 1. A score of 0 gives 0.5, a score
/// of 2 gives 0.880797, and −2 gives 0.119203. **Training** is the search for weights that give the
/// examples' true labels a high probability, while staying small. A number called the **cost** sets
/// the balance: the higher it is, the more a wrong example counts against the size of the weights.
/// All this is **logistic regression**, and here are the largest weights that it finds. (If this
/// book was built without the reviews, it has learnt to tell animals from plants instead.)
///
/// @figure weights
///
/// ## The program
///
/// ### One table from three sources
///
/// Kotzias, Denil, de Freitas and Smyth (2015) labelled a thousand sentences each from reviews of
/// restaurants on Yelp, of phones on Amazon and of films on IMDb: 1 for praise and 0 for blame.
/// `./run data` downloads them. Without them, the same program learns to tell WordNet's
/// definitions of animals from those of plants, and two more such pairs.

#include "bowline/core/random.hpp"
#include "bowline/evaluate/assessment.hpp"
#include "bowline/io/corpus.hpp"
#include "bowline/report/classifier_text.hpp"
#include "support/collections.hpp"
#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

struct Examples {
  std::string source;
  Documents documents;
};

std::vector<Examples> read_examples(Lesson& lesson) {
  if (lesson.has_readers_file()) return {{"your file", lesson.corpus({})}};
  if (const auto folder = public_data("sentiment")) {
    const auto read = [&](const char* file) {
      return read_corpus({*folder / file}, {.text = {"1"}, .label = "2"});
    };
    return {{"Yelp", read("yelp_labelled.txt")},
            {"Amazon", read("amazon_cells_labelled.txt")},
            {"IMDb", read("imdb_labelled.txt")}};
  }
  lesson.say("The reviews are not here (./run data downloads them), so these are from WordNet.");
  return {{"nature", wordnet_pair("animal", "plant")},
          {"matter", wordnet_pair("food", "substance")},
          {"doings", wordnet_pair("act", "event")}};
}

/// ### Keep some rows back
///
/// A classifier that is tested on the examples that it learnt from can do well by rote. So we
/// shuffle the rows, keep a quarter back as **test rows**, and let it learn only from the other,
/// **training rows**. Its **accuracy** is the share of the test rows that it labels rightly.
///
/// `assess_classifier` fits the vocabulary and the weighting to the training rows, trains on their
/// vectors, and then predicts the test rows. A **seed** is a number that fixes how a shuffle falls,
/// so that a run can be repeated. With the seed 1000, `holdout` picks the very rows that
/// scikit-learn would, so you can lay our numbers beside those of a Python tutorial.

Split split_rows(const Lesson& lesson, std::size_t rows) {
  const cli::Arguments& arguments = lesson.arguments();
  return holdout(rows, (rows + 3) / 4, arguments.has("seed") ? arguments.seed() : 1000);
}

Assessment train_and_test(const Lesson& lesson, const Pipeline& pipeline,
                          const Documents& examples) {
  return assess_classifier(Encoder(pipeline),
                           count_terms(pipeline.tokenizer, examples, pipeline.order),
                           examples.labels, {split_rows(lesson, examples.size())},
                           {.cost = lesson.arguments().number("cost", 1e-12, 1e12)});
}

/// ### How to fool yourself
///
/// Why must even the vocabulary come from the training rows alone? Because the test stands in for
/// the future, and tomorrow's reviews cannot be counted today. Whatever passes from the test rows
/// into the classifier is a **leak**, and makes the test too easy.
///
/// With counts the leak is small. With a weighting that looks at the labels it is ruinous.
/// `log-ratio` is one: it weighs a term by how much commoner it is under one label than the other.
/// To see the harm, we label the sentences by tossing a coin, so that there is nothing to learn,
/// and fit that weighting to *all* the rows before we split them.

double leaky_accuracy(const Lesson& lesson, const Pipeline& pipeline, const Documents& examples) {
  const Matrix vectors = Vectorizer(pipeline).fit_transform(examples);  // The leak.
  const Split split = split_rows(lesson, examples.size());

  const NumberedLabels labels(select_strings(examples.labels, split.training));
  LinearModel model(vectors.columns, labels.names.size());
  TrainingSet(select_rows(vectors, split.training), labels).fit(Loss::logistic, 1, 1e-4, model);

  double right = 0;
  for (const std::size_t row : split.test) {
    const bool says_second = model.scores(vectors.row(row))[1] > 0;
    if (labels.names[says_second ? 1 : 0] == examples.labels[row]) ++right;
  }
  return right / split.test.size();
}

/// ### A model for each source
///
/// What training leaves behind, the vocabulary and the weights, is called a **model**. Words mean
/// different things in different places, so each source gets a model of its own. The
/// **baseline** is the accuracy of ignoring the text and always giving the training rows' commonest
/// label. An accuracy means little until you have seen it.

void teach(Lesson& lesson) {
  lesson.section("The examples");
  const std::vector<Examples> sources = read_examples(lesson);
  Table table({"sentence", "label", "source"});
  std::size_t total = 0;
  for (const auto& [source, documents] : sources) {
    for (std::size_t row = 0; row < first_few(documents.size(), 2); ++row) {
      table.add({excerpt(documents.texts[row]), documents.labels[row], source});
    }
    total += documents.size();
  }
  lesson.show(table, total);

  std::vector<Assessment> results;
  Table scores({"source",
                "training matrix",
                "stored values",
                {"accuracy", Shown::always, 3},
                {"baseline", Shown::always, 3}});
  for (const auto& [source, documents] : sources) {
    const Assessment& result =
        results.emplace_back(train_and_test(lesson, lesson.pipeline(), documents));
    const Statistics& training = result.classifier->encoder().vectorizer().statistics();
    std::size_t stored = 0;
    for (const std::size_t df : training.document_frequency) stored += df;
    scores.add({source, fmt::format("{} × {}", training.documents, training.terms()), stored,
                result.confusion().accuracy(), result.baseline});
  }
  lesson.section("The accuracy");
  lesson.show(scores);

  /// ### Look inside
  ///
  /// This kind of model hides nothing: its weights can be read like a dictionary. Here are the
  /// heaviest of the first source. With two labels, a weight for one is the same weight against the
  /// other.

  const Assessment& first = results[0];
  const Classifier& classifier = *first.classifier;
  BarChart chart{.title = "The heaviest terms for each label", .axis = "weight for the label"};
  for (LabelId label = 0; label < first_few(classifier.labels().size(), 2); ++label) {
    chart.groups.emplace_back(classifier.labels()[label]);
    for (const auto& [term, weight] : classifier.heaviest_terms(label, 6)) {
      chart.bars.push_back({term, weight, label});
    }
  }
  lesson.section("The heaviest words");
  lesson.show(heaviest_terms_table(classifier, 6));
  lesson.draw("weights", chart);

  /// ### Learn from a mistake
  ///
  /// Take the first test row that it got wrong, and add up the score by hand. Each number is a
  /// term's weight times its value in the document. The model sees a bag of words: it knows nothing
  /// of their order, and nothing of a word that the training rows did not have.

  const Documents& examples = sources[0].documents;
  std::size_t wrong = 0;
  while (wrong < first.rows.size() && first.actual[wrong] == first.predicted[wrong]) ++wrong;
  lesson.section("A mistake");
  if (wrong < first.rows.size()) {
    const std::string_view text = examples.texts[first.rows[wrong]];
    const auto [prediction, bias, terms] = classifier.explain(text);
    Table parts({"term", "adds"});
    for (std::size_t i = 0; i < first_few(terms.size(), 30); ++i) {
      parts.add({terms[i].term, terms[i].weight});
    }
    lesson.say("\"{}\" has the label {}, but got {}.", excerpt(text, 200), first.actual[wrong],
               first.predicted[wrong]);
    lesson.show(parts, terms.size());
    lesson.say("With the bias of {}, the score for {} is {}, and the probability {}.", number(bias),
               first.predicted[wrong], number(prediction.score), number(*prediction.probability));
  } else {
    lesson.say("It made none.");
  }

  /// ### Spring the leak
  ///
  /// Now for the coins. An honest test must find an accuracy near one half.

  Documents tossed{.texts = examples.texts};
  for (const std::size_t draw : Random(1).permutation(examples.size())) {
    tossed.labels.add(draw % 2 == 0 ? "heads" : "tails");
  }
  const Pipeline supervised{lesson.pipeline().tokenizer, lesson.plugins().weighting("log-ratio")};
  lesson.section("The leak");
  lesson.say("Each label is now the toss of a coin.");
  lesson.say("Fitted to the training rows: accuracy {:.3f}.",
             train_and_test(lesson, supervised, tossed).confusion().accuracy());
  lesson.say("Fitted to all the rows: accuracy {:.3f}.",
             leaky_accuracy(lesson, supervised, tossed));
}

/// The second accuracy promises a program that predicts a coin. A rare word's weight has simply
/// written down the label of the test row that it came from. `./run classify` does this chapter's
/// work on any labelled table, and never leaks: it fits everything afresh for each test.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Learn to tell praise from blame",
                      .tokenizer = "sklearn",
                      .weighting = "count",
                      .unused = {"query", "scorer"},
                      .options = {{.name = "cost",
                                   .value = "C",
                                   .help = "How closely to fit the training rows",
                                   .fallback = "1"}},
                      .needs_labels = true},
                     teach, argc, argv);
}

/// ## What to swap
///
/// Bigrams give *not good* a weight of its own. They also make the matrix several times as wide,
/// and most of the new columns occur only once, so the gain is small, if there is any.
///
/// ```run
/// ./run 11 --tokenizer sklearn,ngrams --only accuracy
/// # shows: 750 ×
/// ```
///
/// Another seed keeps other rows back. Nothing else changes, and yet the accuracy moves: with 250
/// test rows, a difference of 0.03 means nothing.
///
/// ```run
/// ./run 11 --seed 2 --only accuracy
/// # shows: 750 ×
/// ```
///
/// ## Exercises
///
/// @exercise
/// *Good* and *not bad* are praise; *bad* and *not good* are blame. Can any weights for the three
/// words get all four right?
/// @answer
/// No. To turn *good* into blame, *not* must weigh less than 0, and to turn *bad* into praise it
/// must weigh more. It takes bigrams. Here the test rows are the training rows, and even that is no
/// help to single words.
///
/// ```run
/// printf 'text,label\ngood,praise\nnot bad,praise\nbad,blame\nnot good,blame\n' > four.csv
/// ./run classify four.csv --label label --test four.csv --weighting count --cost 100
///   | grep accuracy
/// # shows: accuracy 0.5000
/// ./run classify four.csv --label label --test four.csv --weighting count --cost 100
///   --tokenizer ngrams | grep accuracy
/// # shows: accuracy 1.0000
/// ```
///
/// @exercise
/// What happens to the weights if the cost is tiny?
/// @answer
/// Mistakes hardly count against the size of the weights, so the weights shrink towards 0. The
/// heaviest are then those of common words, which have many examples to speak for them.
///
/// ```run
/// ./run 11 --cost 0.01 --only heaviest
/// # shows: +0.0
/// ```
