"""Vectorizes JSON Lines on a Spark cluster, by piping each partition through bowline.

Run it with spark-submit. The driver and every worker need `bowline` on their PATH.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from pyspark import SparkContext, SparkFiles


def pipe(lines: Iterable[str], command: list[str]) -> Iterator[bytes]:
    """Gives the output of a bowline command for a partition, or nothing if that is empty."""
    if text := "\n".join(line for line in lines if line.strip()):
        command = ["bowline", *command, "-", "--input-format=jsonl"]
        yield subprocess.check_output(command, input=text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", help="JSON Lines: a file, a folder or a pattern")
    parser.add_argument("vectors", help="a new folder for the vectors, as JSON Lines")
    parser.add_argument("model", type=Path, help="where the driver saves the merged model")
    parser.add_argument("--id", default="id", help="the key of the ids (default: id)")
    for name in ("text", "tokenizer", "weighting", "min-df", "max-df", "max-terms"):
        parser.add_argument(f"--{name}", dest=name, action="append", help="as for bowline fit")
    arguments = parser.parse_args()

    def options(*names: str) -> list[str]:
        return [f"--{name}={value}" for name in names for value in vars(arguments)[name] or []]

    keys = [f"--id={arguments.id}", *options("text")]
    fit = ["fit", "--output=-", *keys, *options("tokenizer", "weighting")]
    vectorize = ["vectorize", "--format=jsonl", *keys]
    model: Path = arguments.model

    def vectors(lines: Iterable[str]) -> Iterator[str]:
        for output in pipe(lines, [*vectorize, "--model", SparkFiles.get(model.name)]):
            yield from (line.decode() for line in output.splitlines())

    with SparkContext(appName="bowline") as spark, tempfile.TemporaryDirectory() as folder:
        corpus = spark.textFile(arguments.corpus)
        shards: list[Path] = []
        for saved in corpus.mapPartitions(lambda lines: pipe(lines, fit)).collect():
            shards.append(Path(folder, f"{len(shards)}.bowline"))
            shards[-1].write_bytes(saved)
        pruning = options("min-df", "max-df", "max-terms")
        subprocess.run(["bowline", "fit", *shards, *pruning, "-o", model], check=True)

        spark.addFile(str(model))
        corpus.mapPartitions(vectors).saveAsTextFile(arguments.vectors)


if __name__ == "__main__":
    main()
