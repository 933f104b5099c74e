"""Writes a fitted scikit-learn vectorizer as JSON, for `bowline fit --from-sklearn`."""

import json
from typing import Any


def export(vectorizer: Any, path: str) -> None:
    """Takes a TfidfVectorizer or a CountVectorizer."""
    stop_words = sorted(vectorizer.get_stop_words() or [])
    exported = {
        "class": type(vectorizer).__name__,
        "settings": vectorizer.get_params() | {"stop_words": stop_words},
        "terms": vectorizer.get_feature_names_out().tolist(),
        "idf": vectorizer.idf_.tolist() if getattr(vectorizer, "use_idf", False) else None,
    }
    with open(path, "w", encoding="utf-8") as file:
        json.dump(exported, file, default=repr)
