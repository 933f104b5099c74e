/// # 10. Which weighting wins?
///
/// We now have several ways to weigh a term: 0 or 1, counts, TF-IDF, BM25. Each came with a good
/// story, and each looked fine on the query that we tried. But a story is not evidence. Which one
/// finds what people want? And if one comes out ahead, was it better, or only lucky?
///
/// ## The idea
///
/// Set an exam. Collect a few hundred queries, and have people mark the documents that answer each
/// one. Such a document is **relevant**, and each mark is a **judgement**. Documents, queries and
/// judgements together are a **test collection**. Let each weighting rank the documents for each
/// query, turn each ranking into a number from 0 to 1, and take the mean over the queries.
///
/// @figure ranking
///
/// Here is one ranking of four hits. The collection has three relevant documents: two were found,
/// at ranks 2 and 4, and one was missed. There are three usual ways to mark this.
///
/// **Precision** is the share of the hits that are relevant: 2 of 4. **Recall** is the share of
/// the relevant documents that were found: 2 of 3. Neither cares about the order, and readers do.
///
/// **Average precision** does. Stop at each relevant hit and take the precision so far; a document
/// that was missed counts as 0. That gives (1/2 + 2/4 + 0) / 3. Its mean over all the queries is
/// the **mean average precision**, MAP.
///
/// **Discounted cumulative gain** gives a point for each relevant hit, worth less the further down
/// it is:
///
/// @f[ \mathrm{DCG} = \sum_{\mathrm{rank}} \frac{\mathrm{grade}}{\log_2(\mathrm{rank} + 1)} @f]
///
/// The large Σ means *add this up for each rank*. And @f$\log_2@f$ is the logarithm that goes up by
/// 1 each time its input doubles, so a hit at rank 1 is divided by 1, and a hit at rank 3 by 2.
///
/// The **grade** is 1 for a relevant hit and 0 for any other, though some collections also give 2
/// or 3 to the best answers. Dividing by the DCG of a perfect ranking *normalizes* it, so that 1 is
/// full marks. That is **nDCG**. We count the first ten hits only, which is written nDCG@10.
///
/// ## The program
///
/// ### Mark one ranking

#include <cmath>

#include "bowline/core/error.hpp"
#include "bowline/core/random.hpp"
#include "bowline/report/comparison_text.hpp"
#include "support/collections.hpp"
#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

void mark_one_ranking(Lesson& lesson) {
  std::vector<int> grades;
  for (const char digit : lesson.arguments().text("grades")) {
    if (digit != '0' && digit != '1') throw UsageError("--grades takes only 0s and 1s, as in 0101");
    grades.push_back(digit - '0');
  }
  const auto relevant = std::count(grades.begin(), grades.end(), 1) + 1;  // One was missed.

  Table marks({"rank", "grade", "precision so far", "gain"});
  TokenStrips::Strip hits{"hits"};
  double found = 0;
  double precisions = 0;
  double gain = 0;
  for (std::size_t rank = 1; rank <= grades.size(); ++rank) {
    const int grade = grades[rank - 1];
    found += grade;
    precisions += grade * found / rank;
    gain += grade / std::log2(rank + 1);
    marks.add({rank, grade, found / rank, grade / std::log2(rank + 1)});
    hits.tiles.push_back({grade > 0 ? "relevant" : "not relevant", "rank " + number(rank)});
    if (grade > 0) hits.tiles.back().group = 0;
  }
  double perfect_gain = 0;
  for (int rank = 1; rank <= relevant; ++rank) perfect_gain += 1 / std::log2(rank + 1);

  lesson.section("One ranking");
  lesson.show(marks);
  lesson.say("Recall is {}.", number(found / relevant));
  lesson.say("Average precision is {}.", number(precisions / relevant));
  lesson.say("nDCG is {} / {} = {}.", number(gain), number(perfect_gain),
             number(gain / perfect_gain));
  lesson.draw("ranking",
              TokenStrips{"One ranking, judged", {hits, {"missed", {{"relevant", "", 0}}}}});
}

/// ### Find an exam
///
/// SciFact (Wadden and others, 2020) has 5,183 abstracts of scientific papers and 300 claims, such
/// as might appear in the news. For each claim, its makers marked the abstracts that support or
/// refute it. `./run data` downloads it.
///
/// Without it, we make an exam from WordNet. The documents are the meanings of verbs, a query is
/// one of the dictionary's example sentences, and the one relevant document is the meaning that it
/// illustrates. Your own file needs no judgements either: we cut each document in two, and see
/// whether the first half can find the second.

Collection find_exam(Lesson& lesson) {
  lesson.section("The exam");
  if (lesson.has_readers_file()) {
    lesson.say("The first half of each of your documents is a query for its second half.");
    return halved(lesson.corpus({}), lesson.pipeline().tokenizer);
  }
  if (const auto folder = public_data("scifact")) {
    lesson.say("The collection is SciFact.");
    return beir_collection(*folder);
  }
  lesson.say(
      "SciFact is not here (./run data downloads it), so the collection is WordNet's verbs.");
  return wordnet_verb_collection();
}

/// ### Could it be luck?
///
/// Suppose that one method leads another by 0.03. With other queries it might have trailed. How can
/// we tell, without another exam?
///
/// If the two were really equally good, then on each query it would be a toss of a coin which of
/// them got the higher mark. So toss the coins: swap the two marks of each query at random, and see
/// how large a lead comes out. Do that many times. The share of the tries that give a lead as large
/// as the real one, either way, is the **p-value**. If it is below 0.05, luck is a poor
/// explanation, and by custom we believe the lead.

double share_of_lucky_tries(const Result& first, const Result& second, Random random) {
  const int tries = 10'000;
  int lucky = 0;
  for (int attempt = 0; attempt < tries; ++attempt) {
    double real_lead = 0;
    double tossed_lead = 0;
    for (std::size_t query = 0; query < first.scores.size(); ++query) {
      const double lead = first.scores[query] - second.scores[query];
      real_lead += lead;
      tossed_lead += random.below(2) == 0 ? lead : -lead;
    }
    if (std::abs(tossed_lead) >= std::abs(real_lead)) ++lucky;
  }
  return static_cast<double>(lucky) / tries;
}

/// ### Hold the contest
///
/// `combine` lists the methods to try, and `compare_on_queries` marks every ranking as we did by
/// hand. One contestant is new: `tfidf:tf=log` takes 1 + ln(count) as its tf, which is another way
/// to make repeats count for less. Any weighting that you name on the command line joins in too.

void teach(Lesson& lesson) {
  mark_one_ranking(lesson);
  const auto [corpus, queries] = find_exam(lesson);
  lesson.say("It has {} and {}, such as \"{}\"", counted(corpus.size(), "document"),
             counted(queries.size(), "query", "queries"), excerpt(queries[0].text, 100));

  const Choices choices{.tokenizers = {lesson.arguments().text("tokenizer")},
                        .weightings = {"binary", "count", "tfidf", "tfidf:tf=log", "bm25",
                                       lesson.arguments().text("weighting")},
                        .scorers = lesson.arguments().texts("scorer"),
                        .pruning = lesson.pipeline().pruning};
  const Comparison contest =
      compare_on_queries(combine(choices, lesson.plugins()), corpus, queries);

  Table marks({"weighting", "scorer", {"nDCG@10", Shown::always, 4}, {"MAP", Shown::always, 4}});
  BarChart chart{.title = "The mean mark, with its 95% interval", .axis = "nDCG@10"};
  for (const Result& result : contest.results) {
    const std::string& name = result.method.encoder.pipeline().weighting.label;
    marks.add({name, result.method.scorer.label, result.metrics[0], result.metrics[1]});
    chart.bars.push_back(
        {name, result.metrics[0], 0, {{result.interval.low, result.interval.high}}});
  }
  lesson.section("The marks");
  lesson.show(marks);
  lesson.draw("marks", chart);

  /// Raw counts come last: a wordy document wins by saying *the* and *of* very often. Each idea of
  /// chapter 8 and chapter 9 is a remedy for that.
  ///
  /// The thin line on each bar is its **95% interval**: the range in which the mark on a much
  /// longer exam of the same kind would probably lie. The intervals of the leaders overlap, yet
  /// that settles nothing. They are wide because some queries are hard and some easy, and that is
  /// so for all methods alike. The coins compare the methods query by query, which is much sharper.
  ///
  /// ### Toss the coins

  const Result& first = contest.results[0];
  const Result& second = contest.results[1];
  lesson.section("Luck");
  lesson.say("The best two, {} and {}, are {:.4f} apart.", name_in(contest, first),
             name_in(contest, second), first.metrics[0] - second.metrics[0]);
  lesson.say("By tossing coins, p is {:.4f}.",
             share_of_lucky_tries(first, second, Random(lesson.arguments().seed())));
  lesson.say("By the paired t-test, p is {:.4f}.", paired_t_test(first.scores, second.scores));

  /// The **paired t-test** is a formula that estimates the same share without any tossing, and the
  /// library uses it. One trap is left. Test twenty methods that are all alike, and one of them is
  /// likely to get a p below 0.05 by luck. So the verdict asks more of each test, the more tests
  /// there are: the smallest p is multiplied by their number, the next by one less, and so on. That
  /// is **Holm's correction**.
  ///
  /// ### Read the verdict

  lesson.section("The verdict");
  lesson.say("{}", verdict(contest));
}

/// The verdict holds for this collection, and perhaps not for yours. `./run compare` holds the same
/// contest on any documents, with judgements or with labels.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Measure which weighting finds the relevant documents",
                      .tokenizer = "sklearn",
                      .weighting = "bm25",
                      .unused = {"query", "order"},
                      .options = {{.name = "grades",
                                   .value = "DIGITS",
                                   .help = "The ranking to mark by hand",
                                   .fallback = "0101"}}},
                     teach, argc, argv);
}

/// ## What to swap
///
/// The tokenizer can matter as much as the weighting. With stems, *runs* finds *running*.
///
/// ```run
/// ./run 10 --tokenizer stopwords,stem --only marks
/// # shows: bm25 dot
/// ```
///
/// Enter a contestant of your own. With `b=0`, BM25 ignores how long a document is.
///
/// ```run
/// ./run 10 --weighting bm25:b=0 --only marks
/// # shows: bm25:b=0 dot
/// ```
///
/// ## Exercises
///
/// @exercise
/// In the first ranking, swap the hits at ranks 1 and 2. What happens to the precision of all four
/// hits, to average precision and to nDCG?
/// @answer
/// Precision stays at 2/4. Average precision rises from 0.333333 to (1/1 + 2/4) / 3 = 0.5. The gain
/// becomes 1 + 0.430677, so nDCG rises from 0.498189 to 1.430677 / 2.130930 = 0.671386.
///
/// ```run
/// ./run 10 --grades 1001 --only ranking
/// # shows: 4 1 0.500000 0.430677
/// # shows: Average precision is 0.500000
/// # shows: 1.430677 / 2.130930 = 0.671386
/// ```
///
/// @exercise
/// One method beats another on every query of an exam, but the exam has only five. Is that more
/// than luck?
/// @answer
/// Not by our rule. Five coins can fall in 32 ways, and two of those give so large a lead: all for
/// one method, or all for the other. So p is 2/32 = 0.0625. A sixth win would bring it to 0.03125.
///
/// ```run
/// bash -c 'printf "%s\n" {A,B}{A,B}{A,B}{A,B}{A,B}' > winners.txt
/// wc -l winners.txt
/// # shows: 32 winners
/// grep -x -e 'A*' -e 'B*' winners.txt
/// # shows: AAAAA BBBBB
/// ```
///
/// @exercise
/// `count` does badly with the dot product. Is the weighting to blame, or the scorer?
/// @answer
/// Both. The cosine takes away a long document's advantage, and `count` improves. It still trails
/// `tfidf`, since nothing tells it that *the* matters less than a rare word.
///
/// ```run
/// ./run 10 --scorer cosine --only marks
/// # shows: count cosine
/// ```
