#include "bowline/report/figure.hpp"

#include "bowline/core/unicode.hpp"
#include "support/support.hpp"

using namespace bowline;
using namespace bowline::test;

namespace {

/// Each kind of figure, with one text in every place that takes text and one number throughout.
std::vector<std::string> figures(const std::string& text, double x) {
  return {svg(BarChart{text, {{text, x, 0, {{x, x}}}}, text, {text}}),
          svg(HeatMap{text, {text}, {text}, {{x}}}),
          svg(LineChart{text, text, text, {{text, {{x, x}}}}}),
          svg(ScatterPlot{text, text, text, {{text, {x, x}}}, {text}}),
          svg(ScatterPlot{text, "", "", {{text, {x, x}}}}),
          svg(ArrowPlot{text, text, text, {{text, {x, x}}}}),
          svg(TokenStrips{text, {{text, {{text, text, 0}}}}, {text}})};
}

/// The width of each rectangle.
std::vector<double> widths(const std::string& picture) {
  std::vector<double> found;
  for (std::size_t at = 0; (at = picture.find("<rect", at)) != std::string::npos;) {
    at = picture.find("width=\"", at) + 7;
    found.push_back(std::stod(picture.substr(at)));
  }
  return found;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(svg_figures)

BOOST_AUTO_TEST_CASE(text_stays_text) {
  for (const std::string& picture : figures("<script>\"&\x01\xff", 1)) {
    BOOST_TEST(contains(picture, "&lt;script&gt;&quot;&amp;"));
    BOOST_TEST(!contains(picture, "<script"));
    BOOST_TEST(!contains(picture, "\x01"));
    BOOST_TEST(is_valid_utf8(picture));
  }
}

BOOST_AUTO_TEST_CASE(a_long_label_is_cut_between_characters) {
  std::string text;
  for (int i = 0; i < 100; ++i) text += "绿茶";
  for (const std::string& picture : figures(text, 1)) {
    BOOST_TEST(contains(picture, "…<title>" + text + "</title>"));
    BOOST_TEST(is_valid_utf8(picture));
  }
}

BOOST_AUTO_TEST_CASE(any_finite_numbers_give_finite_shapes) {
  std::vector<std::string> pictures{svg(BarChart{}),    svg(HeatMap{}),   svg(LineChart{}),
                                    svg(ScatterPlot{}), svg(ArrowPlot{}), svg(TokenStrips{})};
  for (const double x : {0.0, -3.0, 1e-30, 1e30}) {
    for (const std::string& picture : figures("tea", x)) pictures.push_back(picture);
  }
  for (const std::string& picture : pictures) {
    BOOST_TEST(!contains(picture, "nan"));
    BOOST_TEST(!contains(picture, "inf"));
  }
}

BOOST_AUTO_TEST_CASE(bars_are_as_long_as_their_values) {
  const std::vector<double> bars = widths(svg(BarChart{"", {{"a", 4}, {"b", 1}, {"c", -2}}}));
  BOOST_TEST_REQUIRE(bars.size() == 3);
  BOOST_TEST(near(bars[0] / bars[1], 4, 0.01));
  BOOST_TEST(near(bars[2] / bars[1], 2, 0.01));
}

BOOST_AUTO_TEST_SUITE_END()
