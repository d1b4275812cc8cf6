#!/bin/sh
# usage: compare.sh NAME.hashes...
# Prints the first of play.sh's lists, and how each of the others differs from it.
set -eu

first=$1
shift
cat "$first"
status=0
for other in "$@"; do
    if diff "$first" "$other"; then
        verdict=equals
    else
        verdict='DIFFERS from' status=1
    fi
    echo "$(basename "$other" .hashes) $verdict $(basename "$first" .hashes)"
done
exit "$status"
