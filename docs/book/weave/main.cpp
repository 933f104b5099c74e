// Makes one page of the book from a chapter's program or a Markdown file.

#include <filesystem>
#include <iostream>

#include "bowline/io/output_file.hpp"
#include "bowline/io/text_file.hpp"
#include "chapter.hpp"

int main(int argc, char** argv) {
  using namespace bowline;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.size() < 3) {
    std::cerr << "usage: weave SOURCE FOLDER/ID.md ID_OF_EACH_PAGE...\n";
    return 2;
  }
  const std::string& source = arguments[0];
  const std::filesystem::path target = std::filesystem::absolute(arguments[1]);
  try {
    const std::string text = read_text_file(source);
    book::Page page(target.stem(), {arguments.begin() + 2, arguments.end()},
                    target.parent_path() / target.stem());
    if (source.ends_with(".cpp")) {
      book::weave_chapter(text, page);
    } else {
      page.add_prose(book::lines_of(text));
    }
    OutputFile file(target);
    file.write(page.finish());
    file.commit();
  } catch (const std::exception& error) {
    std::cerr << source << ": " << error.what() << '\n';
    return 1;
  }
}
