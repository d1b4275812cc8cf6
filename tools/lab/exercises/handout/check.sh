#!/bin/sh
# Compiles each answer, and has the checker compare it with brute force.
set -u

usage='usage: sh check.sh [--brief | --explain] [FILE...]
One file gets an explanation, and several get a line each, unless an option says otherwise.
With no file, checks all the exercises beside this script. CC names the C compiler.
Exits with 0 if all pass, 1 if any fails, and 2 if it could not check.'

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

# -fwrapv makes an overflow wrap round on every machine, as in Java.
compile_answer() {
    compile -shared -fPIC -fwrapv -fvisibility=hidden -include "$here/checker/exports.h" \
        -I "$here" -Wall -Werror=return-type -Werror=implicit-function-declaration \
        -x c "$(plain_path "$1")" -lm -o "$work/answer.so"
}

check() {
    # Even a name with a line break in it gets one line.
    name=$(printf '%s' "$1" | tr '\001-\037\177' '[?*]')
    if [ ! -f "$1" ] || [ ! -r "$1" ]; then
        printf 'FAIL %s: there is no such file to read\n' "$name"
        return 1
    fi
    if compile_answer "$1"; then
        "$work/checker" "$style" "$name" "$work/answer.so"
        result=$?
    else
        printf 'FAIL %s: does not compile\n' "$name"
        result=1
    fi
    [ "$result" -le 1 ] || give_up "the checker stopped at $name"
    if [ "$style" = --explain ] && [ -s "$work/messages" ]; then
        printf '\nThe compiler says:\n'
        head -n 30 "$work/messages" | sed 's/^/    /'
    fi
    return "$result"
}

style=
case ${1-} in
--brief | --explain) style=$1 && shift ;;
-h | --help) printf '%s\n' "$usage" && exit 0 ;;
esac
for file in "$@"; do
    case $file in
    -*) [ -e "$file" ] || give_up "unexpected option $file
$usage" ;;
    esac
done
if [ -z "$style" ]; then
    if [ $# -eq 1 ]; then style=--explain; else style=--brief; fi
fi

here=$(dirname -- "$(plain_path "$0")")
work=$(mktemp -d "${TMPDIR:-/tmp}/check.XXXXXX") || give_up 'cannot make a temporary folder'
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT PIPE TERM

compile "$here"/checker/*.c -ldl -o "$work/checker" ||
    give_up "cannot build the checker with \"${CC:-cc}\". Install gcc or clang, or set CC.
$(cat "$work/messages")"

if [ $# -eq 0 ]; then
    exercises=$("$work/checker" --list) || give_up "cannot run a program in $work. Set TMPDIR."
    for exercise in $exercises; do
        set -- "$@" "$here/$exercise"
    done
fi

status=0
for file in "$@"; do
    check "$file" || status=1
    [ "$style" = --brief ] || [ $# -eq 1 ] || printf '\n----\n\n'
done
exit "$status"
