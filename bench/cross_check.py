"""Checks that SciPy and scikit-learn read Bowline's matrices, and get TfidfVectorizer's numbers.

    python bench/cross_check.py build/bin/bowline gcide.txt fortunes.txt

Each corpus has one document a line. The exit status is 1 if anything differs.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from scipy.io import mmread
from scipy.sparse import csr_matrix, load_npz
from sklearn.datasets import load_svmlight_file
from sklearn.feature_extraction.text import TfidfVectorizer

TOLERANCE = 1e-6


@dataclass
class Setting:
    """One pipeline, in Bowline's words and in scikit-learn's."""

    options: str
    parameters: dict[str, Any]


SETTINGS = {
    "plain": Setting("--tokenizer sklearn", {}),
    "bigrams": Setting("--tokenizer sklearn,ngrams", {"ngram_range": (1, 2)}),
    "log-tf": Setting("--tokenizer sklearn --weighting tfidf:tf=log", {"sublinear_tf": True}),
    "min-df": Setting("--tokenizer sklearn --min-df 5", {"min_df": 5}),
}

READERS: dict[str, Callable[[Path], csr_matrix]] = {
    "x.npz": load_npz,
    "x.mtx": lambda path: csr_matrix(mmread(path, spmatrix=False)),
    "x.svm": lambda path: load_svmlight_file(str(path))[0],
}


def lines_of(path: Path) -> list[str]:
    """Splits at line feeds alone, where splitlines() would also split at form feeds."""
    return path.read_bytes().decode().removesuffix("\n").split("\n")


def difference(actual: csr_matrix, expected: csr_matrix) -> float:
    """The largest difference between two matrices, which must store the same number of values."""
    if actual.shape != expected.shape or actual.nnz != expected.nnz:
        return float("inf")
    return float(abs(actual - expected).max())


def check(bowline: Path, corpus: Path, name: str, folder: Path) -> bool:
    """Compares every format under one setting, and prints a line for each."""
    setting = SETTINGS[name]
    documents = {str(n): text for n, text in enumerate(lines_of(corpus), 1) if text.strip()}
    vectorizer = TfidfVectorizer(**setting.parameters)
    expected = vectorizer.fit_transform(documents.values())
    terms = list(vectorizer.get_feature_names_out())
    all_agree = True
    for file, read in READERS.items():
        command = [str(bowline), "vectorize", str(corpus), "-o", str(folder / file)]
        subprocess.run(command + setting.options.split(), check=True, stderr=subprocess.DEVNULL)
        matrix = read(folder / file)
        stem = file.removesuffix(".npz")
        largest = difference(matrix, expected)
        agrees = (
            largest <= TOLERANCE
            and lines_of(folder / f"{stem}.terms.txt") == terms
            and lines_of(folder / f"{stem}.ids.txt") == list(documents)
        )
        print(
            f"{'ok' if agrees else 'DIFFERS':8}{corpus.name} {name} {file}: "
            f"{matrix.shape[0]:,} x {matrix.shape[1]:,}, {matrix.nnz:,} values, "
            f"largest difference {largest:.1e}",
            flush=True,
        )
        all_agree &= agrees
    return all_agree


def main() -> int:
    parser = argparse.ArgumentParser(description="Compare Bowline's matrices with scikit-learn's.")
    parser.add_argument("bowline", type=Path, help="the built tool")
    parser.add_argument("corpora", type=Path, nargs="+", help="files with one document a line")
    parser.add_argument("--setting", action="append", choices=SETTINGS, help="default: all")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results = [
            check(arguments.bowline.resolve(), corpus, name, Path(folder))
            for corpus in arguments.corpora
            for name in arguments.setting or SETTINGS
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
