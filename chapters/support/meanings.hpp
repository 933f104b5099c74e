#pragma once

/// @file
/// What the two chapters on word vectors share.

#include "bowline/cli/arguments.hpp"
#include "bowline/core/documents.hpp"
#include "bowline/embed/word_vectors.hpp"
#include "support/lesson.hpp"

namespace bowline::tutorial {

/// Every sense in WordNet as a dictionary would print it: "car, auto: a motor vehicle with...".
/// The examples of verbs are left out, since they are the queries of wordnet_verb_collection().
Documents wordnet_entries();

/// `--embedding`, with which a reader skips the training.
cli::OptionSpec embedding_option();
/// `--save`, which keeps the vectors for a later `--embedding`.
cli::OptionSpec save_option();

/// The vectors of `--embedding`, or else skip-gram's for these texts, in a few seconds for WordNet.
/// It says which. In a small corpus it keeps every word, so that there is something to look at.
/// Throws Error if no two words stand together.
WordVectors learn_or_load(Lesson& lesson, const Strings& texts);

}  // namespace bowline::tutorial
