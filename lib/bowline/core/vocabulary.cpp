#include "bowline/core/vocabulary.hpp"

#include <mutex>

#include "bowline/core/engine/term_table.hpp"

namespace bowline {

struct Vocabulary::Contents {
  TermTable table;
  std::once_flag indexed;

  /// Made when it is first needed: many jobs never look a term up.
  const TermTable& index() {
    std::call_once(indexed, [this] { table.index_all(); });
    return table;
  }
};

Vocabulary::Vocabulary(Strings terms) : contents_(std::make_shared<Contents>()) {
  contents_->table = TermTable(std::move(terms));
}

const Strings& Vocabulary::terms() const { return contents_->table.terms(); }

TermId Vocabulary::find(std::string_view term) const { return contents_->index().find(term); }

void Vocabulary::find_rest(const Strings& terms, std::vector<TermId>& numbers) const {
  constexpr std::size_t ahead = 16;
  const TermTable& table = contents_->index();
  for (std::size_t i = numbers.size(); i < terms.size(); ++i) {
    if (i + ahead < terms.size()) table.prefetch(terms[i + ahead]);
    numbers.push_back(table.find(terms[i]));
  }
}

}  // namespace bowline
