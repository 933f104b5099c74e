#!/usr/bin/env bash
# Runs docs/spark_vectorize.py on a cluster of two workers on this machine's loopback, and compares
# its model and vectors with those of one process. It needs Java, and spark-submit on the PATH.
#
#   tests/spark/check.sh build/bin [CORPUS]
#
# CORPUS is a folder of .jsonl files whose objects have an id. Without it, one is made up.
set -euo pipefail

script=$(realpath "$(dirname "$0")/../../docs/spark_vectorize.py")
PATH=$(realpath "${1:?name the folder that holds bowline}"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
corpus=$(realpath "${2:-$scratch/corpus}")
cd "$scratch"

if [ $# -lt 2 ]; then
  mkdir corpus
  touch corpus/empty.jsonl
  awk 'BEGIN {
    for (id = 1; id <= 6000; id++) {
      text = ""
      for (word = 0; word <= id % 12; word++) text = text " thé" int(300 * rand() * rand())
      printf "{\"id\": %d, \"text\": \"%s\"}\n", id, text > ("corpus/" id % 3 ".jsonl")
    }
  }'
fi

options=(--tokenizer ngrams --min-df 2)
SPARK_LOCAL_IP=127.0.0.1 spark-submit --master 'local-cluster[2,1,1024]' \
  --conf spark.driver.host=127.0.0.1 --conf spark.ui.enabled=false \
  --conf spark.cores.max=2 --conf spark.scheduler.minRegisteredResourcesRatio=1 \
  "$script" "$corpus" vectors spark.bowline "${options[@]}" 2> log || { cat log >&2; exit 1; }
for id in 0 1; do
  grep -q "Finished task .*(executor $id)" log || { echo "worker $id did nothing" >&2; exit 1; }
done

bowline fit "$corpus"/*.jsonl "${options[@]}" -o one.bowline
bowline vectorize "$corpus"/*.jsonl "${options[@]}" -o one.jsonl
cmp one.bowline spark.bowline
cmp <(LC_ALL=C sort one.jsonl) <(LC_ALL=C sort vectors/part-*)
echo "Two Spark workers gave the same model and $(wc -l < one.jsonl) vectors as one process."
