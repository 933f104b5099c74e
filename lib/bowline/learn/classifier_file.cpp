#include "bowline/learn/classifier_file.hpp"

#include <algorithm>
#include <cmath>

#include "bowline/io/container.hpp"
#include "bowline/io/container_writer.hpp"

namespace bowline {
namespace {

std::vector<float> finite_numbers(const Container& file, std::string_view name, std::size_t size) {
  const std::span<const float> numbers = file.array<float>(name, size);
  if (!std::all_of(numbers.begin(), numbers.end(), [](float it) { return std::isfinite(it); })) {
    throw file.damaged("a weight of the classifier is not a number");
  }
  return {numbers.begin(), numbers.end()};
}

}  // namespace

void save_classifier(const Classifier& classifier, OutputFile file) {
  ContainerWriter sections(Saved::classifier);
  write_encoder(sections, classifier.encoder());
  sections.add_strings("classifier.labels", classifier.labels());
  sections.add_text("classifier.method", std::string(name_of(classifier.loss())));
  sections.add_number("classifier.cost", classifier.cost());
  sections.add_array("classifier.biases", classifier.model().biases);
  sections.add_array("classifier.weights", classifier.model().weights);
  sections.write([&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

Classifier load_classifier(const std::string& path, const Registry& plugins) {
  const Container file(path);
  file.require(Saved::classifier);
  Encoder encoder = read_encoder(file, plugins);
  Strings labels = file.valid_strings("classifier.labels");
  if (labels.size() < 2) throw file.damaged("the classifier has fewer than two labels");
  const std::string_view method = file.text("classifier.method");
  const Loss loss = method == name_of(Loss::svm) ? Loss::svm : Loss::logistic;
  if (method != name_of(loss)) throw file.damaged("the classifier's method is unknown");

  LinearModel model(0, 0);
  model.biases = finite_numbers(file, "classifier.biases", labels.size());
  model.weights = finite_numbers(file, "classifier.weights", encoder.columns() * labels.size());
  return {std::move(encoder), std::move(labels), std::move(model), loss,
          file.number<double>("classifier.cost")};
}

}  // namespace bowline
