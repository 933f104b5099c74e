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

  const auto width_of = [&](const TokenStrips::Tile& tile) {
    return std::max(Label(tile.text, room).width + 12, Label(tile.note, room).width);
  };
  double widest_tile = 0;
  for (const auto& strip : figure.strips) {
    for (const auto& tile : strip.tiles) widest_tile = std::max(widest_tile, width_of(tile));
  }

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
      const double width = figure.aligned ? widest_tile : width_of(tile);
      if (x > left && x + width > full_width) {
        x = left;
        top += pitch;
      }
      const Box box{x, top, width, height};
      canvas.box(box, tile.group ? colour_of(*tile.group) : ink, tile.group ? 0.4 : 0.1);
      canvas.text(box.centre(), Label(tile.text, room), {Anchor::middle});
      canvas.text({box.centre().x, box.bottom() + 10}, Label(tile.note, room),
                  {Anchor::middle, true});
      x += width + 4;
    }
    top += pitch + 6;
  }
  canvas.legend(figure.groups);
  return canvas.finish();
}

}  // namespace bowline
