#include "bowline/cli/command.hpp"
#include "bowline/cli/input_options.hpp"
#include "bowline/cli/output_options.hpp"
#include "bowline/cli/pipeline_options.hpp"
#include "bowline/core/term_encoder.hpp"
#include "bowline/report/json.hpp"

namespace bowline::cli {

namespace {

void write_tokens(const Chain& tokenizer, Source source, Output& output) {
  RecordWriter records = output.records({"id", "tokens"});
  TermEncoder encoder(tokenizer);
  Tokens tokens;
  for (Documents batch; source.next(batch);) {
    const EncodedTexts& texts = encoder.encode(batch.texts);
    for (std::size_t document = 0; document < batch.size(); ++document) {
      tokens.clear();
      for (const TermId term : texts[document]) tokens.add(encoder.terms()[term]);
      records.write({batch.ids[document], tokens});
    }
  }
  records.finish();
}

/// JSON Lines keeps to one object a document; the other formats have a line for each stage.
void write_stages(const Chain& tokenizer, Source source, Output& output) {
  const bool is_nested = output.format() == "jsonl";
  RecordWriter records = is_nested ? output.records({"id", "tokens", "stages"})
                                   : output.records({"id", "stage", "tokens"});
  for (Documents batch; source.next(batch);) {
    for (std::size_t document = 0; document < batch.size(); ++document) {
      const std::vector<Tokens> results = tokenizer.explain(batch.texts[document]);
      std::vector<Cell> stages;
      for (std::size_t stage = 0; stage < results.size(); ++stage) {
        const std::string& label = tokenizer.stages()[stage].label;
        if (is_nested) {
          stages.emplace_back(json_object({{"stage", label}, {"tokens", results[stage]}}));
        } else {
          records.write({batch.ids[document], label, results[stage]});
        }
      }
      if (is_nested) records.write({batch.ids[document], results.back(), json_array(stages)});
    }
  }
  records.finish();
}

void run(const Arguments& arguments, const Registry& plugins) {
  const Chain tokenizer = plugins.tokenizer(arguments.text("tokenizer"));
  Output output(arguments);
  const auto write = arguments.has("explain") ? write_stages : write_tokens;
  write(tokenizer, open_inputs(arguments), output);
  output.commit();
}

}  // namespace

Command tokens_command() {
  OptionGroup tokenizing =
      pipeline_options().without({"weighting", "scorer", "min-df", "max-df", "max-terms", "order"});
  tokenizing.options.push_back({.name = "explain", .help = "Show the tokens after every stage"});
  return {.name = "tokens",
          .summary = "Show the tokens of each document",
          .usage = "INPUT... [options]",
          .examples = {{"Cut each line into words", "bowline tokens notes.txt"},
                       {"See what each stage does",
                        "bowline tokens notes.txt --tokenizer stopwords,stem,ngrams --explain"},
                       {"Try one sentence", "echo \"They're 3.5 km away\" | bowline tokens -"}},
          .options = {tokenizing, input_options(), output_options()},
          .run = run};
}

}  // namespace bowline::cli
