#include "bowline/core/vocabulary.hpp"

#include <mutex>

#include "bowline/core/engine/term_table.hpp"

namespace bowline {

struct Vocabulary::Contents {
  TermTable table;
  std::once_flag indexed;  // At the first find(): many jobs never look a term up.
};

Vocabulary::Vocabulary(Strings terms) : contents_(std::make_shared<Contents>()) {
  contents_->table = TermTable(std::move(terms));
}

const Strings& Vocabulary::terms() const { return contents_->table.terms(); }

TermId Vocabulary::find(std::string_view term) const {
  std::call_once(contents_->indexed, [this] { contents_->table.index_all(); });
  return contents_->table.find(term);
}

}  // namespace bowline
