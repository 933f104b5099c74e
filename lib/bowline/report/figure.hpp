#pragma once

/// @file
/// Figures as SVG. Describe one with a struct, and svg() lays it out.
///
/// The result is one `<svg>` element, to save as a file or to paste into an HTML page. It has no
/// background and writes in the page's own text colour, so it suits light and dark pages, and it
/// shrinks to fit. Any text is safe to pass: it is escaped, and a label that is too long is cut
/// short and shown whole under the pointer. Numbers must be finite.
///
/// Marks with the same `group` share a colour. `groups` names them, from 0, for the legend.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace bowline {

/// Horizontal bars that start from 0, each with its value beside it.
struct BarChart {
  /// The range in which a value probably lies.
  struct Interval {
    double low = 0;
    double high = 0;
  };
  /// One bar.
  struct Bar {
    std::string label;
    double value = 0;
    std::size_t group = 0;
    std::optional<Interval> interval = {};
  };

  std::string title;
  std::vector<Bar> bars = {};
  std::string axis = {};  ///< What the values measure.
  std::vector<std::string> groups = {};
};

/// A grid of numbers, shaded by size. The numbers are written in if they fit.
struct HeatMap {
  std::string title;
  std::vector<std::string> rows = {};
  std::vector<std::string> columns = {};
  std::vector<std::vector<double>> cells = {};  ///< For each row, one number a column.
};

/// A place in a plot, in the units of its axes.
struct Point {
  double x = 0;
  double y = 0;
};

/// Curves through points, each in a colour of its own.
struct LineChart {
  /// One curve.
  struct Line {
    std::string name;
    std::vector<Point> points = {};
  };

  std::string title;
  std::string x_axis = {};
  std::string y_axis = {};
  std::vector<Line> lines = {};
};

/// Labelled dots. A label that finds no free place beside its dot shows only under the pointer.
/// If neither axis has a name, this is a map: it has no scales, and both directions are alike.
struct ScatterPlot {
  /// One dot.
  struct Dot {
    std::string label;
    Point at;
    std::size_t group = 0;
  };

  std::string title;
  std::string x_axis = {};
  std::string y_axis = {};
  std::vector<Dot> dots = {};
  std::vector<std::string> groups = {};
};

/// Vectors in a plane. Both axes have the same scale, so lengths and angles are true.
struct ArrowPlot {
  /// One vector, or one measurement between two points.
  struct Arrow {
    std::string label;
    Point to;
    Point from = {};
    std::size_t group = 0;
    /// A dashed line has no head. Unless it starts at (0, 0), its label is at its middle.
    bool dashed = false;
  };

  std::string title;
  std::string x_axis = {};
  std::string y_axis = {};
  std::vector<Arrow> arrows = {};
};

/// Rows of boxes, for tokens or for the cells of an array. A long row wraps.
struct TokenStrips {
  /// One box.
  struct Tile {
    std::string text;
    std::string note = {};                  ///< In small print below it, such as its index.
    std::optional<std::size_t> group = {};  ///< Without one, the box is grey.
  };
  /// One row.
  struct Strip {
    std::string label;
    std::vector<Tile> tiles = {};
  };

  std::string title;
  std::vector<Strip> strips = {};
  std::vector<std::string> groups = {};
  bool aligned = false;  ///< All boxes are as wide as the widest, so that they form columns.
};

std::string svg(const BarChart& chart);
std::string svg(const HeatMap& map);
std::string svg(const LineChart& chart);
std::string svg(const ScatterPlot& plot);
std::string svg(const ArrowPlot& plot);
std::string svg(const TokenStrips& figure);

}  // namespace bowline
