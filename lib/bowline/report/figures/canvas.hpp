#pragma once

/// @file
/// What the figures share. Places are in pixels, with y running down from below the title.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "bowline/report/figure.hpp"

namespace bowline::figures {

inline constexpr double full_width = 640;
/// The font is monospaced, so that text can be measured without having the font.
inline constexpr double letter_width = 7.9;
inline constexpr double line_height = 18;
/// The page's text colour.
inline constexpr std::string_view ink = "currentColor";

/// A colour that shows on white and on black. They repeat after ten groups.
std::string_view colour_of(std::size_t group);

/// A number in three or four digits.
std::string short_number(double value);

/// Text that is ready to draw.
struct Label {
  /// @param room The most pixels that it may take.
  explicit Label(std::string_view text, double room = full_width);

  std::string whole;
  std::string shown;
  double width = 0;
};

/// The width of the widest.
double widest(const std::vector<Label>& labels);

/// Which part of a text lies at its place.
enum class Anchor : std::uint8_t { start, middle, end };

/// How a text looks.
struct Lettering {
  Anchor anchor = Anchor::start;
  bool small = false;
  double turn = 0;  ///< In degrees, clockwise.
};

/// How a line looks.
struct Stroke {
  std::string_view colour = ink;
  double width = 1;
  double opacity = 1;
  bool dashed = false;
};

/// A rectangle.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  double right() const { return left + width; }
  double bottom() const { return top + height; }
  Point centre() const { return {left + width / 2, top + height / 2}; }
};

/// The numbers along an axis.
class Range {
 public:
  void include(double value);
  /// Moves the ends apart if they are equal, and then each outwards by a share of the span.
  void widen(double share);

  double low() const { return low_; }
  double high() const { return high_; }
  double span() const { return high_ - low_; }
  /// Where a value lies: 0 at the low end and 1 at the high end.
  double share(double value) const { return (value - low_) / span(); }
  /// About `count` round numbers within the range.
  std::vector<double> ticks(double count) const;

 private:
  double low_ = 0;
  double high_ = 0;
  bool is_empty_ = true;
};

/// Collects shapes, and grows downwards to hold them.
class Canvas {
 public:
  explicit Canvas(std::string_view title) : title_(title) {}

  /// Text that is centred on `at.y`.
  void text(Point at, const Label& label, Lettering lettering = {});
  void line(const std::vector<Point>& points, Stroke stroke);
  void box(Box box, std::string_view colour, double opacity = 1, std::string_view tip = {});
  void dot(Point at, double radius, std::string_view colour, std::string_view tip = {});
  void triangle(Point a, Point b, Point c, std::string_view colour);
  /// Names the groups' colours, below everything so far.
  void legend(const std::vector<std::string>& groups);

  /// The whole `<svg>` element.
  std::string finish() const;

 private:
  void reach(double y);

  std::string title_;
  std::string shapes_;
  double bottom_ = 0;
};

}  // namespace bowline::figures
