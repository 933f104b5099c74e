#!/usr/bin/env python3
"""Print how well files of word vectors agree with people, as gensim measures it.

FOLDER holds wordsim353.tsv (Finkelstein et al. 2002) and questions-words.txt (Mikolov et al.
2013). Both come with gensim's test data, which is the default. Needs gensim.
"""

import argparse
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from gensim.test.utils import datapath

COMMONEST = 30_000  # Analogies are asked, and answered, among so many words.


def analogy_accuracy(vectors: KeyedVectors, questions: Path) -> float:
    """The figure of gensim's evaluate_word_analogies, from a few large matrix products."""
    directions = vectors.get_normed_vectors()[:COMMONEST]
    lines = [line.lower().split() for line in questions.read_text().splitlines()]
    numbers = [[vectors.get_index(word, COMMONEST) for word in line] for line in lines]
    asked = np.array([row for row in numbers if len(row) == 4 and max(row) < COMMONEST])
    right = 0
    for batch in np.array_split(asked, 1 + len(asked) // 500):
        a, b, c, answer = batch.T
        scores = (directions[b] - directions[a] + directions[c]) @ directions.T
        np.put_along_axis(scores, batch[:, :3], -np.inf, axis=1)
        right += int((scores.argmax(axis=1) == answer).sum())
    return right / len(asked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vectors", type=Path, nargs="+", help="NAME.bin, or word2vec text")
    parser.add_argument("--data", type=Path, metavar="FOLDER", default=Path(datapath("")))
    arguments = parser.parse_args()
    print("WordSim-353  analogies  file")
    for path in arguments.vectors:
        vectors = KeyedVectors.load_word2vec_format(path, binary=path.suffix == ".bin")
        spearman = vectors.evaluate_word_pairs(arguments.data / "wordsim353.tsv")[1].statistic
        accuracy = analogy_accuracy(vectors, arguments.data / "questions-words.txt")
        print(f"{spearman:11.3f}  {accuracy:9.3f}  {path}")


if __name__ == "__main__":
    main()
