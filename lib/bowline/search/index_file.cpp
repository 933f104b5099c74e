// How a SearchEngine is saved and loaded. docs/search.md lists the sections.

#include "bowline/io/container.hpp"
#include "bowline/io/container_writer.hpp"
#include "bowline/search/engine.hpp"
#include "bowline/search/index.hpp"

namespace bowline {
namespace {

void write_strings(ContainerWriter& file, const std::string& name, StringsView strings) {
  file.add_array(name + ".ends", strings.ends);
  file.add_array(name + ".bytes", strings.bytes);
}

void write_catalog(ContainerWriter& file, const Catalog& catalog) {
  write_strings(file, "documents.texts", catalog.texts);
  write_strings(file, "documents.ids", catalog.ids);
  write_strings(file, "documents.labels", catalog.labels);
  file.add_array("documents.lines", catalog.lines);
  write_strings(file, "documents.files", catalog.files);
  file.add_array("documents.file_starts", catalog.file_starts);
}

Catalog read_catalog(const Container& file, std::size_t count) {
  Catalog catalog{.texts = file.strings("documents.texts"),
                  .ids = file.strings("documents.ids"),
                  .labels = file.strings("documents.labels"),
                  .lines = file.array<std::uint64_t>("documents.lines", count),
                  .files = file.strings("documents.files")};
  catalog.file_starts = file.array<std::uint64_t>("documents.file_starts", catalog.files.size());
  if (catalog.texts.size() != count || catalog.ids.size() != count ||
      (catalog.labels.size() != 0 && catalog.labels.size() != count)) {
    throw file.damaged("its lists of documents differ in length");
  }
  return catalog;
}

void write_index(ContainerWriter& file, const IndexView& index) {
  file.add_array("index.postings.starts", index.postings.offsets);
  file.add_array("index.postings.documents", index.postings.terms);
  file.add_array("index.postings.weights", index.postings.values);
  file.add_array("index.scales", index.scales);
  file.add_array("index.offsets", index.offsets);
  file.add_array("index.by_offset", index.by_offset);
  file.add_number("index.longest", index.longest);
}

IndexView read_index(const Container& file, MatrixView documents) {
  const IndexView index{
      .postings = {documents.rows(), file.array<std::uint64_t>("index.postings.starts"),
                   file.array<DocumentId>("index.postings.documents"),
                   file.array<float>("index.postings.weights")},
      .scales = file.array<double>("index.scales"),
      .offsets = file.array<double>("index.offsets"),
      .by_offset = file.array<DocumentId>("index.by_offset"),
      .longest = file.number<double>("index.longest")};
  if (!fits(index, documents)) throw file.damaged("its postings do not fit its documents");
  return index;
}

}  // namespace

void SearchEngine::save(OutputFile& file) const {
  ContainerWriter sections(Saved::index);
  write_encoder(sections, encoder_);
  sections.add_text("index.scorer", ranker_.scorer().definition);
  sections.add_matrix("documents.vectors", ranker_.documents());
  write_catalog(sections, catalog_);
  write_index(sections, ranker_.index());
  sections.write([&](std::string_view bytes) { file.write(bytes); });
}

void SearchEngine::save(const std::string& path) const {
  OutputFile file(path);
  save(file);
  file.commit();
}

SearchEngine SearchEngine::load(const std::string& path, const Registry& plugins) {
  const auto file = std::make_shared<const Container>(path);
  file->require(Saved::index);
  Encoder encoder = read_encoder(*file, plugins);
  const MatrixView vectors = file->matrix("documents.vectors");
  if (vectors.columns != encoder.columns()) throw file->damaged("its vectors do not fit its terms");
  Ranker ranker(vectors, plugins.scorer(file->text("index.scorer"), Spelling::saved),
                read_index(*file, vectors));
  return {file, read_catalog(*file, vectors.rows()), std::move(encoder), std::move(ranker)};
}

}  // namespace bowline
