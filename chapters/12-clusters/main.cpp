/// # 12. Clusters
///
/// Chapter 11 had labels to learn from. More often you have a heap of text and nothing else: ten
/// thousand answers to a survey, say. What is in it? Which answers say the same thing?
///
/// ## The idea
///
/// Documents about the same thing use the same words, so their vectors point the same way. That
/// gives us three tools. Use a document as a query, and you get its **nearest neighbours**. Keep
/// only the pairs that are very near, and you have the **near-duplicates**. Or look for bunches of
/// arrows, which are called **clusters**.
///
/// @figure arrows
///
/// The best-known way to find clusters is **k-means**, where *k* is how many you ask for. Pick *k*
/// documents as the first **centres**, and then repeat two steps until nothing changes:
///
/// 1. Give each document to the centre with which it has the highest cosine.
/// 2. Turn each centre to the mean direction of its documents.
///
/// Since only directions count, as if each vector were a point on a ball, this form is called
/// *spherical* k-means.
///
/// ## The program
///
/// ### Two clusters by hand
///
/// Take four documents that use only two words, so that each vector is a point on the page. To give
/// each an equal say, we scale them to length 1. The cosine is then just the dot product, and the
/// mean direction is the sum, scaled to length 1 again. We start badly on purpose, with two centres
/// that are both about tea.

#include <array>
#include <cmath>

#include "bowline/evaluate/confusion.hpp"
#include "bowline/learn/cluster_terms.hpp"
#include "bowline/search/ranker.hpp"
#include "bowline/search/similar.hpp"
#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

Point unit(Point p) { return {p.x / std::hypot(p.x, p.y), p.y / std::hypot(p.x, p.y)}; }
double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }

void cluster_by_hand(Lesson& lesson) {
  // How often each says "tea" and "milk".
  const std::array<Point, 4> documents{unit({1, 0}), unit({4, 1}), unit({3, 4}), unit({0, 1})};
  const std::array<std::string, 4> names{"(1, 0)", "(4, 1)", "(3, 4)", "(0, 1)"};
  std::array<Point, 2> centres{documents[0], documents[1]};

  Table steps({"round", "document", "cosine with A", "cosine with B", "goes to"});
  std::array<std::size_t, 4> cluster{};
  for (int round = 1, moved = 1; moved > 0; ++round) {
    moved = 0;
    std::array<Point, 2> sums{};
    for (std::size_t i = 0; i < documents.size(); ++i) {
      const double with_a = dot(documents[i], centres[0]);
      const double with_b = dot(documents[i], centres[1]);
      const std::size_t nearest = with_a >= with_b ? 0 : 1;
      if (nearest != cluster[i]) ++moved;
      cluster[i] = nearest;
      sums[nearest].x += documents[i].x;
      sums[nearest].y += documents[i].y;
      steps.add({round, names[i], with_a, with_b, nearest == 0 ? "A" : "B"});
    }
    centres = {unit(sums[0]), unit(sums[1])};
  }
  lesson.section("By hand");
  lesson.show(steps);

  ArrowPlot plot{"Four documents, scaled to length 1, and two centres", "tea", "milk"};
  for (std::size_t i = 0; i < documents.size(); ++i) {
    plot.arrows.push_back({.label = names[i], .to = documents[i], .group = cluster[i]});
  }
  plot.arrows.push_back({.label = "A", .to = centres[0], .group = 0, .dashed = true});
  plot.arrows.push_back({.label = "B", .to = centres[1], .group = 1, .dashed = true});
  lesson.draw("arrows", plot);
}

/// In round 1, B takes three documents, and they pull it towards milk. In round 2 that has carried
/// it away from the second document, which changes sides. In round 3 nothing moves.
///
/// ### Nearest neighbours
///
/// Now for real text: WordNet's definitions of animals, foods and plants. The `Ranker` of chapter 9
/// takes any vector as a query, and a document is a vector. Naturally, it finds itself first.

void show_nearest(Lesson& lesson, const Documents& corpus, const Ranker& ranker) {
  std::size_t chosen = 0;
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    if (corpus.ids[row] == "barn owl") chosen = row;
  }
  lesson.section("Nearest neighbours");
  lesson.say("Of {}, these are the most like \"{}\":", counted(corpus.size(), "document"),
             excerpt(corpus.texts[chosen], 100));
  lesson.show(ranker.rank(ranker.documents().row(chosen), {.top = 5}), corpus);
}

/// ### Near-duplicates
///
/// Ask that of every document, and keep the pairs whose cosine is at least 0.9. This is how to find
/// a complaint that was sent twice, or a paragraph that was copied and touched up. We pass over
/// texts that are exactly the same, which need no vectors to find.

void find_near_duplicates(Lesson& lesson, const Documents& corpus, const Matrix& vectors) {
  Table pairs({"cosine", "one", "the other"});
  std::size_t found = 0;
  const auto keep = [&](std::size_t row, std::span<const Hits> batch) {
    for (const Hits& hits : batch) {
      const std::string_view text = corpus.texts[row++];
      if (hits.empty() || corpus.texts[hits[0].document] == text) continue;
      if (++found > 5) continue;
      pairs.add({hits[0].score, excerpt(text), excerpt(corpus.texts[hits[0].document])});
    }
  };
  find_neighbors(vectors, vectors, lesson.plugins().scorer("cosine"),
                 {.top = 1, .worst_score = 0.9}, keep);

  lesson.section("Near-duplicates");
  lesson.say("Documents whose nearest neighbour is a near-duplicate, but no exact copy: {}.",
             found);
  if (found > 0) lesson.show(pairs, found);
}

/// ### Clusters, and names for them
///
/// The library's `kmeans` has the same aim as our loop, and two refinements. It picks the first
/// centres far from one another, which is known as **k-means++**. And it moves one document at a
/// time, asking whether the clusters would fit better *after* the move. That matters for short
/// texts, whose rare words are part of their own centre and would hold them there.
///
/// A cluster is only a list of rows. To see what it is about, we name it by the terms that weigh
/// more inside it than outside, and show its most **typical** document, the one nearest the centre.

void teach(Lesson& lesson) {
  cluster_by_hand(lesson);
  const Documents corpus =
      lesson.corpus([] { return wordnet_glosses({"animal", "food", "plant"}); });
  Vectorizer vectorizer(lesson.pipeline());
  const Matrix vectors = vectorizer.fit_transform(corpus);
  show_nearest(lesson, corpus, Ranker(vectors.view(), lesson.scorer()));
  find_near_duplicates(lesson, corpus, vectors);

  const cli::Arguments& arguments = lesson.arguments();
  const std::size_t k = arguments.has("clusters") ? arguments.integer("clusters")
                                                  : std::min<std::size_t>(8, 1 + corpus.size() / 3);
  const Clustering found = kmeans(vectors, {.clusters = k, .seed = arguments.seed()});
  const std::vector<Strings> names = distinctive_terms(found, vectors, vectorizer.vocabulary(), 3);

  Table clusters({"size", "terms", "typical document"});
  for (std::size_t i = 0; i < found.clusters.size(); ++i) {
    const Cluster& cluster = found.clusters[i];
    clusters.add(
        {cluster.rows.size(), listed(names[i]), excerpt(corpus.texts[cluster.typical], 50)});
  }
  lesson.section("The clusters");
  lesson.show(clusters);
  lesson.say("The mean cosine between a document and its centre is {:.3f}.", found.cohesion);

  /// ### Did it find what we would have?
  ///
  /// k-means never saw WordNet's labels, so we can use them to check it. Count each label in each
  /// cluster. **Normalized mutual information** sums up such a table: it is 0 if knowing the
  /// cluster tells you nothing about the label, and 1 if the clusters are exactly the labels.

  lesson.section("Against the labels");
  if (corpus.labels.empty()) {
    lesson.say("These documents have no labels.");
    return;
  }
  const NumberedLabels labels(corpus.labels);
  HeatMap map{.title = "How many documents of each label are in each cluster"};
  for (const std::string_view name : labels.names) map.columns.emplace_back(name);
  for (std::size_t i = 0; i < found.clusters.size(); ++i) {
    map.rows.push_back(listed(names[i]));
    std::vector<double>& counts = map.cells.emplace_back(labels.names.size());
    for (const std::size_t row : found.clusters[i].rows) ++counts[labels.of_row[row]];
  }
  lesson.say("The normalized mutual information is {:.3f}.",
             normalized_mutual_information(found.of_row, labels.of_row));
  lesson.draw("labels", map);
}

/// Some clusters are mostly of one label. Others gather definitions that are worded alike,
/// whatever they define. Neither is wrong: k-means groups by shared words, and knows nothing of
/// what you hoped to find. `./run similar` and `./run cluster` do this chapter's work on any file.

int main(int argc, char** argv) {
  return run_chapter(
      {.summary = "Find neighbours, near-duplicates and clusters",
       .tokenizer = "stopwords",
       .unused = {"query"},
       .options = {{.name = "clusters", .value = "K", .help = "How many clusters to make"}}},
      teach, argc, argv);
}

/// ## What to swap
///
/// Another seed picks other first centres, and ends somewhere else. k-means finds a good answer,
/// not the best one, so trust the clusters that keep coming back.
///
/// ```run
/// ./run 12 --seed 2 --only clusters
/// # shows: genus
/// ```
///
/// Without idf and a stop list, the commonest words decide everything.
///
/// ```run
/// ./run 12 --tokenizer words,lowercase --weighting count --only clusters
/// # shows: the,
/// ```
///
/// ## Exercises
///
/// @exercise
/// After round 1 by hand, where is centre B? Check its cosine with (0, 1) in round 2.
/// @answer
/// At length 1, its documents are (0.970143, 0.242536), (0.6, 0.8) and (0, 1). They add up to
/// (1.570143, 2.042536), whose length is 2.576296, so B is (0.609457, 0.792819). The dot product
/// with (0, 1) is the second of those numbers.
///
/// ```run
/// ./run 12 --only hand
/// # shows: 2 (0, 1) 0.000000 0.792819 B
/// ```
///
/// @exercise
/// Could you choose *k* by trying several, and keeping the one with the highest mean cosine?
/// @answer
/// No: more centres always fit better. With a cluster for each document, the mean cosine is a
/// perfect 1 and you have learnt nothing. Choose as many clusters as you are willing to read.
///
/// ```run
/// printf 'green tea\nblack tea\ngoat milk\n' > three.txt
/// ./run 12 three.txt --clusters 3 --only clusters
/// # shows: its centre is 1.000
/// ```
