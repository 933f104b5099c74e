#include <algorithm>
#include <cmath>

#include "bowline/report/figures/canvas.hpp"

namespace bowline {

std::string svg(const BarChart& chart) {
  using namespace figures;
  constexpr double pitch = 24;

  std::vector<Label> labels;
  std::vector<Label> values;
  Range range;
  range.include(0);
  for (const BarChart::Bar& bar : chart.bars) {
    labels.emplace_back(bar.label, full_width * 0.52);
    values.emplace_back(short_number(bar.value));
    range.include(bar.value);
    if (!bar.interval) continue;
    range.include(bar.interval->low);
    range.include(bar.interval->high);
  }
  range.widen(0);

  const double left = widest(labels) + 12;
  const double width = full_width - left - widest(values) - 12;
  const double bottom = pitch * static_cast<double>(chart.bars.size());
  const auto x_of = [&](double value) { return left + range.share(value) * width; };

  Canvas canvas(chart.title);
  for (const double tick : range.ticks(width / 90)) {
    canvas.line({{x_of(tick), 0}, {x_of(tick), bottom}}, {.opacity = tick == 0 ? 0.6 : 0.12});
    canvas.text({x_of(tick), bottom + 12}, Label(short_number(tick)), {Anchor::middle, true});
  }
  for (std::size_t i = 0; i < chart.bars.size(); ++i) {
    const BarChart::Bar& bar = chart.bars[i];
    const double y = pitch * (static_cast<double>(i) + 0.5);
    const double start = x_of(std::min(bar.value, 0.0));
    double end = x_of(std::max(bar.value, 0.0));
    canvas.text({left - 10, y}, labels[i], {Anchor::end});
    canvas.box({start, y - 8, end - start, 16}, colour_of(bar.group));
    if (bar.interval) {
      const double low = x_of(bar.interval->low);
      const double high = x_of(bar.interval->high);
      canvas.line({{low, y}, {high, y}}, {.width = 1.5});
      for (const double x : {low, high}) canvas.line({{x, y - 5}, {x, y + 5}}, {.width = 1.5});
      end = std::max(end, high);
    }
    canvas.text({end + 6, y}, values[i]);
  }
  canvas.text({left + width / 2, bottom + 32}, Label(chart.axis, width), {Anchor::middle, true});
  canvas.legend(chart.groups);
  return canvas.finish();
}

}  // namespace bowline
