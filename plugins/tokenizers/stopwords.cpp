#include <array>
#include <unordered_set>

#include "bowline/plugin.hpp"

namespace bowline {
namespace {

// Articles, pronouns, prepositions, conjunctions and auxiliary verbs. Words that negate, such as
// "not", "ohne", "pas" and "sin", are left out on purpose.
constexpr std::string_view english = R"(
  a an the this that these those each every some any such both either other another all
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
  she her hers herself it its itself they them their theirs themselves
  who whom whose which what when where why how there here
  am is are was were be been being have has had having do does did doing
  will would shall should can could may might must
  i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd
  she'll it's it'll they're they've they'd they'll that's there's here's who's what's let's
  of in on at to for from by with about into onto upon over under between among through during
  before after above below across along around toward towards within up down out off
  and or but so if then than as because although though while whether until since also too)";
constexpr std::string_view german = R"(
  der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem
  jeder jede jedes jeden jedem alle allen aller alles welcher welche welches welchen welchem
  ich mich mir du dich dir er ihn ihm sie ihr ihnen es wir uns euch sich man wer wen wem was
  mein meine meinen meinem meiner meines dein deine deinen deinem deiner sein seine seinen seinem
  seiner seines ihre ihren ihrem ihrer ihres unser unsere unseren unserem unserer euer eure
  bin bist ist sind seid war warst waren gewesen sei wäre habe hast hat haben habt hatte hatten
  hätte werde wirst wird werden wurde wurden würde worden kann können konnte muss müssen soll sollen
  an am ans auf aus bei beim bis durch für gegen hinter in im ins mit nach neben seit über um unter
  von vom vor zu zum zur zwischen und oder aber denn doch dass daß weil wenn ob als wie wo wann
  da dann so auch hier dort damit sondern während)";
constexpr std::string_view french = R"(
  le la les l un une des du de d au aux ce cet cette ces chaque tout toute tous toutes
  je j me m moi tu te t toi il elle on nous vous ils elles se s soi lui leur leurs eux y en
  mon ma mes ton ta tes son sa ses notre nos votre vos c ça cela ceci celui celle ceux celles
  qui que qu quoi dont où quel quelle quels quelles
  suis es est sommes êtes sont étais était étions étaient être sera seront serait soit fut
  ai as a avons avez ont avais avait avaient avoir eu aura auront aurait ait
  c'est c'était j'ai qu'il qu'elle qu'on s'il d'un d'une l'on
  à dans par pour sur sous avec chez entre vers depuis pendant avant après
  et ou mais donc car si comme quand lorsque puisque aussi alors ici là)";
constexpr std::string_view spanish = R"(
  el la los las lo un una unos unas al del este esta estos estas esto ese esa esos esas eso
  aquel aquella aquellos aquellas cada todo toda todos todas otro otra otros otras
  yo me mí tú te ti él ella ello ellos ellas le les se nos nosotros nosotras os vosotros vosotras
  usted ustedes mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra
  que qué quien quién quienes cual cuál cuales cuyo donde dónde cuando cuándo como cómo
  soy eres es somos sois son era eran fue fueron ser sido sea será estoy estás está estamos están
  estaba estaban estar he has ha hemos han había habían haber hay
  a ante bajo con de desde durante en entre hacia hasta para por según sobre tras
  y e o u pero si porque aunque mientras pues también aquí allí)";

class Stopwords final : public Tokenizer {
 public:
  static Manual manual() {
    return {
        .name = "stopwords",
        .summary = "Drops function words such as 'the' and 'of', whatever their case.",
        .advice =
            "It helps plain counts most; idf already makes these words weigh little. The "
            "built-in lists keep negations, which can turn a sentence's meaning round.",
        .formula = "the, tea, is, not, warm → tea, not, warm",
        .options = {Option::choice("language", {"english", "german", "french", "spanish"},
                                   "The built-in list to use."),
                    Option::file("file",
                                 "Your own list instead: words between line ends, spaces, "
                                 "commas or semicolons. '# ' starts a comment.")},
    };
  }

  explicit Stopwords(const Options& options) {
    const std::string& file = options.text("file");
    const auto language = options.choice<std::size_t>("language");
    if (!file.empty() && language != 0) throw UsageError("give language= or file=, not both");
    constexpr std::array lists = {english, german, french, spanish};
    for_each_run(
        file.empty() ? lists.at(language) : file, [](char32_t c) { return c != '\n' && c != '\r'; },
        [&](std::string_view line, std::size_t /*characters*/) { add_line(line); });
  }

  Traits traits() const override {
    return {.scope = Scope::word, .needs_whole_words = true, .needs_accents = has_accents_};
  }

  void tokenize(const Tokens& input, Tokens& output) const override {
    for (const std::string_view word : input) {
      if (!words_.contains(plain_form(word))) output.add(word);
    }
  }

 private:
  void add_line(std::string_view line) {
    if (line.starts_with("# ")) return;
    constexpr std::u32string_view separators = U" \t\u00A0,;\"";
    for_each_run(
        line.substr(0, line.find(" # ")),
        [&](char32_t c) { return separators.find(c) == std::u32string_view::npos; },
        [&](std::string_view word, std::size_t /*characters*/) {
          words_.insert(plain_form(word));
          const std::string parts = decompose(word);
          has_accents_ |= !is_ascii(parts) && is_ascii_letter(parts[0]) && parts != compose(word);
        });
  }

  /// The same for every way to type a word: in any case, with either apostrophe, in any form.
  static std::string plain_form(std::string_view word) {
    if (is_ascii(word)) return to_lower(word);
    constexpr std::string_view curly = "’";
    std::string plain;
    for (std::size_t end = 0; (end = word.find(curly)) != std::string_view::npos;) {
      plain.append(word.substr(0, end)).append("'");
      word.remove_prefix(end + curly.size());
    }
    return compose(to_lower(plain.append(word)));
  }

  std::unordered_set<std::string> words_;
  bool has_accents_ = false;
};

}  // namespace
}  // namespace bowline

BOWLINE_PLUGIN(bowline::Stopwords)
