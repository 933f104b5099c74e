"""Writes a fitted scikit-learn vectorizer as JSON, for `bowline fit --from-sklearn`."""

import json

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer


def export(vectorizer: CountVectorizer, path: str) -> None:
    """Takes a CountVectorizer, or a TfidfVectorizer, which is one too."""
    stop_words = sorted(vectorizer.get_stop_words() or [])
    exported = {
        "class": type(vectorizer).__name__,
        "settings": vectorizer.get_params() | {"stop_words": stop_words},
        "terms": vectorizer.get_feature_names_out().tolist(),
        "idf": vectorizer.idf_.tolist() if getattr(vectorizer, "use_idf", False) else None,
    }
    with open(path, "w", encoding="utf-8") as file:
        # A grid search leaves NumPy's numbers among the settings.
        json.dump(
            exported, file, default=lambda x: x.item() if isinstance(x, np.generic) else repr(x)
        )
