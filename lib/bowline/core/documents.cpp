#include "bowline/core/documents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "bowline/core/error.hpp"
#include "bowline/core/unicode.hpp"

namespace bowline {
namespace {

Source::Reader batches_of(const Strings& texts, const Strings* ids, const Strings* labels) {
  return [&texts, ids, labels, next = std::size_t{0}](Documents& batch) mutable {
    // A document counts for a byte more than its text, so that empty ones fill a batch too.
    for (; next < texts.size() && batch.texts.bytes().size() + batch.size() < batch_bytes; ++next) {
      if (texts[next].size() > max_document_bytes) {
        throw Error(fmt::format("document {} is over the limit of {} MiB; split it", next + 1,
                                max_document_bytes >> 20));
      }
      if (!is_valid_utf8(texts[next])) {
        throw Error(fmt::format("document {} is not valid UTF-8; convert it first", next + 1));
      }
      batch.texts.add(texts[next]);
      if (ids != nullptr && next < ids->size()) batch.ids.add((*ids)[next]);
      if (labels != nullptr && next < labels->size()) batch.labels.add((*labels)[next]);
    }
    return batch.size() > 0;
  };
}

}  // namespace

std::string_view Documents::file(std::size_t document) const {
  const auto after = std::partition_point(files.begin(), files.end(),
                                          [&](const File& run) { return run.first <= document; });
  return after == files.begin() ? std::string_view() : std::prev(after)->name;
}

void Documents::append(const Documents& batch) {
  append_without_texts(batch);
  texts.append(batch.texts);
}

void Documents::append_without_texts(const Documents& batch) {
  const std::size_t before = std::max({texts.size(), ids.size(), lines.size()});
  for (const File& run : batch.files) {
    if (files.empty() || files.back().name != run.name) {
      files.push_back({before + run.first, run.name});
    }
  }
  ids.append(batch.ids);
  labels.append(batch.labels);
  lines.insert(lines.end(), batch.lines.begin(), batch.lines.end());
}

void Documents::clear() {
  texts.clear();
  ids.clear();
  labels.clear();
  lines.clear();
  files.clear();
}

Source::Source(const Strings& texts) : reader_(batches_of(texts, nullptr, nullptr)) {}

Source::Source(const Documents& corpus)
    : reader_(batches_of(corpus.texts, &corpus.ids, &corpus.labels)) {}

Source::Source(Strings&& texts) : Source(Documents{.texts = std::move(texts)}) {}

Source::Source(Documents&& corpus) {
  const auto kept = std::make_shared<const Documents>(std::move(corpus));
  reader_ = [kept, source = Source(*kept)](Documents& batch) mutable { return source.next(batch); };
}

bool Source::next(Documents& batch) {
  batch.clear();
  if (reader_ && !reader_(batch)) reader_ = nullptr;
  return reader_ != nullptr;
}

Strings ids_of(const Documents& documents) {
  Strings ids = documents.ids;
  while (ids.size() < documents.size()) ids.add(std::to_string(ids.size() + 1));
  return ids;
}

Documents collect(Source source) {
  Documents corpus;
  for (Documents batch; source.next(batch);) corpus.append(batch);
  return corpus;
}

Source observed(Source source, std::function<void(const Documents&)> observer) {
  return Source(
      [source = std::move(source), observer = std::move(observer)](Documents& batch) mutable {
        const bool more = source.next(batch);
        if (more) observer(batch);
        return more;
      });
}

}  // namespace bowline
