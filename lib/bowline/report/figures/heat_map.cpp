#include <algorithm>
#include <cmath>

#include "bowline/report/figures/canvas.hpp"

namespace bowline {
namespace {

using namespace figures;

std::vector<Label> labels_of(const std::vector<std::string>& names, double room) {
  std::vector<Label> labels;
  labels.reserve(names.size());
  for (const std::string& name : names) labels.emplace_back(name, room);
  return labels;
}

/// Names the columns level if they fit, or else upright. Returns the height that they take.
double draw_headings(Canvas& canvas, const std::vector<Label>& names, double left, double pitch) {
  if (pitch < 12) return 0;
  const bool is_level = widest(names) + 6 <= pitch;
  const double height = is_level ? line_height + 2 : widest(names) + 8;
  for (const Label& name : names) {
    if (is_level) {
      canvas.text({left + pitch / 2, line_height / 2}, name, {Anchor::middle});
    } else {
      canvas.text({left + pitch / 2, height - 6}, name, {.turn = -90});
    }
    left += pitch;
  }
  return height;
}

}  // namespace

std::string svg(const HeatMap& map) {
  const std::vector<Label> rows = labels_of(map.rows, full_width * 0.3);
  const std::vector<Label> columns = labels_of(map.columns, 16 * letter_width);
  double largest = 0;
  double widest_number = 0;
  for (const std::vector<double>& row : map.cells) {
    for (const double cell : row) {
      largest = std::max(largest, std::abs(cell));
      widest_number = std::max(widest_number, Label(short_number(cell)).width);
    }
  }

  const double left = widest(rows) + 10;
  const double count = std::max(1.0, static_cast<double>(columns.size()));
  const double wanted = std::max({widest(columns), widest_number, 24.0}) + 16;
  const double width = std::min(wanted, (full_width - left) / count);
  const double height = std::min(width, 28.0);
  const double gap = std::min(2.0, width / 8);
  const bool numbers_fit = widest_number * 0.9 + gap <= width && height >= 14;

  Canvas canvas(map.title);
  Box box{left, draw_headings(canvas, columns, left, width), width - gap, height - gap};
  for (std::size_t row = 0; row < rows.size(); ++row, box.top += height) {
    if (height >= 12) canvas.text({left - 8, box.centre().y}, rows[row], {Anchor::end});
    box.left = left;
    for (std::size_t column = 0; column < columns.size(); ++column, box.left += width) {
      const double cell = map.cells.at(row).at(column);
      const Label number(short_number(cell));
      if (cell == 0) {
        canvas.box(box, ink, 0.06);
      } else {
        // Never so strong that text in the page's colour is lost on it.
        canvas.box(box, colour_of(cell < 0 ? 1 : 0), 0.15 + 0.6 * std::abs(cell) / largest,
                   rows[row].shown + ", " + columns[column].shown + ": " + number.shown);
      }
      const bool small = cell == 0 || widest_number + 6 > width;
      if (numbers_fit) canvas.text(box.centre(), number, {Anchor::middle, small});
    }
  }
  return canvas.finish();
}

}  // namespace bowline
