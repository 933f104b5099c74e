#include "bowline/search/engine.hpp"

#include <cmath>
#include <cstring>

#include "bowline/core/keywords.hpp"
#include "bowline/search/snippet.hpp"
#include "support/support.hpp"

namespace bowline::test {
namespace {

SearchEngine engine_for(const Strings& texts, std::string_view weighting,
                        std::string_view scorer = "dot", std::optional<WordVectors> words = {}) {
  return {texts, Encoder(vectorizer("words,lowercase", weighting).pipeline(), std::move(words)),
          plugins().scorer(scorer)};
}

/// As "3:0.065739 1:0.060183", with documents numbered from 1.
std::string shown(const Hits& hits) {
  std::string text;
  for (const auto [document, score] : hits) {
    text += (text.empty() ? "" : " ") + std::to_string(document + 1) + ':' + std::to_string(score);
  }
  return text;
}

std::string found(const Strings& texts, std::string_view weighting, std::string_view query) {
  return shown(engine_for(texts, weighting).search(query));
}

const Strings& pantry() {
  static const Strings texts{"tea tea milk", "tea lemon", "rice", "bread jam"};
  return texts;
}

WordVectors drinks() { return {Vocabulary({"tea", "milk", "coffee"}), {3, 0, 0, 1, 2, 1}}; }

/// With brackets round the matches.
std::string snippet(std::string_view tokenizer, std::string_view query, std::string_view document,
                    std::size_t width = 40) {
  Vectorizer model = vectorizer(tokenizer);
  model.fit(Strings{document, "the end", "the start"});
  const Encoder encoder(std::move(model));
  SnippetFinder finder(encoder, width);
  finder.set_query(query);
  Snippet result = finder.find(document);
  for (auto match = result.matches.rbegin(); match != result.matches.rend(); ++match) {
    result.text.insert(match->end, "]").insert(match->begin, "[");
  }
  return result.text;
}

float weight_of(std::string_view term, std::string_view weighting, Side side = Side::document) {
  Vectorizer model = vectorizer("words", weighting);
  model.fit(pantry());
  return model.transform(Strings{"tea tea milk"}, side).row(0)[model.vocabulary().find(term)];
}

}  // namespace

BOOST_AUTO_TEST_SUITE(engine)

BOOST_AUTO_TEST_CASE(bm25_gives_the_published_numbers) {
  BOOST_TEST(found({"red kite", "blue boat"}, "bm25:k1=1.5", "kite") == "1:0.277259");
  BOOST_TEST(found({"tea milk", "tea lemon", "tea sugar tea milk"}, "bm25:k1=1.5", "tea") ==
             "3:0.065739 1:0.060183 2:0.060183");
  BOOST_TEST(found({"tea", "tea tea rice jam", "bread"}, "bm25:k1=0", "tea") ==
             "1:0.470004 2:0.470004");
  const auto variant = [](const std::string& name) {
    return found(pantry(), "bm25:k1=1.5:variant=" + name, "milk");
  };
  BOOST_TEST(variant("lucene") == "1:0.393134");
  BOOST_TEST(variant("robertson") == "1:0.276669");
  BOOST_TEST(variant("atire") == "1:1.131669");
  BOOST_TEST(variant("bm25l") == "1:1.354469");
  BOOST_TEST(variant("bm25plus") == "1:2.118546");
}

BOOST_AUTO_TEST_CASE(a_repeated_word_counts_each_time) {
  const SearchEngine search(pantry(), plugins());
  BOOST_TEST(search.search("milk milk milk")[0].score == 3 * search.search("milk")[0].score);
}

BOOST_AUTO_TEST_CASE(a_weightless_term_still_makes_a_hit) {
  BOOST_TEST(found(pantry(), "bm25:variant=robertson", "tea") == "1:0.000000 2:0.000000");
}

BOOST_AUTO_TEST_CASE(identical_and_zero_vectors_score_exactly) {
  const Strings twins{"oak ash elm ash yew", "oak ash elm ash yew", "oak fir"};
  const Hits cosines = engine_for(twins, "tfidf", "cosine").search(twins[0]);
  BOOST_TEST((cosines[0].score <= 1 && cosines[0].score > 1 - 1e-12));
  BOOST_TEST(engine_for(twins, "tfidf", "euclidean").search(twins[0])[1].score == 0);
  BOOST_TEST(shown(engine_for(twins, "tfidf:idf=plain", "cosine").search("oak")) ==
             "1:0.000000 2:0.000000 3:0.000000");
}

BOOST_AUTO_TEST_CASE(unknown_words_find_nothing_under_any_scorer) {
  BOOST_TEST(engine_for(pantry(), "tfidf", "euclidean").search("kelp").empty());
  BOOST_TEST(engine_for(pantry(), "count", "cosine", drinks()).search("kelp").empty());
}

BOOST_AUTO_TEST_CASE(word_vectors_find_documents_that_share_no_word) {
  BOOST_TEST(shown(engine_for(pantry(), "count", "cosine", drinks()).search("coffee", {3})) ==
             "1:0.955779 2:0.894427 3:0.000000");
}

BOOST_AUTO_TEST_CASE(the_shares_of_an_explanation_add_up_to_the_score) {
  for (const Manual& scorer : plugins().manuals(Kind::scorer)) {
    for (const SearchEngine& search :
         {engine_for(pantry(), "bm25", scorer.name), engine_for(pantry(), "smart", scorer.name),
          engine_for(pantry(), "tfidf", scorer.name, drinks())}) {
      for (const Hit& hit : search.search("tea milk coffee")) {
        const HitExplanation explanation = search.explain("tea milk coffee", hit.document);
        double sum = 0;
        for (const TermExplanation& term : explanation.terms) sum += term.share;
        BOOST_TEST(explanation.score == hit.score);
        BOOST_TEST(near(sum, hit.score, 1e-12));
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(with_word_vectors_a_share_is_still_the_product_of_its_row) {
  // tea tea milk is (2, 1/3), and coffee is (2, 1).
  const HitExplanation hit = engine_for(pantry(), "count", "dot", drinks()).explain("coffee", 0);
  BOOST_REQUIRE(hit.terms.size() == 2);
  BOOST_TEST(near(hit.terms[0].weight, 2.0 / 3));
  BOOST_TEST(near(hit.terms[0].query_weight, 6));
  BOOST_TEST(near(hit.terms[0].share, 4));
}

BOOST_AUTO_TEST_CASE(an_explanation_has_each_factor) {
  const HitExplanation hit = engine_for(pantry(), "bm25:k1=1.5").explain("tea milk milk", 0);
  BOOST_TEST(hit.length == 3U);
  BOOST_REQUIRE(hit.terms.size() == 2);
  const TermExplanation& milk = hit.terms[0];
  BOOST_TEST((milk.term == "milk" && milk.count == 1 && milk.document_frequency == 1));
  BOOST_TEST(near(milk.idf, std::log(1 + 3.5 / 1.5)));
  BOOST_TEST(near(milk.weight, 0.393134));
  BOOST_TEST(milk.share == 2 * milk.weight);
}

// In the pantry, N = 4 and the mean length is 2; tea has df 2 and cf 3, and milk has 1 and 1.
BOOST_AUTO_TEST_CASE(smart_follows_its_letters) {
  const double l = 1 + std::log(2);
  BOOST_TEST(near(weight_of("tea", "smart"), l / std::hypot(l, 1)));
  BOOST_TEST(near(weight_of("tea", "smart", Side::query), l / std::hypot(l, 2)));
  BOOST_TEST(near(weight_of("milk", "smart:code=atn.nnn:base=2"), 0.75 * 2));
  BOOST_TEST(near(weight_of("milk", "smart:code=ntn.bpn:base=10", Side::query), std::log10(3)));
  BOOST_TEST(weight_of("tea", "smart:code=npn.nnn:base=10") == 0);
  BOOST_TEST(near(weight_of("tea", "smart:code=Lnu.nnn"),
                  l / (1 + std::log(1.5)) / (0.75 * 1.75 + 0.25 * 2)));
  for (const std::string code : {"lnc", "lnc.ltb", "xnc.ltc", "lnc-ltc"}) {
    BOOST_TEST(contains(error_from<UsageError>([&] { plugins().weighting("smart:code=" + code); }),
                        "as in lnc.ltc"));
  }
}

BOOST_AUTO_TEST_CASE(dfr_follows_its_formulas) {
  const double t = 2 * std::log2(1 + 2.0 / 3);
  const double n = 4 * (1 - 0.75 * 0.75 * 0.75);
  BOOST_TEST(near(weight_of("tea", "dfr"), 4 / (2 * (t + 1)) * t * std::log2(5 / (n + 0.5))));
  BOOST_TEST(near(weight_of("tea", "dfr:model=inb2"), 4 / (2 * (t + 1)) * t));
  BOOST_TEST(near(weight_of("tea", "dfr:model=inl2:c=1.5"), 2.0 / 3));
  BOOST_TEST(weight_of("tea", "dfr", Side::query) == 2);
}

BOOST_AUTO_TEST_CASE(snippets_mark_words_as_the_tokenizer_matches_them) {
  BOOST_TEST(snippet("stem", "birds", "A (Bird),\n two  birds.") == "A ([Bird]), two [birds].");
  BOOST_TEST(snippet("sklearn", "prey", "Bird-of-PREY.") == "Bird-of-[PREY].");
  BOOST_TEST(snippet("ngrams:min=2", "green tea", "hot green tea") == "hot [green] [tea]");
  BOOST_TEST(snippet("chars", "falcn", "a falcon can fly") == "a [falcon] can fly");
  BOOST_TEST(snippet("lowercase", "绿茶", "我喜欢绿茶。") == "我喜欢[绿茶]。");
  BOOST_TEST(snippet("lowercase", "crème", "la cre\u0300me") == "la [cre\u0300me]");
}

BOOST_AUTO_TEST_CASE(snippets_show_the_rarest_words) {
  const std::string filler = " one two three four five six seven eight nine ten ";
  BOOST_TEST(snippet("lowercase", "the kite", "the the" + filler + "red kite" + filler, 30) ==
             "…ten red [kite] one two three…");
  BOOST_TEST(snippet("lowercase", "kite", filler + "kite", 20) == "…eight nine ten [kite]");
  BOOST_TEST(snippet("lowercase", "kelp", filler, 12) == "one two…");
  BOOST_TEST(opening("ééééé", 3) == "ééé…");
  BOOST_TEST(opening(" tea\nmilk ", 8) == "tea milk");
}

BOOST_AUTO_TEST_CASE(a_word_of_every_label_is_no_keyword) {
  Vectorizer model = vectorizer("words", "count");
  const Matrix counts = model.fit_transform(Strings{"the tea", "the oak", "the tea milk"});
  const LabelProfiles profiles = profile_labels(counts.view(), {"drink", "tree", "drink"});
  BOOST_TEST(joined(profiles.labels) == "drink|tree");
  const std::vector<Keyword> best = keywords(profiles.vectors.row(0), 10);
  BOOST_REQUIRE(best.size() == 2);
  BOOST_TEST((model.vocabulary()[best[0].term] == "tea" && best[0].weight == 1));
  BOOST_TEST((model.vocabulary()[best[1].term] == "milk" && best[1].weight == 0.5));
}

BOOST_FIXTURE_TEST_CASE(a_loaded_index_answers_and_saves_as_the_first_did, Scratch) {
  for (const Manual& scorer : plugins().manuals(Kind::scorer)) {
    for (const SearchEngine& first : {engine_for(pantry(), "dfr", scorer.name),
                                      engine_for(pantry(), "tfidf", scorer.name, drinks())}) {
      first.save(path("a.bowline"));
      const SearchEngine second = SearchEngine::load(path("a.bowline"), plugins());
      BOOST_TEST((second.search("tea jam") == first.search("tea jam")));
      second.save(path("b.bowline"));
      BOOST_TEST((read("a.bowline") == read("b.bowline")));
    }
  }
}

BOOST_AUTO_TEST_CASE(an_index_of_format_1_still_opens) {
  const SearchEngine search =
      SearchEngine::load(source_folder() / "tests/formats/index-1.bowline", plugins());
  BOOST_TEST(shown(search.search("milk")) == "1:0.393134");
  BOOST_TEST(search.catalog().texts[3] == "bread jam");
  BOOST_TEST(search.catalog().file(3) == "pantry.txt");
}

BOOST_FIXTURE_TEST_CASE(any_damage_to_an_index_is_an_error, Scratch) {
  engine_for(pantry(), "tfidf", "euclidean").save(path("whole.bowline"));
  const std::string whole = read("whole.bowline");
  const auto search = [&](std::string_view bytes) {
    const SearchEngine damaged = SearchEngine::load(write("damaged.bowline", bytes), plugins());
    for (const Hit& hit : damaged.search("tea milk jam")) damaged.explain("tea", hit.document);
  };
  std::size_t accepted = 0;
  std::size_t refused_by_shape = 0;
  for (std::size_t place = 0; place < whole.size(); place += 3) {
    std::string bytes = whole;
    bytes[place] = static_cast<char>(bytes[place] ^ 0x84);
    accepted += error_from([&] { search(bytes); }) == "no error" ? 1 : 0;
    if (place % 101 == 0) BOOST_CHECK_THROW(search(whole.substr(0, place)), Error);

    // Even under a checksum that matches, nothing may be read out of bounds.
    const std::uint64_t checksum =
        container_checksum({std::string_view(bytes.data(), bytes.size() - 8)});
    std::memcpy(&bytes[bytes.size() - 8], &checksum, 8);
    refused_by_shape += contains(error_from([&] { search(bytes); }), "postings do not fit") ? 1 : 0;
  }
  BOOST_TEST(accepted == 0U);
  BOOST_TEST(refused_by_shape > 0U);
}

BOOST_AUTO_TEST_CASE(only_a_document_that_exists_is_explained) {
  BOOST_CHECK_THROW(engine_for({"tea", "milk"}, "bm25").explain("tea", 2), UsageError);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace bowline::test
