#!/usr/bin/env bash
# Builds the libFuzzer targets in build-fuzz/, and runs each for some seconds. It needs Clang 19, or
# another in CXX. What they learn, and any input that breaks one, stays in build-fuzz/found/.
#
#   tests/fuzz/run.sh SECONDS [NAME...]
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:?say how many seconds each target gets}
shift
[[ $# -gt 0 ]] || set -- table choice model vectors

CXX=${CXX:-clang++-19} cmake -S . -B build-fuzz -DBOWLINE_FUZZERS=ON -DCMAKE_BUILD_TYPE=Fuzz \
  -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only" >/dev/null
cmake --build build-fuzz --parallel "$(nproc)" --target fuzzers >/dev/null

mkdir -p build-fuzz/found/{table,choice,model,vectors}
cd build-fuzz/found
# The table target takes its options from the first byte.
for sample in ../../docs/samples/*.{csv,tsv,jsonl}; do
  for options in 00 02 04 18; do
    { printf %b "\\x$options" && cat "$sample"; } >"table/$options-${sample##*/}"
  done
done
printf %s 'regex:pattern="\w{2,}",lowercase,stopwords,stem:language=german,ngrams:max=2' >choice/chain
printf %s 'smart:code=Lnu.ltc:slope=0.2' >choice/smart
printf %s 'bm25:k1=1.5:variant=bm25l' >choice/bm25
cp ../../tests/formats/* model
printf '2 2\ntea 1 0\nice cream 0 1e-3\n' >vectors/text
printf '1 2\ntea \0\0\200?\0\0\0\0\n' >vectors/binary

printf '%s\n' "$@" | xargs -P "$(nproc)" -I NAME sh -c "
  ../bin/fuzz-NAME -max_total_time=$seconds -timeout=60 -artifact_prefix=NAME- NAME 2>NAME.log ||
    { tail -n 60 NAME.log; exit 1; }
  echo NAME: \$(tail -n 1 NAME.log)"
