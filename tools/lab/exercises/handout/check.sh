#!/bin/sh
# Builds the checker, which compiles each answer and compares it with the right one.
set -u

usage='usage: sh check.sh [--brief | --explain | --csv] [FILE | FOLDER]...
One file gets an explanation, and several get a line each, unless an option says otherwise.
With no file, checks all the exercises beside this script.
Each folder is the work of one student. Folders get a table, or with --csv a spreadsheet.
CC names the C compiler.
Exits with 0 if all pass, 1 if any fails or is missing, and 2 if it could not check.'

give_up() {
    printf 'check.sh: %s\n' "$1" >&2
    exit 2
}

# CC may hold options too, as in CC='gcc -m32'.
compile() {
    ${CC:-cc} -std=gnu11 "$@" </dev/null >"$work/messages" 2>&1
}

# A path that the compiler cannot take for an option.
plain_path() {
    case $1 in
    [-@]*) printf './%s' "$1" ;;
    *) printf '%s' "$1" ;;
    esac
}

option=
case ${1-} in
--brief | --explain | --csv) option=$1 && shift ;;
-h | --help) printf '%s\n' "$usage" && exit 0 ;;
esac
has_folder=false
for path in "$@"; do
    [ ! -d "$path" ] || has_folder=true
    case $path in
    -*) [ -e "$path" ] || give_up "unexpected option $path
$usage" ;;
    esac
done
[ "$option" != --csv ] || "$has_folder" || give_up '--csv needs folders, one for each student'

here=$(dirname -- "$(plain_path "$0")")
work=$(mktemp -d "${TMPDIR:-/tmp}/check.XXXXXX") || give_up 'cannot make a temporary folder'
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT PIPE TERM

compile -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
    "$here"/checker/*.c "$here"/checker/exercises/*.c -ldl -o "$work/checker" ||
    give_up "cannot build the checker with \"${CC:-cc}\". Install gcc or clang, or set CC.
$(cat "$work/messages")"

exercises=$("$work/checker" --list) || give_up "cannot run a program in $work. Set TMPDIR."
if [ $# -eq 0 ]; then
    for exercise in $exercises; do
        set -- "$@" "$here/$exercise"
    done
fi

"$work/checker" "$here" "$work" "$option" "$@"
status=$?
[ "$status" -le 1 ] || give_up 'the checker stopped before the end'
exit "$status"
