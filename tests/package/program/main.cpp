#include <bowline/search/engine.hpp>
#include <iostream>

int main() {
  const bowline::Strings texts{"red kite", "blue boat", "a kite in a blue sky"};
  const bowline::SearchEngine engine(texts, bowline::builtin_plugins());
  for (const bowline::Hit& hit : engine.search("blue kite")) {
    std::cout << hit.score << ' ' << texts[hit.document] << '\n';
  }
}
