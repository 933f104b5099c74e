/// # 6. Distance and angle
///
/// The dot product has a weakness: a document can win just by being long. We would like to ask how
/// *alike* two documents are. If they were places on a map, we could get out a ruler. Can we?
///
/// ## The idea
///
/// Imagine a language with only two words, *tea* and *milk*. Every vector then has two numbers, and
/// we can draw it: go right by the count of *tea*, go up by the count of *milk*, and draw an arrow
/// from the corner to that point.
///
/// @figure plane
///
/// Which is more like A: is it B, or C? There are two good answers.
///
/// **Measure the gap between the tips.** From A to C is 1 across and 1 up. Those are the short
/// sides of a right-angled triangle, so by Pythagoras the gap is @f$\sqrt{1^2 + 1^2}@f$, or about
/// 1.41. From A to B is 2 across and 1 up, which gives about 2.24. So C is nearer. This is the
/// **Euclidean distance**, and with more terms we just add more squares:
///
/// @f[ \text{distance}(a, b) = \sqrt{(a_0 - b_0)^2 + (a_1 - b_1)^2 + \cdots} @f]
///
/// **Measure the angle between the arrows.** B is A said twice over: the same drink in a bigger
/// cup. Its arrow is longer, but it points exactly the same way. C is a milkier drink, and points
/// somewhere else. So B is more alike.
///
/// We need no protractor for that. The **length** of an arrow is the distance from the corner to
/// its tip, and is written @f$\lVert a \rVert@f$. Divide the dot product by both lengths, and size
/// cancels out. What is left depends only on the angle, and is called its **cosine**:
///
/// @f[ \text{cosine}(a, b) = \frac{a \cdot b}{\lVert a \rVert \, \lVert b \rVert} @f]
///
/// It is 1 for arrows that point the same way, and falls to 0 for arrows at a right angle, which
/// are documents with no term in common. For A and C the dot product is 2×1 + 1×2 = 4, and both
/// lengths are @f$\sqrt{5}@f$, so the cosine is 4/5.
///
/// Nobody can picture an arrow in seventeen dimensions, and nobody needs to. The sums work just the
/// same.
///
/// ## The program
///
/// Both formulas fit in a few lines. A vector of nothing but zeros, the **zero vector**, has no
/// length to divide by and points nowhere, so we agree that its cosine with anything is 0.

#include <cmath>

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

double distance(Vector a, Vector b) {
  double sum = 0;
  for_all_terms(a, b, [&](TermId, double x, double y) { sum += (x - y) * (x - y); });
  return std::sqrt(sum);
}

double dot(Vector a, Vector b) {
  double sum = 0;
  for_shared_terms(a, b, [&](TermId, double x, double y) { sum += x * y; });
  return sum;
}

double length(Vector a) { return std::sqrt(dot(a, a)); }

double cosine(Vector a, Vector b) {
  const double lengths = length(a) * length(b);
  return lengths == 0 ? 0 : dot(a, b) / lengths;
}

/// These work on the sparse vectors of chapter 4. `for_all_terms` visits each term that either
/// vector has, with its weight in each. `for_shared_terms` visits only those that both have, which
/// is all that a dot product needs.
///
/// ### Tea and milk
///
/// First we check the picture.

void teach(Lesson& lesson) {
  const Registry& plugins = lesson.plugins();
  const Strings drinks{"tea tea milk", "tea tea milk tea tea milk", "tea milk milk"};
  const Matrix cups = count_terms(plugins.tokenizer("words"), drinks, Order::first_seen).matrix;
  const auto tip = [&](std::size_t row) { return Point{cups.row(row)[0], cups.row(row)[1]}; };

  Table table({"", "text", "tea", "milk", "distance from A", "cosine with A"});
  ArrowPlot plane{"Three documents as arrows", "tea", "milk"};
  for (std::size_t row = 0; row < drinks.size(); ++row) {
    const std::string name(1, "ABC"[row]);
    table.add({name, drinks[row], number_cell(tip(row).x), number_cell(tip(row).y),
               distance(cups.row(0), cups.row(row)), cosine(cups.row(0), cups.row(row))});
    // The first arrow is drawn last, or the second would hide it.
    plane.arrows.insert(plane.arrows.begin(),
                        {fmt::format("{}: {}", name, drinks[row]), tip(row), {}, row});
  }
  plane.arrows.push_back(
      {fmt::format("{:.2f}", distance(cups.row(0), cups.row(2))), tip(2), tip(0), 3, true});
  lesson.section("Tea and milk");
  lesson.show(table);
  lesson.draw("plane", plane);

  /// ### Near is not the same as agreeing
  ///
  /// Now two real sentences, which differ by one word.

  const Documents pair =
      lesson.corpus([] { return numbered({"Food is tasty", "Food is not tasty"}); });
  Vectorizer vectorizer(lesson.pipeline());
  const Matrix both = vectorizer.fit_transform(pair);
  const std::size_t second = std::min<std::size_t>(1, pair.size() - 1);
  const Vector a = both.row(0);
  const Vector b = both.row(second);

  lesson.section("A pair");
  lesson.show(pair);
  lesson.show(both, document_names(pair), vectorizer.vocabulary().terms());
  lesson.say("The distance between documents {} and {} is {}.", pair.ids[0], pair.ids[second],
             number(distance(a, b)));
  lesson.say("Binary vectors of {} can be at most {} apart.", counted(both.columns, "term"),
             number(std::sqrt(both.columns)));
  lesson.say("Their dot product is {}, and their lengths are {} and {}.", number(dot(a, b)),
             number(length(a)), number(length(b)));
  lesson.say("So their cosine is {}.", number(cosine(a, b)));

  /// The vectors differ by 1 in one place, so the distance is @f$\sqrt{1} = 1@f$. That is as close
  /// as two different bags of words can be. If they differed in all four places, it would be
  /// @f$\sqrt{4} = 2@f$. The cosine agrees that they are close: it is
  /// @f$3 / (\sqrt{3} \times 2)@f$.
  ///
  /// And yet they mean the opposite! Keep this pair in mind. Our numbers measure whether two
  /// documents use the same words, which is a good guide to their subject and a poor guide to their
  /// opinion.
  ///
  /// ### Search by distance
  ///
  /// Which of the two measures should a search use? Let us look for *hungry* in the three sentences
  /// of chapter 3. The library's scorer `euclidean` is our `distance`. With a distance, smaller is
  /// better, and every document is ranked whether or not it shares a term with the query.

  const Documents corpus = lesson.corpus(fine);
  const Matrix documents = vectorizer.fit_transform(corpus);
  const Matrix queries = vectorizer.transform(Strings{lesson.query()}, Side::query);
  const Vector query = queries.row(0);

  const Hits nearest =
      scan(documents.view(), query, *plugins.scorer("euclidean"), {.top = Cutoff::all});
  const auto shared_terms = [&](const Hit& hit) {
    std::size_t count = 0;
    for_shared_terms(query, documents.row(hit.document), [&](TermId, double, double) { ++count; });
    return counted(count, "term");
  };

  lesson.section("By distance");
  lesson.show(documents, document_names(corpus), vectorizer.vocabulary().terms());
  lesson.show(queries, {"the query"}, vectorizer.vocabulary().terms());
  lesson.show(nearest, corpus);
  for (const auto& [place, hit] :
       {std::pair{"nearest", nearest.front()}, {"farthest", nearest.back()}}) {
    lesson.say("The {}, document {}, shares {} with the query.", place, corpus.ids[hit.document],
               shared_terms(hit));
  }
  lesson.draw("distances",
              bar_chart("Distance from the query: shorter is better", nearest, corpus));

  /// The only document with the word is the *farthest* away. Work it through. Document 2 matches
  /// the query at *hungry*, but it differs by 2 at *i*, by 2 at *am* and by 1 at *sick*, and
  /// @f$\sqrt{4 + 4 + 1} = 3@f$. The others differ by 1 in four places, and @f$\sqrt{4} = 2@f$.
  ///
  /// A query is a short arrow, so it is near to every other short arrow. The dot product favoured
  /// long documents, and distance favours short ones.
  ///
  /// ### Search by angle
  ///
  /// The cosine has divided the lengths out.

  const Hits hits = scan(documents.view(), query, *lesson.scorer(), {.top = Cutoff::all});

  lesson.section("The ranking");
  lesson.say("Scored by {}:", lesson.scorer().label);
  lesson.show(hits, corpus);
}

/// One hit, and the right one. Its dot product with the query is 1, the query's length is 1 and its
/// own is @f$\sqrt{10}@f$, which gives 0.316228. This is why the cosine is the usual way to compare
/// texts.
///
/// There is a short cut worth knowing. Divide each vector by its own length once, in advance. That
/// is called **normalizing** it, since another name for the length is the **norm**. All the lengths
/// are then 1, and the plain dot product *is* the cosine.

int main(int argc, char** argv) {
  return run_chapter({.summary = "Compare documents by distance and by angle",
                      .weighting = "count",
                      .scorer = "cosine",
                      .query = "hungry",
                      .order = "first-seen"},
                     teach, argc, argv);
}

/// ## What to swap
///
/// `manhattan` is another distance. It adds up the differences without squaring them, like a taxi
/// that must keep to a grid of streets. It makes the same mistake.
///
/// ```run
/// ./run 6 --scorer manhattan --only ranking
/// # shows: 3 2 5 I am hungry
/// ```
///
/// `jaccard` asks what share of all the words is common to both. Document 2 has six tokens, and the
/// query has one of them.
///
/// ```run
/// ./run 6 --scorer jaccard --only ranking
/// # shows: 1 2 0.166667
/// ```
///
/// ## Exercises
///
/// @exercise
/// For the query *I am*, which document wins by dot product, and which by cosine?
/// @answer
/// Document 2 wins both, but by very different margins. The dot products are 4 and 2. The cosines
/// are @f$4 / (\sqrt{2} \sqrt{10})@f$ and @f$2 / (\sqrt{2} \sqrt{3})@f$, which are close, because
/// two thirds of each document is *I am*.
///
/// ```run
/// ./run 6 --query "I am" --scorer dot --only ranking
/// # shows: 1 2 4 I am hungry . I am sick 2 1 2
/// ./run 6 --query "I am" --only ranking
/// # shows: 1 2 0.894427 I am hungry . I am sick 2 1 0.816497
/// ```
///
/// @exercise
/// In chapter 5, *type type type* beat Pikachu for the query *electric type*. Does saying *type*
/// six times do better than three under the cosine?
/// @answer
/// No. Repeating a document makes its arrow longer without turning it, so both score
/// @f$1 / \sqrt{2}@f$. They do still beat Pikachu, whose other three words turn its arrow away from
/// the query. To win, we must teach the computer that *type* is a dull word.
///
/// ```run
/// printf 'Pikachu is an electric type.\ntype type type\n' > cheat.txt
/// echo 'type type type type type type' >> cheat.txt
/// ./run 6 cheat.txt --query "electric type" --only ranking
/// # shows: 0.707107 type type type 2
/// # shows: 3 1 0.632456 Pikachu
/// ```
///
/// @exercise
/// The weighting `tfidf:idf=none` is plain counts, normalized. Does distance still fail with it?
/// @answer
/// No. When all arrows have the same length, the tips are nearest where the angle is smallest, so
/// distance and cosine agree about the order. Documents that share nothing with the query are all
/// @f$\sqrt{2}@f$ away.
///
/// ```run
/// ./run 6 --weighting tfidf:idf=none --scorer euclidean --only ranking
/// # shows: 1 2 1.169421
/// # shows: 1.414214
/// ```
