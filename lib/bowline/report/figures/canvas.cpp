#include "bowline/report/figures/canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "bowline/core/unicode.hpp"
#include "bowline/report/markup.hpp"
#include "bowline/report/terminal.hpp"

namespace bowline::figures {
namespace {

/// What shows under the pointer.
std::string tooltip(std::string_view text) {
  if (text.empty()) return "";
  return "<title>" + escape_markup(Label(text, 500 * letter_width).shown) + "</title>";
}

double width_of(std::string_view text) {
  return static_cast<double>(display_width(text)) * letter_width;
}

}  // namespace

std::string_view colour_of(std::size_t group) {
  constexpr std::array colours{"#3b8ed8", "#e8862d", "#2fa785", "#d9598c", "#9373d8",
                               "#b5a11f", "#35b5cc", "#d6533f", "#77a83b", "#a3806b"};
  return colours[group % colours.size()];
}

std::string short_number(double value) {
  if (value == 0) return "0";
  const bool is_large = std::abs(value) >= 999.5 && std::abs(value) < 1e10;
  if (is_large) return fmt::format("{:.0f}", value);
  return fmt::format("{:.{}g}", value, std::abs(value) >= 1 ? 4 : 3);
}

Label::Label(std::string_view text, double room)
    : whole(printable(text)), shown(whole), width(width_of(whole)) {
  if (width <= room) return;
  width = letter_width;
  std::size_t end = 0;
  for (std::size_t next = 0; next < whole.size(); end = next) {
    next_character(whole, next);
    const double letter = width_of(std::string_view(whole).substr(end, next - end));
    if (width + letter > room) break;
    width += letter;
  }
  shown = whole.substr(0, end) + "…";
}

double widest(const std::vector<Label>& labels) {
  double width = 0;
  for (const Label& label : labels) width = std::max(width, label.width);
  return width;
}

void Range::include(double value) {
  low_ = is_empty_ ? value : std::min(low_, value);
  high_ = is_empty_ ? value : std::max(high_, value);
  is_empty_ = false;
}

void Range::widen(double share) {
  const double size = std::max(std::abs(low_), std::abs(high_));
  if (span() <= size * 1e-9) high_ = low_ + std::max(1.0, size);
  const double margin = share * span();
  low_ -= margin;
  high_ += margin;
}

std::vector<double> Range::ticks(double count) const {
  const double rough = span() / count;
  double step = std::pow(10, std::floor(std::log10(rough)));
  const double excess = rough / step;
  step *= excess > 7 ? 10 : excess > 3 ? 5 : excess > 1.4 ? 2 : 1;

  std::vector<double> ticks;
  for (long long i = std::llround(std::ceil(low_ / step - 1e-9));; ++i) {
    const double tick = static_cast<double>(i) * step;
    if (!(tick <= high_ + step * 1e-9)) return ticks;
    ticks.push_back(tick);
  }
}

void Canvas::text(Point at, const Label& label, Lettering lettering) {
  if (label.shown.empty()) return;
  constexpr std::array anchors{"start", "middle", "end"};
  shapes_ += fmt::format(
      R"svg(<text transform="translate({:.1f} {:.1f}) rotate({})" y="4.5" text-anchor="{}"{}>)svg",
      at.x, at.y, lettering.turn, anchors[static_cast<std::size_t>(lettering.anchor)],
      lettering.small ? R"( font-size="11.5" opacity=".8")" : "");
  shapes_ += escape_markup(label.shown);
  if (label.shown != label.whole) shapes_ += tooltip(label.whole);
  shapes_ += "</text>\n";
  reach(at.y + line_height / 2);
}

void Canvas::line(const std::vector<Point>& points, Stroke stroke) {
  shapes_ += R"(<polyline fill="none" stroke-linejoin="round" points=")";
  for (const Point point : points) {
    shapes_ += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    reach(point.y);
  }
  shapes_ +=
      fmt::format("\" stroke=\"{}\" stroke-width=\"{}\" opacity=\"{}\"{}/>\n", stroke.colour,
                  stroke.width, stroke.opacity, stroke.dashed ? R"( stroke-dasharray="5 4")" : "");
}

void Canvas::box(Box box, std::string_view colour, double opacity, std::string_view tip) {
  shapes_ +=
      fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="2" fill="{}" )"
                  "opacity=\"{:.2f}\">{}</rect>\n",
                  box.left, box.top, box.width, box.height, colour, opacity, tooltip(tip));
  reach(box.bottom());
}

void Canvas::dot(Point at, double radius, std::string_view colour, std::string_view tip) {
  shapes_ += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{}\" fill=\"{}\">{}</circle>\n",
                         at.x, at.y, radius, colour, tooltip(tip));
  reach(at.y + radius);
}

void Canvas::triangle(Point a, Point b, Point c, std::string_view colour) {
  shapes_ += fmt::format("<path d=\"M{:.1f} {:.1f}L{:.1f} {:.1f}L{:.1f} {:.1f}z\" fill=\"{}\"/>\n",
                         a.x, a.y, b.x, b.y, c.x, c.y, colour);
}

void Canvas::legend(const std::vector<std::string>& groups) {
  Point at{0, bottom_ + line_height};
  for (std::size_t group = 0; group < groups.size(); ++group) {
    const Label name(groups[group], full_width - 20);
    if (at.x + 18 + name.width > full_width) at = {0, at.y + line_height + 2};
    box({at.x, at.y - 6, 12, 12}, colour_of(group));
    text({at.x + 18, at.y}, name);
    at.x += name.width + 40;
  }
}

std::string Canvas::finish() const {
  constexpr double margin = 8;
  Canvas heading("");
  const std::string title = printable(title_);
  const std::string lines = wrapped(title, static_cast<std::size_t>(full_width / letter_width));
  for (std::size_t start = 0, end = 0; (end = lines.find('\n', start)) != std::string::npos;
       start = end + 1) {
    heading.text({0, heading.bottom_ + line_height / 2}, Label(lines.substr(start, end - start)));
  }
  const double top = title.empty() ? 0 : heading.bottom_ + 12;
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{0}" )svg"
      R"svg(viewBox="-{1} -{1} {2:.0f} {3:.0f}" width="{2:.0f}" fill="currentColor" )svg"
      R"svg(font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="13" )svg"
      R"svg(style="max-width:100%;height:auto">
<style>svg:root{{color-scheme:light dark}}</style>
<g font-weight="bold">
{4}</g>
<g transform="translate(0 {5:.0f})">
{6}</g>
</svg>
)svg",
      escape_markup(title), margin, full_width + 2 * margin, top + bottom_ + 2 * margin,
      heading.shapes_, top, shapes_);
}

void Canvas::reach(double y) { bottom_ = std::max(bottom_, y); }

}  // namespace bowline::figures
