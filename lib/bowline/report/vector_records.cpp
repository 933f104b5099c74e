#include "bowline/report/vector_records.hpp"

#include <algorithm>

#include "bowline/core/phrases.hpp"
#include "bowline/io/parallel_text.hpp"
#include "bowline/report/progress.hpp"

namespace bowline {

namespace {

/// A spreadsheet holds 16,384 columns, of which the id and the label take two.
constexpr std::size_t max_wide_terms = 16'382;

}  // namespace

VectorRecords::VectorRecords(OutputFile& file, Format format, const Strings& terms, bool wide)
    : file_(&file), format_(format), terms_(&terms) {
  if (format == Format::jsonl) {
    layout_ = terms.empty() ? Layout::vector : Layout::weights;
  } else {
    layout_ = terms.empty() || wide ? Layout::line_a_document : Layout::line_a_weight;
  }
  if (wide && terms.size() > max_wide_terms) {
    throw Error(counted(terms.size(), "term") + " are more columns than a spreadsheet holds; try " +
                "--max-terms " + std::to_string(max_wide_terms) + ", or leave out --wide");
  }
}

void VectorRecords::add(const Matrix& rows, const Documents& documents) {
  if (format_ == Format::table) {
    const std::size_t kept = std::min(rows.rows(), max_grid_size - first_rows_.rows());
    first_rows_.columns = rows.columns;
    for (std::size_t row = 0; row < kept; ++row) {
      first_rows_.add_row(rows.row(row));
      first_ids_.add(documents.ids[row]);
    }
    more_rows_ += rows.rows() - kept;
    return;
  }
  const bool has_labels = !documents.labels.empty();
  if (!records_) records_.emplace(*file_, format_, columns(rows.columns, has_labels));
  const auto spell_row = [&](std::size_t row, std::string& text) {
    std::vector<Cell> record;
    record.reserve(4);
    record.emplace_back(documents.ids[row]);
    if (has_labels) record.emplace_back(documents.labels[row]);
    spell(rows.row(row), record, text);
  };
  spell_rows(rows, spell_row, [&](std::string_view text) { records_->write_spelt(text); });
}

std::vector<Column> VectorRecords::columns(std::size_t width, bool has_labels) const {
  std::vector<Column> names = {Column("id")};
  if (has_labels) names.emplace_back("label");
  switch (layout_) {
    case Layout::weights: names.emplace_back("weights"); break;
    case Layout::vector: names.emplace_back("vector"); break;
    case Layout::line_a_weight: names.insert(names.end(), {"term", "weight"}); break;
    case Layout::line_a_document:
      for (std::size_t column = 0; column < width; ++column) {
        names.emplace_back(terms_->empty() ? std::to_string(column)
                                           : std::string((*terms_)[column]));
      }
  }
  return names;
}

/// Completes a record that has its id and any label, and adds its lines to `text`.
void VectorRecords::spell(Vector row, std::vector<Cell>& record, std::string& text) const {
  // A row's terms lie far apart in the vocabulary, so it pays to fetch them all at once.
  if (!terms_->empty()) {
    for (const TermId term : row.terms) __builtin_prefetch((*terms_)[term].data());
  }
  const std::size_t first = record.size();
  switch (layout_) {
    case Layout::weights: record.emplace_back(TermWeights{row, terms_}); break;
    case Layout::vector: record.emplace_back(row.weights); break;
    case Layout::line_a_document:
      record.resize(first + (terms_->empty() ? row.size() : terms_->size()), 0);
      for (std::size_t i = 0; i < row.size(); ++i) record[first + row.terms[i]] = row.weights[i];
      break;
    case Layout::line_a_weight:
      // The last weight is spelt below; so is a document that has none, with two blank cells.
      record.resize(first + 2);
      for (std::size_t i = 0; i < row.size(); ++i) {
        if (row.weights[i] == 0) continue;
        if (std::holds_alternative<float>(record.back().value)) records_->spell(record, text);
        record[first].value = (*terms_)[row.terms[i]];
        record.back().value = row.weights[i];
      }
  }
  records_->spell(record, text);
}

void VectorRecords::finish() {
  if (records_) records_->finish();
  if (format_ != Format::table) return;
  Progress::wipe();
  file_->write(matrix_text(first_rows_.view(), first_ids_, *terms_, screen_of(file_->descriptor()),
                           more_rows_));
}

bool VectorRecords::is_abridged() const {
  return more_rows_ > 0 || first_rows_.columns > max_grid_size;
}

}  // namespace bowline
