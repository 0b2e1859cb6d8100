#!/bin/sh
# Uses the built zip as a stranger would: outside the checkout, with nothing but Java.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/é x"
cd "$scratch/é x"
unzip -q "$root/cli/target/wary.zip"
wary=$PWD/wary/bin/wary

# Two first uses at once, which leave one archive of classes between them.
"$wary" --version | grep -E '^wary [0-9]+\.[0-9]+\.[0-9]+$' &
version=$!
"$wary" new home
wait "$version"
waited=0
until [ -s wary/lib/wary.warmed ]; do
  waited=$((waited + 1))
  [ "$waited" -lt 600 ] || { echo "the zip did not warm itself" >&2 && exit 1; }
  sleep 0.2
done
WARY_JAVA_OPTS=-Xshare:on "$wary" --version
test -s wary/lib/wary.jsa

# The sentence model loads, where the zip is sure to have this machine's native code.
if [ "$(uname)" = Linux ] && [ ! -e "$root/cli/target/wary/platform.txt" ]; then
  DJL_CACHE_DIR=$PWD/unpacked "$wary" generate --method paper home/home.wary 2>notices.txt | grep 'SWITCHOFF'
  test -d unpacked/tokenizers
  if grep 'by their words' notices.txt; then exit 1; fi
fi

"$wary" generate --write home/home.wary | grep 'SWITCHOFF'
"$wary" run home/home.wary | grep 'CookThenRest'

# The manual's Java example.
sed -n '/^import java/,/^}/p' wary/docs/java.md >Example.java
java -cp wary/lib/wary.jar Example.java home/home.wary | grep 'FetchMilk ran'
