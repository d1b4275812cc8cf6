#!/bin/sh
# usage: gather.sh SEEDS FILE-OR-FOLDER...
# Makes SEEDS a folder with a copy of each file. A number keeps equal names apart.
set -eu

seeds=$1
shift
rm -rf "$seeds" "$seeds.new"
mkdir -p "$seeds.new"
[ $# -eq 0 ] || find "$@" -type f | LC_ALL=C sort -u | cat -n | while read -r number file; do
    cp "$file" "$seeds.new/$number-${file##*/}"
done
mv "$seeds.new" "$seeds"
