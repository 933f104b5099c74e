#include "bowline/cli/command.hpp"

namespace bowline::cli {

// Each is defined in the file of its name in commands/.
Command tokens_command();
Command vocab_command();
Command vectorize_command();
Command fit_command();
Command index_command();
Command search_command();
Command similar_command();
Command keywords_command();
Command compare_command();
Command classify_command();
Command cluster_command();
Command word2vec_command();
Command neighbors_command();
Command plugins_command();
Command manual_command();

std::vector<Command> tool_commands() {
  return {
      // From text to vectors
      tokens_command(),
      vocab_command(),
      vectorize_command(),

      // Saved models
      fit_command(),

      // Searching
      index_command(),
      search_command(),
      similar_command(),
      keywords_command(),

      // Learning
      compare_command(),
      classify_command(),
      cluster_command(),

      // Word vectors
      word2vec_command(),
      neighbors_command(),

      // About Bowline
      plugins_command(),
      manual_command(),
  };
}

}  // namespace bowline::cli
