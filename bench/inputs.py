"""The inputs of side_by_side.py that are made from the corpora of corpora.py."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from string import ascii_lowercase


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


def prepare(folder: Path) -> None:
    """Adds the files that the folder of corpora does not have yet."""

    def write(name: str, documents: Iterable[str]) -> None:
        if (folder / name).exists():
            return
        with (folder / "partial").open("w", encoding="utf-8") as file:
            file.writelines(f"{document}\n" for document in documents)
        (folder / "partial").rename(folder / name)

    gcide = folder / "gcide.txt"
    write("five.txt", islice(lines(folder / "glosses.txt"), 5))
    write("long.txt", long_documents(gcide))
    write("copies.txt", (line for _ in range(10) for line in lines(gcide)))
    write("growing.txt", growing(gcide))
    write("few-queries.txt", islice(lines(folder / "queries.txt"), 1000))
    for name in ("five", "glosses", "long", "fortunes", "growing"):
        write(f"{name}.tsv", labelled(folder / f"{name}.txt"))
