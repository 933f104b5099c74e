#include "bowline/embed/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bowline {

NoiseTable::NoiseTable(std::span<const std::uint64_t> counts) : slots_(counts.size()) {
  std::vector<double> needs;  // How many slots' worth of draws each word is still owed.
  for (const auto count : counts) needs.push_back(std::pow(static_cast<double>(count), 0.75));
  const double slot = std::accumulate(needs.begin(), needs.end(), 0.0) / needs.size();
  std::vector<TermId> light;
  std::vector<TermId> heavy;
  for (TermId word = 0; word < needs.size(); ++word) {
    needs[word] /= slot;
    slots_[word].alias = word;
    (needs[word] < 1 ? light : heavy).push_back(word);
  }
  while (!light.empty() && !heavy.empty()) {
    const TermId own = light.back();
    const TermId other = heavy.back();
    light.pop_back();
    slots_[own] = {static_cast<std::uint32_t>(needs[own] * 0x1p32), other};
    needs[other] = (needs[other] - 1) + needs[own];
    if (needs[other] < 1) {
      heavy.pop_back();
      light.push_back(other);
    }
  }
}

double chance_to_keep(double share, double sample) {
  return sample == 0 ? 1 : std::min(1.0, std::sqrt(sample / share) + sample / share);
}

}  // namespace bowline
