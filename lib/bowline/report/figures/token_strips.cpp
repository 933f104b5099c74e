#include <algorithm>

#include "bowline/report/figures/canvas.hpp"

namespace bowline {

std::string svg(const TokenStrips& figure) {
  using namespace figures;
  constexpr double height = 26;

  std::vector<Label> labels;
  for (const auto& strip : figure.strips) labels.emplace_back(strip.label, full_width * 0.25);
  const double left = widest(labels) + 12;
  const double room = full_width - left - 12;

  Canvas canvas(figure.title);
  double top = 0;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const std::vector<TokenStrips::Tile>& tiles = figure.strips[row].tiles;
    const bool has_notes = std::any_of(tiles.begin(), tiles.end(),
                                       [](const auto& tile) { return !tile.note.empty(); });
    const double pitch = height + 4 + (has_notes ? line_height : 0);

    canvas.text({left - 12, top + height / 2}, labels[row], {Anchor::end});
    double x = left;
    for (const TokenStrips::Tile& tile : tiles) {
      const Label text(tile.text, room);
      const Label note(tile.note, room);
      const double width = std::max(text.width + 12, note.width);
      if (x > left && x + width > full_width) {
        x = left;
        top += pitch;
      }
      const Box box{x, top, width, height};
      canvas.box(box, tile.group ? colour_of(*tile.group) : ink, tile.group ? 0.4 : 0.1);
      canvas.text(box.centre(), text, {Anchor::middle});
      canvas.text({box.centre().x, box.bottom() + 10}, note, {Anchor::middle, true});
      x += width + 4;
    }
    top += pitch + 6;
  }
  canvas.legend(figure.groups);
  return canvas.finish();
}

}  // namespace bowline
