#pragma once

/// @file
/// Ways to show numbers, lists and vectors that stay short when the corpus is large.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/core/documents.hpp"
#include "bowline/core/matrix.hpp"
#include "bowline/core/vocabulary.hpp"
#include "bowline/report/cell.hpp"
#include "bowline/report/figure.hpp"
#include "bowline/search/scan.hpp"

namespace bowline::tutorial {

/// How many of `count` things to show.
inline std::size_t first_few(std::size_t count, std::size_t most = 10) {
  return std::min(count, most);
}

/// A whole number without decimals, and any other with six.
std::string number(double value);
/// The same for a table.
Cell number_cell(double value);
/// "(2, 0.333333)".
std::string coordinates(Point point);

/// The start of a long text.
std::string excerpt(std::string_view text, std::size_t most_characters = 60);

/// "a, b, c", or "nothing". A long list ends with how many more there are.
std::string listed(const Strings& items, std::string_view separator = ", ", std::size_t most = 20);

/// A vector with all of its `size` numbers, zeros included.
std::vector<double> written_out(Vector vector, std::size_t size);

/// The names of the terms that a sparse vector lists.
Strings terms_of(Vector vector, const Vocabulary& vocabulary);

/// "document 1" and so on, to name the rows of a matrix.
Strings document_names(const Documents& corpus);

/// A vector and what to call it.
struct NamedVector {
  std::string name;
  Vector vector;
};

/// The first few rows of a matrix, named by their documents' ids.
std::vector<NamedVector> named_rows(const Matrix& matrix, const Documents& corpus);

/// A picture of vectors. Of a large vocabulary it shows some of the terms that they have.
HeatMap heat_map(std::string title, const std::vector<NamedVector>& rows,
                 const Vocabulary& vocabulary);

/// The first few tokens as a row of a picture.
TokenStrips::Strip strip(std::string label, const Strings& tokens,
                         std::optional<std::size_t> group = {});

/// A picture of the three arrays that hold the first two rows of a matrix.
TokenStrips csr_arrays(const Matrix& matrix, const Documents& corpus, const Vocabulary& vocabulary);

/// A picture of the first few hits.
BarChart bar_chart(std::string title, const Hits& hits, const Documents& corpus);

}  // namespace bowline::tutorial
