/// # 1. Tokens
///
/// You look at *Pikachu is an electric type.* and see five words. A computer sees 28 characters in
/// a row, none more important than the next. Before it can count words, compare them or search for
/// them, something has to decide where each one begins and ends. How hard can that be?
///
/// ## The idea
///
/// Three names will be with us all through the book.
///
/// - A **document** is one piece of text that we treat as a whole. It might be a message, a review
///   or a novel. Ours are single sentences, so that you can check everything by eye.
/// - A **corpus** is all the documents that we are studying. The plural is *corpora*.
/// - A **token** is one of the pieces that we cut a document into. Usually it is a word.
///
/// The code that does the cutting is a **tokenizer**. There is more than one way to cut, and here
/// are two. Spot the difference.
///
/// @figure cuts
///
/// It looks like a small matter. But every later step sees only the tokens, never the text, and
/// treats two tokens as the same only if they agree in every character. To a computer, *type.* is
/// no more like *type* than *teapot* is.
///
/// ## The program
///
/// Every chapter starts with the same include. It brings in the Bowline library and a small helper
/// called `Lesson`, which reads the command line and prints things neatly. `Tokens` and `Strings`
/// are two names for a list of strings.

#include "support/lesson.hpp"

using namespace bowline;
using namespace bowline::tutorial;

/// The obvious tokenizer cuts at the spaces. It takes only a few lines, so let us write it.

Tokens cut_at_spaces(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    const std::size_t space = std::min(text.find(' '), text.size());
    if (space > 0) tokens.add(text.substr(0, space));
    text.remove_prefix(std::min(space + 1, text.size()));
  }
  return tokens;
}

/// ### Meet the corpus
///
/// The work of each chapter is in a function called `teach`. We will read it a piece at a time,
/// and below each piece is what it prints. `lesson.corpus(pokemon)` gives us five sentences about
/// Pokémon, unless you name a file of your own.

void teach(Lesson& lesson) {
  const Documents corpus = lesson.corpus(pokemon);

  lesson.section("The corpus");
  lesson.say("The corpus has {}.", counted(corpus.size(), "document"));
  lesson.show(corpus);

  /// ### Cut at the spaces
  ///
  /// Now we try our tokenizer on each document, and print a bar at each cut. (`first_few` stops the
  /// loop at ten, in case your own file has a million lines.)

  Table rough({"document", "count", "tokens"});
  for (std::size_t i = 0; i < first_few(corpus.size()); ++i) {
    const Tokens tokens = cut_at_spaces(corpus.texts[i]);
    rough.add({corpus.ids[i], tokens.size(), listed(tokens, " | ")});
  }
  lesson.section("Cut at spaces");
  lesson.show(rough, corpus.size());

  /// Nearly right! But the full stop has stuck to the last word. Someone who searched these tokens
  /// for *type* would find nothing, although every sentence has the word.
  ///
  /// ### Keep the words instead
  ///
  /// A better plan is to say what belongs *in* a word, and treat everything else as a gap. The
  /// library's tokenizer `words` keeps runs of letters and digits.
  ///
  /// We do not name `words` here. We ask for whichever tokenizer was chosen on the command line, so
  /// that you can swap it without changing the program. A part that can be chosen by name like this
  /// is a **plugin**, and the chosen parts together are the **pipeline** that the text flows down.
  /// (We will see below why a tokenizer's type is called `Chain`.)

  const Chain& tokenizer = lesson.pipeline().tokenizer;

  Table neat({"document", "count", "tokens"});
  for (std::size_t i = 0; i < first_few(corpus.size()); ++i) {
    const Tokens tokens = tokenizer.tokenize(corpus.texts[i]);
    neat.add({corpus.ids[i], tokens.size(), listed(tokens, " | ")});
  }
  lesson.section("The tokens");
  lesson.say("Cut by {}:", tokenizer.label());
  lesson.show(neat, corpus.size());

  /// The counts are the same, and the full stops are gone. Capital letters have stayed as they
  /// were. The figure at the top of the page comes from these lines:

  const std::string_view first = corpus.texts[0];
  lesson.draw("cuts", TokenStrips{"One document, cut in two ways",
                                  {strip("document", {excerpt(first)}),
                                   strip("at spaces", cut_at_spaces(first), 1),
                                   strip(tokenizer.label(), tokenizer.tokenize(first), 0)}});

  /// ### Try harder text
  ///
  /// Real text is less polite than our five sentences. An apostrophe can be part of a word. So can
  /// a full stop, inside a price. Chinese is written with no spaces at all.

  Table hard({"text", "at spaces", tokenizer.label()});
  for (const char* text : {"Don't pay $3.50!", "well-known e-mail", "tea,milk", "我喜欢绿茶"}) {
    hard.add({text, listed(cut_at_spaces(text), " | "), listed(tokenizer.tokenize(text), " | ")});
  }
  lesson.section("Harder text");
  lesson.show(hard);
}

/// The last line says *I like green tea*, and `words` used a dictionary to cut it into *I*, *like*
/// and *green tea*. It did less well with *e-mail*. No tokenizer is right for every purpose, which
/// is why you get to choose.
///
/// All that remains is `main`, which gives the chapter's defaults and hands over to `teach`. It is
/// much the same in every chapter.

int main(int argc, char** argv) {
  return run_chapter(
      {.summary = "Cut documents into tokens",
       .tokenizer = "words",
       .unused = {"weighting", "scorer", "query", "order", "min-df", "max-df", "max-terms"}},
      teach, argc, argv);
}

/// ## What to swap
///
/// The library has our first attempt too, under the name `whitespace`. The option `--only` picks
/// one section of the output by words from its title.
///
/// ```run
/// ./run 1 --tokenizer whitespace --only "the tokens"
/// # shows: Pikachu | is | an | electric | type.
/// ```
///
/// Put a comma between two plugins, and the tokens of the first pass through the second. Such a
/// series of stages is a **chain**. This one makes *Pikachu* and *pikachu* the same token:
///
/// ```run
/// ./run 1 --tokenizer words,lowercase --only "the tokens"
/// # shows: pikachu | is | an
/// ```
///
/// Best of all, use your own text. Each line of a file is one document.
///
/// ```run
/// printf 'To be, or not to be?\nThat is the question.\n' > hamlet.txt
/// ./run 1 hamlet.txt --only "the tokens"
/// # shows: To | be | or | not | to | be
/// ```
///
/// ## Exercises
///
/// @exercise
/// How many tokens does each of our two tokenizers find in *Wait...what? It's 9.30 - go!*
/// @answer
/// Both find five, but they agree on only two. `words` separates *Wait* from *what*, and does not
/// take the dash for a word.
///
/// ```run
/// echo "Wait...what? It's 9.30 - go!" > hurry.txt
/// ./run 1 hurry.txt --only spaces
/// # shows: 5 Wait...what? | It's | 9.30 | - | go!
/// ./run 1 hurry.txt --only "the tokens"
/// # shows: 5 Wait | what | It's | 9.30 | go
/// ```
///
/// @exercise
/// The tokenizer `sklearn` copies the popular Python library scikit-learn. Run it on the Pokémon
/// corpus. Which word goes missing, and when would that matter?
/// @answer
/// It drops every token of one character, so *a* is gone. That does no harm here, but it would
/// leave you unable to tell *vitamin C* from *vitamin D*.
///
/// ```run
/// ./run 1 --tokenizer sklearn --only "the tokens"
/// # shows: 4 squirtle | is | water | type
/// ```
///
/// @exercise
/// The tokenizer `regex` keeps whatever matches a pattern. In a pattern, `[A-Z]` means any capital
/// letter, `[a-z]` any small one, and `+` means one or more. Keep only the names of the Pokémon.
/// @answer
/// A name is a capital followed by small letters. A colon gives a plugin an option.
///
/// ```run
/// ./run 1 --tokenizer 'regex:pattern=[A-Z][a-z]+' --only "the tokens"
/// # shows: 1 1 Pikachu 2 1 Charizard
/// ```
