#!/bin/sh
# Downloads the public data sets of chapters 10 and 11 into FOLDER, and checks them.
#
#   sentiment  Sentiment Labelled Sentences (Kotzias, Denil, de Freitas and Smyth, 2015; CC BY 4.0)
#   scifact    SciFact (Wadden et al., 2020; claims CC BY 4.0, abstracts ODC-By 1.0), as BEIR has it
#
# BOWLINE_SENTIMENT_URL and BOWLINE_SCIFACT_URL name other copies of the same zip files.
# shellcheck disable=SC2317  # The checks are called by a computed name.
set -eu

uci=https://archive.ics.uci.edu/static/public/331
beir=https://public.ukp.informatik.tu-darmstadt.de/thakur/BEIR/datasets
sentiment_url=${BOWLINE_SENTIMENT_URL:-$uci/sentiment+labelled+sentences.zip}
scifact_url=${BOWLINE_SCIFACT_URL:-$beir/scifact.zip}

fail() {
  echo "download-data: $*" >&2
  exit 1
}

# Each check looks at a folder, and succeeds only if the set is there and whole.

check_sentiment() (
  cd "$1" 2>/dev/null && sha256sum --check --status 2>/dev/null <<SUMS
47003fc0a0d4840b00e96e715b6189bad09e7443a3da41c4cbe12ffc79f86ae3  amazon_cells_labelled.txt
aef2e49e3da25714d61175e3a6e68eeef74a20a2f914318dc3be9947ea86512d  imdb_labelled.txt
c76468b7b5c6e56a0804d728345c5f84aa2142ddb214420f61cc9cfd4c00d2ea  yelp_labelled.txt
SUMS
)

# Copies of SciFact differ in how their JSON is spelt, so this counts what is in them: 5,183
# documents, and 339 judgements for 300 queries, all of whose documents and queries are there.
check_scifact() (
  cd "$1" 2>/dev/null && awk '
    FILENAME ~ /jsonl$/ && match($0, /"_id": *"[^"]*"/) {
      split(substr($0, RSTART, RLENGTH), parts, "\"")
      known[FILENAME, parts[4]] = 1
      documents += FILENAME == "corpus.jsonl"
    }
    FILENAME ~ /tsv$/ && ("queries.jsonl", $1) in known && ("corpus.jsonl", $2) in known {
      judgements++
      queries += !seen[$1]++
    }
    END { exit !(documents == 5183 && judgements == 339 && queries == 300) }
  ' corpus.jsonl queries.jsonl qrels/test.tsv 2>/dev/null
)

# fetch NAME URL FOLDER_IN_THE_ZIP FILE...
# Only the named files are taken from the archive, and the set appears whole or not at all.
fetch() {
  name=$1 url=$2 inside=$3
  shift 3
  if "check_$name" "$folder/$name"; then
    echo "$folder/$name is already there."
    return
  fi
  [ ! -e "$folder/$name" ] ||
    fail "$folder/$name does not hold the expected data; move it away and try again"
  echo "Downloading $url"
  curl --fail --location --silent --show-error --output "$work/$name.zip" --url "$url" ||
    fail "cannot download $url; check the network and try again"
  for file; do
    mkdir -p "$(dirname "$work/$name/$file")"
    unzip -p "$work/$name.zip" "$inside/$file" >"$work/$name/$file" 2>/dev/null ||
      fail "$url is not a whole zip file that holds $inside/$file"
  done
  "check_$name" "$work/$name" || fail "$url does not hold the expected data, so it was not kept"
  mv "$work/$name" "$folder/$name" || fail "cannot write $folder/$name"
  echo "Saved $folder/$name"
}

if [ $# -ne 1 ]; then
  echo "usage: download-data.sh FOLDER" >&2
  exit 2
fi
for tool in curl unzip; do
  command -v $tool >/dev/null || fail "$tool is needed; install the package of that name"
done
folder=$1
mkdir -p "$folder"
work=$(mktemp -d "$folder/.download.XXXXXX")
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# One host being down should not keep the other set away.
status=0
(fetch sentiment "$sentiment_url" "sentiment labelled sentences" \
  amazon_cells_labelled.txt imdb_labelled.txt yelp_labelled.txt readme.txt) || status=1
(fetch scifact "$scifact_url" scifact corpus.jsonl queries.jsonl qrels/test.tsv) || status=1
exit $status
