#!/bin/sh
# usage: run-tests.sh PROGRAM...
# Runs Check programs side by side, prints what each said, and closes with the totals.
# Programs for another processor are run through $EMULATOR.
set -eu

# No test is to reach the saves of whoever runs it.
XDG_DATA_HOME=$(mktemp -d)
export XDG_DATA_HOME
trap 'rm -rf "$XDG_DATA_HOME"' EXIT

jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
# shellcheck disable=SC2016 # for the inner shell
printf '%s\n' "$@" | xargs -P "$jobs" -I {} sh -c '${EMULATOR:-} "$1" >"$1.log" 2>&1 || echo "FAILED: $1" >>"$1.log"' run {}

for program in "$@"; do cat "$program.log"; done | awk -F '[ ,]+' '
    { print }
    /^[0-9]+%: Checks: / { checks += $3; failed += $5 + $7; this_failed = $5 + $7 }
    /^Running suite/ { this_failed = 0 }
    /^FAILED: / { if (!this_failed) { checks++; failed++ }; this_failed = 0 }
    END { printf "%d passed, %d failed\n", checks - failed, failed; exit failed > 0 || checks == 0 }'
