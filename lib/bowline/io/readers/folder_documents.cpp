#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>

#include "bowline/io/input_guard.hpp"
#include "bowline/io/readers/document_reader.hpp"
#include "bowline/io/readers/messages.hpp"

namespace bowline {

namespace {

namespace fs = std::filesystem;

/// Whether it is hidden, on Unix or on Windows, or is an index that was saved beside its corpus.
bool is_passed_over(const std::string& name) {
  return name.starts_with('.') || name.starts_with("~$") || name == "Thumbs.db" ||
         name == "desktop.ini" || name == "__MACOSX" || name.ends_with(".bowline");
}

void list_files(Folder& folder, const std::string& subfolder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.path + subfolder)) {
    const std::string name = entry.path().filename();
    if (is_passed_over(name)) continue;
    if (entry.is_directory() && !entry.is_symlink()) {
      list_files(folder, subfolder + name + '/');
    } else if (entry.is_regular_file()) {
      folder.files.push_back(subfolder + name);
      folder.bytes += entry.file_size();
      note_input(entry.path());
    } else if (entry.is_symlink()) {
      folder.skipped_links.push_back(subfolder + name);
    }
  }
}

class FolderDocuments : public DocumentReader {
 public:
  FolderDocuments(const Folder& folder, const ReadOptions& options)
      : folder_(folder), options_(options) {}

  bool next(InputDocument& document) override {
    while (next_file_ < folder_.files.size()) {
      const std::string_view name = folder_.files[next_file_++];
      if (!read_file(folder_.path + std::string(name))) continue;
      document.text = text_->window();
      document.file = text_->file().name();
      if (options_.id != no_id_column) document.id = name;
      document.number = next_file_ - binary_files_;
      const std::size_t slash = name.find('/');
      document.label = name.substr(0, slash == std::string_view::npos ? 0 : slash);
      return true;
    }
    report();
    return false;
  }

  std::uint64_t bytes_read() const override { return bytes_read_; }

 private:
  /// Returns false if it is not text.
  bool read_file(const std::string& path) {
    try {
      text_.emplace(path, options_.encoding);
    } catch (const NotText& error) {
      if (binary_files_++ == 0) first_binary_ = error.what();
      return false;
    }
    require_name_for_id(path);
    text_->fetch_all();
    bytes_read_ += text_->file().stored_position();
    return true;
  }

  void report() const {
    if (binary_files_ > 0) {
      options_.note(fmt::format("{}: skipped {} {}: {}", folder_.path, binary_files_,
                                binary_files_ == 1 ? "file" : "files, the first", first_binary_));
    }
    for (const std::string& link : folder_.skipped_links) {
      options_.note(
          fmt::format("{}{}: skipped a link that leads to no file; if it leads to a folder, name "
                      "it as an input",
                      folder_.path, link));
    }
  }

  const Folder& folder_;
  const ReadOptions& options_;
  std::optional<TextReader> text_;
  std::size_t next_file_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::size_t binary_files_ = 0;
  std::string first_binary_;
};

}  // namespace

Folder::Folder(const std::string& folder) : path(folder.ends_with('/') ? folder : folder + '/') {
  try {
    list_files(*this, "");
  } catch (const fs::filesystem_error& error) {
    throw cannot_read(error.path1().string(), error.code());
  }
  std::sort(files.begin(), files.end());
  std::sort(skipped_links.begin(), skipped_links.end());
}

std::unique_ptr<DocumentReader> folder_documents(const Folder& folder, const ReadOptions& options) {
  return std::make_unique<FolderDocuments>(folder, options);
}

}  // namespace bowline
