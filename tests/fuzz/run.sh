#!/bin/sh
# usage: run.sh FOLDER NAME CORPUS OPTION...
# Runs the target FOLDER/fuzz_NAME on its seeds and on FOLDER/NAME.CORPUS, where it keeps the inputs
# that reach new code. Prints one line, and after a finding the report and the input's path.
set -eu

name=$2
program=$1/fuzz_$name
prefix=$1/$name
corpus=$prefix.$3
shift 3

dictionary=$(dirname "$0")/$name.dict
[ ! -f "$dictionary" ] || set -- "-dict=$dictionary" "$@"
# A target that crashes cannot remove its own files.
TMPDIR=$(mktemp -d)
trap 'rm -rf "$TMPDIR"' EXIT
trap 'exit 130' INT TERM
export TMPDIR XDG_DATA_HOME="$TMPDIR" MIDP_CONFIG=''
# No input needs more freed memory watched than this, and fresh pages are slow.
export ASAN_OPTIONS="quarantine_size_mb=32:${ASAN_OPTIONS:-}"
# A folder is read in no fixed order, and a run could not be repeated.
find "$prefix.seeds" -type f | LC_ALL=C sort | paste -s -d , - | tr -d '\n' >"$TMPDIR/seeds"

mkdir -p "$corpus"
status=0
"$program" -timeout=25 -rss_limit_mb=2048 -malloc_limit_mb=512 -close_fd_mask=1 -print_funcs=0 \
    -print_final_stats=1 "-artifact_prefix=$prefix-" "-seed_inputs=@$TMPDIR/seeds" "$@" "$corpus" \
    >"$corpus.log" 2>&1 || status=1

[ "$status" = 0 ] || tail -n 120 "$corpus.log" | grep -v '^#[0-9]' >&2
awk -v name="$name" -v status="$status" '
    /^#[0-9]+.* cov: / { edges = $4 }
    /^stat::number_of_executed_units/ { executions = $2 }
    END { printf "fuzz %s: %.0f executions, %d edges, %s\n", name, executions, edges, status ? "FAILED" : "no finding" }
' "$corpus.log"
exit "$status"
