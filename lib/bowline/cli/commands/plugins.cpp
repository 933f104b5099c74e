#include "bowline/cli/command.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/report/json.hpp"
#include "bowline/report/plugin_reference.hpp"

namespace bowline::cli {

namespace {

Json options_json(const Manual& manual) {
  std::vector<Cell> options;
  for (const Option& option : manual.options) {
    options.emplace_back(json_object({{"name", option.name},
                                      {"values", option.allowed()},
                                      {"default", option.fallback},
                                      {"help", option.help}}));
  }
  return json_array(options);
}

void run(const Arguments& arguments, const Registry& plugins) {
  const std::vector<PluginSection> sections = find_plugins(plugins, arguments.inputs());
  Output output(arguments);
  if (output.is_table()) {
    output.file().write(plugins_text(sections, output.screen()));
  } else if (output.format() == "markdown") {
    output.file().write(plugins_markdown(sections));
  } else {
    RecordWriter records =
        output.records({"kind", "name", "summary", "advice", "formula", "options"});
    for (const auto& [kind, manuals] : sections) {
      for (const Manual& manual : manuals) {
        records.write({name_of(kind), manual.name, manual.summary, manual.advice, manual.formula,
                       options_json(manual)});
      }
    }
    records.finish();
  }
  output.commit();
}

}  // namespace

Command plugins_command() {
  return {.name = "plugins",
          .summary = "List the tokenizers, weightings and scorers, with their options",
          .usage = "[NAME...] [options]",
          .description =
              "A name picks one plugin, or one kind. Commas separate the stages of a "
              "tokenizer and colons a plugin's options, as in stopwords,ngrams:max=3.",
          .examples = {{"Read about one plugin", "bowline plugins bm25"},
                       {"List the scorers", "bowline plugins scorers"},
                       {"Write the whole reference as Markdown", "bowline plugins -o plugins.md"}},
          .options = {output_options({"markdown"})},
          .run = run};
}

}  // namespace bowline::cli
