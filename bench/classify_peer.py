#!/usr/bin/env python3
"""Fit the models of `bowline classify TRAIN --test TEST` in scikit-learn, and print the seconds.

usage: classify_peer.py TRAIN.csv TEST.csv [logistic|svm] [COST]     needs: scikit-learn

The files have a header, and the text and the label in their first two columns. It runs on one
thread, and imports are not timed. Tokens are scikit-learn's, as with `--tokenizer sklearn`. The
solver, its tolerances, the costs that are tried and the rows that they are tried on are Bowline's.
The cost and the accuracy go to standard error, so that the two can be seen to agree.
"""

import csv
import os
import sys
from time import perf_counter
from typing import Any, TypeAlias

os.environ["OMP_NUM_THREADS"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

Column: TypeAlias = NDArray[Any]


def read(path: str) -> tuple[Column, Column]:
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.reader(file))[1:]
    return np.array([row[0] for row in rows], dtype=object), np.array([row[1] for row in rows])


def model(method: str, cost: float, tolerance: float) -> LinearSVC | OneVsRestClassifier:
    if method == "svm":
        return LinearSVC(C=cost, tol=tolerance, dual=False)
    return OneVsRestClassifier(LogisticRegression(C=cost, tol=tolerance, solver="liblinear"))


def choose_cost(texts: Column, labels: Column, method: str) -> float:
    deck = np.random.RandomState(1).permutation(len(labels))
    deck = deck[np.argsort(labels[deck], kind="stable")]
    trials = []
    tested = 0
    for fold in range(5):
        if tested >= 1500:
            break
        test = np.isin(np.arange(len(labels)), deck[fold::5])
        vectorizer = TfidfVectorizer()
        training = vectorizer.fit_transform(texts[~test])
        trials.append((training, labels[~test], vectorizer.transform(texts[test]), labels[test]))
        tested += int(test.sum())

    best, most_right = 0.0, -1
    for step in range(7):
        cost = 4.0**step / (16 if method == "svm" else 1)
        right = sum(
            int((model(method, cost, 1e-2).fit(x, y).predict(unseen) == truth).sum())
            for x, y, unseen, truth in trials
        )
        if right > most_right:
            best, most_right = cost, right
        elif step >= 3:
            break
    return best


def classify(train: str, test: str, method: str = "logistic", cost: str = "") -> float:
    """From the files to the accuracy."""
    start = perf_counter()
    texts, labels = read(train)
    unseen, truth = read(test)
    chosen = float(cost) if cost else choose_cost(texts, labels, method)
    vectorizer = TfidfVectorizer()
    fitted = model(method, chosen, 1e-4).fit(vectorizer.fit_transform(texts), labels)
    accuracy = (fitted.predict(vectorizer.transform(unseen)) == truth).mean()
    seconds = perf_counter() - start
    print(f"cost {chosen:g}, accuracy {accuracy:.4f}", file=sys.stderr)
    return seconds


if __name__ == "__main__":
    print(f"{classify(*sys.argv[1:]):.3f}")
