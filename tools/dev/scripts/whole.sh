#!/bin/sh
# usage: whole.sh FOLDER
# Writes whole.c in a new project of `midp translate`. It includes all the other C files, which is
# several times quicker to compile than each on its own.
set -eu
cd "$1"

# suite.c includes these, and the project's own Makefile makes them in the same way.
mkdir -p build/res
for file in res/*; do
    [ -f "$file" ] || continue
    { od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g' && echo 0; } >"build/$file.bytes"
done

set -- *.c
printf '#include "%s"\n' "$@" >whole.c
