"""The inputs of side_by_side.py that are made from the corpora of corpora.py."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from string import ascii_lowercase

from corpora import senses


def lines(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8", newline="\n") as file:
        yield from (line.rstrip("\n") for line in file)


def long_documents(corpus: Path) -> Iterator[str]:
    """Two hundred entries to a document, which is about 55 kB."""
    entries = lines(corpus)
    while group := list(islice(entries, 200)):
        yield " ".join(group)


def growing(corpus: Path) -> Iterator[str]:
    """Ten copies. Each spells the rarest words in its own way, so the vocabulary keeps growing."""
    text = corpus.read_text("utf-8").rstrip("\n")
    counts = Counter(re.findall(r"\w\w+", text))
    marked = re.sub(r"\w\w+", lambda word: word[0] + "\0" * (counts[word[0]] == 1), text)
    for ending in ["", *ascii_lowercase[:9]]:
        yield marked.replace("\0", ending)


def labelled(corpus: Path) -> Iterator[str]:
    """Runs of documents take two labels in turn. They serve to time learning, not to judge it."""
    run = max(1, sum(1 for _ in lines(corpus)) // 4)
    yield "label\ttext"
    for number, line in enumerate(lines(corpus)):
        yield f"{'ab'[number // run % 2]}\t{line}"


def as_csv(rows: Iterable[Iterable[str]], *header: str) -> Iterator[str]:
    for row in chain([header], rows):
        yield ",".join('"' + cell.replace('"', '""') + '"' for cell in row)


def topics(first: int, step: int) -> Iterator[str]:
    """Some of WordNet's glosses, labelled with its 45 categories."""
    return as_csv(islice(senses(), first, None, step), "text", "label")


GCIDE = Path("gcide.txt")
MAKERS: dict[str, Callable[[], Iterable[str]]] = {
    "five.txt": lambda: islice(lines(Path("glosses.txt")), 5),
    "long.txt": lambda: long_documents(GCIDE),
    "copies.txt": lambda: (line for _ in range(10) for line in lines(GCIDE)),
    "growing.txt": lambda: growing(GCIDE),
    "few-queries.txt": lambda: islice(lines(Path("queries.txt")), 1000),
    "gcide.csv": lambda: as_csv(([line] for line in lines(GCIDE)), "text"),
    "gcide.jsonl": lambda: (json.dumps({"text": line}) for line in lines(GCIDE)),
    "topics.csv": lambda: topics(0, 5),
    "new-topics.csv": lambda: topics(1, 20),
}


def provide(name: str) -> None:
    """Writes an input to the current folder, if the word names one that is not there yet."""
    if Path(name).exists():
        return
    if name.startswith("labelled-"):
        source = Path(name.removeprefix("labelled-")).with_suffix(".txt")
        provide(source.name)
        documents: Iterable[str] = labelled(source)
    elif name in MAKERS:
        documents = MAKERS[name]()
    else:
        return
    with Path("partial").open("w", encoding="utf-8") as file:
        file.writelines(f"{document}\n" for document in documents)
    Path("partial").rename(name)
