#!/bin/sh
# Uses the built zip as a stranger would: outside the checkout, with nothing but Java.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mkdir "$scratch/é x"
cd "$scratch/é x"
unzip -q "$root/cli/target/wary.zip"
grep -q Xtext wary/THIRD-PARTY.txt
wary=$PWD/wary/bin/wary

"$wary" warm
test -s wary/lib/wary.jsa
"$wary" new home
"$wary" generate --write home/home.wary | grep 'SWITCHOFF'
"$wary" run home/home.wary | grep 'CookThenRest'

# The manual's Java example.
sed -n '/^import java/,/^}/p' wary/docs/java.md >Example.java
java -cp wary/lib/wary.jar Example.java home/home.wary | grep 'FetchMilk ran'
