// The figures that have two axes: lines, dots and arrows.

#include <algorithm>
#include <cmath>
#include <optional>

#include "bowline/report/figures/canvas.hpp"

namespace bowline {
namespace {

using namespace figures;

/// The part of a canvas between two axes.
struct Plane {
  Range x;
  Range y;
  Box area{64, 4, full_width - 80, 280};

  void include(Point point) {
    x.include(point.x);
    y.include(point.y);
  }
  void widen(double share) {
    x.widen(share);
    y.widen(share);
  }
  /// Shrinks the area one way, so that a unit is as long across as it is up.
  void make_square() {
    const double unit = std::min(area.width / x.span(), area.height / y.span());
    area.left += (area.width - unit * x.span()) / 2;
    area.width = unit * x.span();
    area.height = unit * y.span();
  }
  Point pixel(Point point) const {
    return {area.left + x.share(point.x) * area.width,
            area.bottom() - y.share(point.y) * area.height};
  }

  void draw_axes(Canvas& canvas, std::string_view x_name, std::string_view y_name) const {
    const auto rule = [](double tick) { return Stroke{.opacity = tick == 0 ? 0.6 : 0.12}; };
    for (const double tick : x.ticks(area.width / 80)) {
      const double at = pixel({tick, 0}).x;
      canvas.line({{at, area.top}, {at, area.bottom()}}, rule(tick));
      canvas.text({at, area.bottom() + 12}, Label(short_number(tick)), {Anchor::middle, true});
    }
    for (const double tick : y.ticks(area.height / 80)) {
      const double at = pixel({0, tick}).y;
      canvas.line({{area.left, at}, {area.right(), at}}, rule(tick));
      canvas.text({area.left - 6, at}, Label(short_number(tick)), {Anchor::end, true});
    }
    const Point centre = area.centre();
    canvas.text({centre.x, area.bottom() + 32}, Label(x_name, 540), {Anchor::middle});
    canvas.text({area.left - 58, centre.y}, Label(y_name, std::max(area.height, 80.0)),
                {.anchor = Anchor::middle, .turn = -90});
  }
};

/// Finds places for labels where they cover nothing else.
class FreeSpace {
 public:
  explicit FreeSpace(double bottom) : bottom_(bottom) {}

  void occupy(Point at, double radius) {
    taken_.push_back({at.x - radius, at.y - radius, 2 * radius, 2 * radius});
  }
  void occupy(Point from, Point to) {
    for (int step = 0; step <= 50; ++step) {
      occupy({std::lerp(from.x, to.x, step / 50.0), std::lerp(from.y, to.y, step / 50.0)}, 1);
    }
  }

  /// Takes the first free place beside a point, at most `rings` steps out, and returns its centre.
  std::optional<Point> take(Point near, const Label& label, int rings) {
    constexpr double height = 15;
    for (int ring = 0; ring < rings; ++ring) {
      const double across = label.width / 2 + 7 + 6 * ring;
      const double up = height / 2 + 6 + 8 * ring;
      for (const Point side : {Point{1, 0}, Point{0, -1}, Point{-1, 0}, Point{0, 1}, Point{1, -1},
                               Point{-1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Box box{near.x + side.x * across - label.width / 2, near.y + side.y * up - height / 2,
                      label.width, height};
        if (!is_free(box)) continue;
        taken_.push_back(box);
        return box.centre();
      }
    }
    return std::nullopt;
  }

 private:
  bool is_free(Box box) const {
    if (box.left < 0 || box.right() > full_width || box.top < -8 || box.bottom() > bottom_) {
      return false;
    }
    return std::none_of(taken_.begin(), taken_.end(), [&](const Box& other) {
      return box.left < other.right() && other.left < box.right() && box.top < other.bottom() &&
             other.top < box.bottom();
    });
  }

  std::vector<Box> taken_;
  double bottom_;
};

void draw_arrow(Canvas& canvas, Point from, Point to, std::string_view colour) {
  constexpr double head = 12;
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  if (length < head) {
    canvas.dot(to, 4, colour);
    return;
  }
  const Point along{(to.x - from.x) / length, (to.y - from.y) / length};
  const Point neck{to.x - head * along.x, to.y - head * along.y};
  canvas.line({from, neck}, {colour, 2.5});
  canvas.triangle(to, {neck.x - 5 * along.y, neck.y + 5 * along.x},
                  {neck.x + 5 * along.y, neck.y - 5 * along.x}, colour);
}

}  // namespace

std::string svg(const LineChart& chart) {
  Plane plane;
  plane.y.include(0);
  for (const LineChart::Line& line : chart.lines) {
    for (const Point point : line.points) plane.include(point);
  }
  plane.widen(0.03);

  Canvas canvas(chart.title);
  plane.draw_axes(canvas, chart.x_axis, chart.y_axis);
  std::vector<std::string> names;
  for (const LineChart::Line& line : chart.lines) {
    const std::string_view colour = colour_of(names.size());
    std::vector<Point> pixels;
    pixels.reserve(line.points.size());
    for (const Point point : line.points) pixels.push_back(plane.pixel(point));
    canvas.line(pixels, {colour, 2.5});
    if (pixels.size() <= 25) {
      for (const Point pixel : pixels) canvas.dot(pixel, 3.5, colour);
    }
    names.push_back(line.name);
  }
  canvas.legend(names);
  return canvas.finish();
}

std::string svg(const ScatterPlot& plot) {
  Plane plane;
  for (const ScatterPlot::Dot& dot : plot.dots) plane.include(dot.at);
  plane.widen(0.06);

  Canvas canvas(plot.title);
  if (plot.x_axis.empty() && plot.y_axis.empty()) {
    plane.area = {20, 4, full_width - 40, 520};
    plane.make_square();
  } else {
    plane.draw_axes(canvas, plot.x_axis, plot.y_axis);
  }
  FreeSpace space(plane.area.bottom());
  for (const ScatterPlot::Dot& dot : plot.dots) {
    canvas.dot(plane.pixel(dot.at), 4, colour_of(dot.group), dot.label);
    space.occupy(plane.pixel(dot.at), 4);
  }
  // No more labels than this could be read, and placing each takes a look at all the dots.
  const std::size_t labelled = std::min<std::size_t>(plot.dots.size(), 300);
  for (std::size_t i = 0; i < labelled; ++i) {
    const Label label(plot.dots[i].label, 30 * letter_width);
    if (const auto place = space.take(plane.pixel(plot.dots[i].at), label, 1)) {
      canvas.text(*place, label, {Anchor::middle});
    }
  }
  canvas.legend(plot.groups);
  return canvas.finish();
}

std::string svg(const ArrowPlot& plot) {
  Plane plane;
  plane.include({0, 0});
  for (const ArrowPlot::Arrow& arrow : plot.arrows) {
    plane.include(arrow.from);
    plane.include(arrow.to);
  }
  const double margin = 0.12 * std::max(plane.x.span(), plane.y.span());
  plane.include({plane.x.low() - margin, plane.y.low() - margin});
  plane.include({plane.x.high() + margin, plane.y.high() + margin});
  plane.widen(0);
  plane.area.height = 340;
  plane.make_square();

  Canvas canvas(plot.title);
  plane.draw_axes(canvas, plot.x_axis, plot.y_axis);
  FreeSpace space(plane.area.bottom());
  for (const ArrowPlot::Arrow& arrow : plot.arrows) {
    const Point from = plane.pixel(arrow.from);
    const Point to = plane.pixel(arrow.to);
    space.occupy(from, to);
    if (arrow.dashed) {
      canvas.line({from, to}, {.colour = colour_of(arrow.group), .width = 1.5, .dashed = true});
    } else {
      draw_arrow(canvas, from, to, colour_of(arrow.group));
    }
  }
  for (const ArrowPlot::Arrow& arrow : plot.arrows) {
    const Point middle{(arrow.from.x + arrow.to.x) / 2, (arrow.from.y + arrow.to.y) / 2};
    const bool is_measurement = arrow.dashed && (arrow.from.x != 0 || arrow.from.y != 0);
    const Point near = plane.pixel(is_measurement ? middle : arrow.to);
    const Label label(arrow.label, 30 * letter_width);
    canvas.text(space.take(near, label, 8).value_or(near), label, {Anchor::middle});
  }
  return canvas.finish();
}

}  // namespace bowline
