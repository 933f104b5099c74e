// Loads any bytes as a model, and uses it. The size and the checksum are put right first, or
// nothing would get past them.

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "bowline/io/container_format.hpp"
#include "bowline/io/model_file.hpp"
#include "bowline/io/shards.hpp"
#include "fuzz.hpp"

namespace {

using namespace bowline;
using container_format::Header;

std::string sealed(std::string file) {
  const std::uint64_t size = file.size();
  if (size < sizeof(Header) + sizeof size) return file;
  std::memcpy(&file[offsetof(Header, file_size)], &size, sizeof size);
  const std::uint64_t checksum =
      container_checksum({std::string_view(file).substr(0, size - sizeof checksum)});
  std::memcpy(&file[size - sizeof checksum], &checksum, sizeof checksum);
  return file;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Registry plugins = builtin_plugins();
  const std::string path = fuzz::file_with(sealed({reinterpret_cast<const char*>(data), size}));
  try {
    const Vectorizer model = load_model(path, plugins);
    const Matrix vectors = model.transform(Strings{"green tea with the milk", "", "crème kelp"});
    for (const TermId term : vectors.terms) {
      fuzz::require(term < model.vocabulary().size(), "columns lie within the vocabulary");
    }
    model.explain("tea milk tea");
    merge_models({path, path}, plugins);
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
