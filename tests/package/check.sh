#!/usr/bin/env bash
# Uses Bowline from outside its checkout, in every way that the docs offer. It needs a finished
# build in build/, and root, since it installs the Debian package and removes it again.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
outside=$(mktemp -d)
trap 'dpkg --purge bowline >/dev/null; rm -rf "$outside"' EXIT

# shows TEXT COMMAND...: fails unless the command prints the text.
shows() {
  local text=$1 output
  shift
  output=$("$@" | tr -s ' ')
  [[ $output == *"$text"* ]] || { printf '%s\nlacks "%s"\n' "$output" "$text" && return 1; }
}

# build_program FOLDER [CMAKE OPTION...]
build_program() {
  cmake -S "$root/tests/package/program" -B "$@" >/dev/null
  cmake --build "$1" --parallel "$(nproc)" >/dev/null
  shows "0.32192 a kite in a blue sky" "$1/kites"
}

echo "-- the docs' own commands, which install the package and build chapter 15's plugins"
cd "$root"
for page in README.md docs/install.md docs/plugins.md docs/performance.md; do
  # shellcheck disable=SC2016
  sed -n '/^```bash$/,/^```$/{/^```/d;s/^sudo //;p}' "$page" >"$outside/commands"
  HOME=$outside bash -e "$outside/commands" >"$outside/log" 2>&1 || { cat "$outside/log" && exit 1; }
done

echo "-- the installed package"
cd "$outside"
cp "$root/docs/samples/pokemon.txt" .
shows "Pikachu" /usr/bin/bowline search pokemon.txt -q electric
shows "1 1 2 Pikachu" /usr/bin/ch05-dot-product
shows "libicu" dpkg-query -W -f "\${Depends}" bowline
shows "wordnet-base" dpkg-query -W -f "\${Depends}" bowline
shows "bowline.1" dpkg-query -L bowline
shows "bash-completion/completions/bowline" dpkg-query -L bowline
build_program from-package

echo "-- plugins built against it change chapter 5"
shows "1 1 1.040000 Pikachu" /usr/bin/ch05-dot-product --plugin my-plugins/librarity.so --weighting rarity
shows "2 2 0.500000 Charizard" /usr/bin/ch05-dot-product --plugin my-plugins/libcoverage.so --scorer coverage
dpkg --purge bowline >/dev/null

echo "-- an installation that has been moved"
mv .local moved
shows "0.166667" moved/bin/ch15-your-own-plugin
build_program from-folder -DCMAKE_PREFIX_PATH="$outside/moved"

echo "-- FetchContent"
build_program from-git -DBOWLINE_GIT_URL="file://$root"
shows "bowline_core" cmake --build from-git --target help
if cmake --build from-git --target help | grep -E 'ch05-|test-core|bench-'; then exit 1; fi
