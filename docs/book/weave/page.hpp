#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "shell.hpp"
#include "text.hpp"

namespace bowline::book {

/// One page of the book, as Markdown for Doxygen. docs/writing-a-chapter.md describes what its
/// prose may hold. Methods throw Error if the prose and what really happens do not agree.
class Page {
 public:
  /// @param contents The ids of all the pages, in reading order.
  Page(std::string id, std::vector<std::string> contents, const std::filesystem::path& scratch);

  void add_prose(const Lines& lines);
  /// Adds Markdown that needs no further work.
  void add(std::string_view markdown) { text_ += markdown; }
  /// Adds a figure that a command has saved in the folder "figures".
  void add_figure(std::string_view name);

  const std::string& id() const { return id_; }
  const Shell& shell() const { return shell_; }

  /// The whole page, ending with links to the pages before and after it.
  std::string finish();

 private:
  void add_picture(const std::filesystem::path& file);
  void add_line(const std::string& line);
  void add_heading(const std::string& line);
  void add_fenced(std::string_view language, const Lines& lines);
  void add_commands(const Lines& lines);
  void end_answer();
  std::string linked(std::string line) const;

  std::string id_;
  std::vector<std::string> contents_;
  Shell shell_;
  std::string text_;
  int exercises_ = 0;
  bool is_in_answer_ = false;
};

}  // namespace bowline::book
