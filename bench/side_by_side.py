#!/usr/bin/env python3
"""Time Bowline beside the Python baselines, and every command on every kind of input.

usage: side_by_side.py BUILD_FOLDER [PART...]     PART: library peers latency scaling commands

The baselines run on the Python that BOWLINE_PYTHON names, which needs scikit-learn, SciPy, gensim
and Polars. The tables are Markdown, and the chart goes to BUILD_FOLDER/speed.svg.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from time import perf_counter

import inputs
from chart import ratio_chart

HERE = Path(__file__).resolve().parent
PYTHON = os.environ.get("BOWLINE_PYTHON", "python3")
NPZ = "-o out/x.npz"


@dataclass
class Race:
    job: str
    ours: str
    rival: str
    theirs: str


def vectorizing(corpus: str, tokenizer: str, rival: str, theirs: str) -> Race:
    ours = f"vectorize {corpus}.txt --tokenizer {tokenizer} {NPZ}"
    return Race(f"TF-IDF of {corpus}, {tokenizer}", ours, rival, f"peers.py {theirs}")


def searching(weighting: str) -> Race:
    ours = f"search out/{weighting}.bowline --queries queries.txt -o out/run.trec"
    return Race(
        f"20,000 queries, {weighting}", ours, "SciPy", "peers.py search gcide.txt queries.txt"
    )


def training(method: str) -> Race:
    ours = f"word2vec gcide.txt --tokenizer sklearn --method {method} --epochs 1 -o out/v.bin"
    return Race(f"One epoch of {method}", ours, "gensim", f"peers.py word2vec gcide.txt {method}")


RACES = [
    vectorizing("gcide", "sklearn", "scikit-learn", "tfidf gcide.txt"),
    vectorizing("gcide", "sklearn", "Polars", "polars gcide.txt"),
    vectorizing("gcide", "sklearn,ngrams", "scikit-learn", "tfidf gcide.txt 2"),
    vectorizing("fortunes", "sklearn", "scikit-learn", "tfidf fortunes.txt"),
    vectorizing("glosses", "sklearn", "scikit-learn", "tfidf glosses.txt"),
    vectorizing("long", "sklearn", "scikit-learn", "tfidf long.txt"),
    searching("bm25"),
    searching("tfidf"),
    Race(
        "All pairs of glosses",
        "similar glosses.txt --tokenizer sklearn -o out/x.tsv",
        "SciPy",
        "peers.py search glosses.txt glosses.txt",
    ),
    Race(
        "20 clusters of glosses",
        "cluster glosses.txt --tokenizer sklearn --clusters 20 -o out/x.tsv",
        "scikit-learn",
        "peers.py cluster glosses.txt",
    ),
    Race(
        "45 labels for glosses",
        "classify topics.csv --label label --test new-topics.csv --tokenizer sklearn",
        "scikit-learn",
        "classify_peer.py topics.csv new-topics.csv",
    ),
    training("skipgram"),
    training("cbow"),
]

LATENCY = [
    f"vectorize five.txt {NPZ}",
    "search out/bm25.bowline -q falcon",
    *(f"vectorize gcide.{kind} {NPZ}" for kind in ("txt", "csv", "jsonl")),
]

SCALING = [
    f"vectorize gcide.txt --tokenizer sklearn {NPZ}",
    f"vectorize gcide.txt --tokenizer lowercase,stopwords,stem {NPZ}",
    f"vectorize gcide.txt --tokenizer sklearn,ngrams {NPZ}",
    f"vectorize growing.txt --tokenizer sklearn {NPZ}",
    "fit gcide.txt --tokenizer sklearn -o out/m.bowline",
    "fit copies.txt --tokenizer sklearn -o out/x.bowline",
    f"vectorize gcide.txt --model out/m.bowline {NPZ}",
    f"vectorize copies.txt --model out/m.bowline {NPZ}",
    training("skipgram").ours,
]

CORPORA = ["five", "glosses", "long", "fortunes", "growing"]
COMMANDS = {
    "tokens": "tokens {}.txt -o out/x.jsonl",
    "vocab": "vocab {}.txt -o out/x.tsv",
    "vectorize": "vectorize {}.txt " + NPZ,
    "fit": "fit {}.txt -o out/m.bowline",
    "vectorize --model": "vectorize {}.txt --model out/m.bowline " + NPZ,
    "index": "index {}.txt -o out/i.bowline",
    "search": "search out/i.bowline --queries few-queries.txt -o out/run.trec",
    "similar --with": "similar few-queries.txt --with {}.txt -o out/x.tsv",
    "keywords": "keywords {}.txt -o out/x.tsv",
    "classify": "classify labelled-{}.tsv --label label --holdout 25% --cost 1",
    "compare": "compare labelled-{}.tsv --label label --weighting tfidf --folds 2",
    "cluster": "cluster {}.txt --clusters 4 -o out/x.tsv",
    "word2vec": "word2vec {}.txt --epochs 1 --min-count 1 -o out/v.bin",
    "neighbors": "neighbors out/v.bin -q a",
}


def best_of_a_few(seconds: Callable[[], float]) -> float:
    """The best of five runs, or of as many as begin within five seconds."""
    times = [seconds()]
    while len(times) < 5 and sum(times) < 5:
        times.append(seconds())
    return min(times)


def run(command: list[str]) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{' '.join(command)}\n{result.stderr}")
    return result.stdout


def bowline(arguments: str, threads: int = 1, under: str = "") -> float:
    """The seconds of one whole process, which overwrites nothing: freeing a file takes time too."""
    words = arguments.split()
    for word in words:
        inputs.provide(word)
    if "-o" in words:
        Path(words[words.index("-o") + 1]).unlink(missing_ok=True)
    start = perf_counter()
    run([*under.split(), "../bin/bowline", *words, "--threads", str(threads)])
    return perf_counter() - start


def our_time(arguments: str, threads: int = 1) -> float:
    return best_of_a_few(lambda: bowline(arguments, threads))


def time_and_memory(arguments: str, threads: int) -> str:
    seconds = best_of_a_few(lambda: bowline(arguments, threads, under="time -f %M -o out/memory"))
    megabytes = int(Path("out/memory").read_text()) / 1024
    return f"{seconds:.3f}\N{NO-BREAK SPACE}s, {megabytes:.0f}\N{NO-BREAK SPACE}MB"


@cache
def their_time(command: str) -> float:
    script, *arguments = command.split()
    return best_of_a_few(lambda: float(run([PYTHON, str(HERE / script), *arguments])))


def print_table(header: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def save_index(weighting: str) -> Path:
    path = Path("out", f"{weighting}.bowline")
    bowline(f"index gcide.txt --tokenizer sklearn --weighting {weighting} -o {path}")
    return path


def library() -> None:
    for program in sorted(Path("../bin").glob("bench-*")):
        subprocess.run([program], check=True)


def peers() -> None:
    if subprocess.run([PYTHON, "-c", "import gensim, polars, sklearn"], check=False).returncode:
        print("No baselines: set BOWLINE_PYTHON to a Python with scikit-learn, gensim and Polars.")
        return
    save_index("bm25")
    save_index("tfidf")
    ratios: dict[str, float] = {}

    def row(race: Race) -> list[str]:
        ours, theirs = our_time(race.ours), their_time(race.theirs)
        ratios[f"{race.job}, against {race.rival}"] = theirs / ours
        return [race.job, f"{ours:.3f} s", race.rival, f"{theirs:.2f} s", f"{theirs / ours:.1f}"]

    print_table(["Job, on one thread", "Bowline", "Baseline", "Its time", "Ratio"], map(row, RACES))
    Path("../speed.svg").write_text(ratio_chart(ratios), "utf-8")


def latency() -> None:
    size = save_index("bm25").stat().st_size / Path("gcide.txt").stat().st_size
    rows = ([f"`{job.split(' -o')[0]}`", f"{our_time(job) * 1000:.0f} ms"] for job in LATENCY)
    print_table(["Job, on one thread", "Time"], rows)
    print(f"\nThe index is {size:.2f} times the size of its text.")


def scaling() -> None:
    rows = (
        [f"`{job.split(' -o')[0]}`", *(time_and_memory(job, n) for n in (1, 2))] for job in SCALING
    )
    print_table(["Job", "One thread", "Two threads"], rows)


def commands() -> None:
    # A corpus at a time, since later commands read the files that earlier ones wrote.
    columns = [
        [time_and_memory(job.format(name), 2) for job in COMMANDS.values()] for name in CORPORA
    ]
    rows = ([f"`{name}`", *cells] for name, *cells in zip(COMMANDS, *columns, strict=True))
    print_table(["On two threads", *CORPORA], rows)


PARTS = {part.__name__: part for part in (library, peers, latency, scaling, commands)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    os.chdir(Path(sys.argv[1], "corpora"))
    Path("out").mkdir(exist_ok=True)
    for name in sys.argv[2:] or PARTS:
        PARTS[name]()
