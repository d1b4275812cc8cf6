#!/bin/sh
# usage: embed.sh NAME FOLDER FILE...
# Prints C source that holds the files as `const MidpResource NAME[]`, each under its path in FOLDER.
set -eu

name=$1 folder=$2
shift 2

echo '#include <midp/midlet.h>'
index=0
for file in "$@"; do
    echo "static const uint8_t bytes_${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};' # C has no empty arrays
    index=$((index + 1))
done

echo "const MidpResource ${name}[] = {"
index=0
for file in "$@"; do
    path=$(printf '%s' "${file#"$folder"}" | sed 's/[\\"?]/\\&/g')
    printf '{"%s", bytes_%d, sizeof bytes_%d - 1},\n' "$path" "$index" "$index"
    index=$((index + 1))
done
echo '{NULL, NULL, 0}};'
