#!/bin/sh
# usage: embed.sh NAME FOLDER PATH...
# Prints C source that holds files as `const MidpResource NAME[]`, each under its path in FOLDER.
# A PATH that is a folder stands for all that is in it, but for hidden files and editors' backups.
set -eu
export LC_ALL=C

name=$1 folder=$2
shift 2
count=0 rows=

refuse() {
    printf '%s: %s\n' "$1" "$2" >&2
    exit 1
}

# A name may hold any byte, so it is written as octal escapes.
add_file() {
    echo "static const uint8_t bytes_${count}[] = {"
    bytes=$(od -An -v -tu1 <"$1")
    printf '%s\n' "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};' # C has no empty arrays
    path=$(printf '%s' "${1#"$folder"}" | od -An -v -to1 | tr -d ' \n' | sed 's/.../\\&/g')
    rows="$rows{\"$path\", bytes_$count, sizeof bytes_$count - 1},
"
    count=$((count + 1))
}

add_folder() {
    for entry in "$1"/*; do
        case ${entry##*/} in
        *'~' | '#'*'#' | Thumbs.db | desktop.ini) ;;
        *) if [ -e "$entry" ] || [ -L "$entry" ]; then add "$entry"; fi ;;
        esac
    done
}

add() {
    if [ ! -r "$1" ]; then
        refuse "$1" 'cannot be read, or is a link that leads nowhere'
    elif [ -d "$1" ]; then
        add_folder "$1"
    elif [ -f "$1" ]; then
        add_file "$1"
    else
        refuse "$1" 'is neither a file nor a folder'
    fi
}

echo '#include <midp/midlet.h>'
for argument in "$@"; do
    add "$argument"
done
printf 'const MidpResource %s[] = {\n%s{NULL, NULL, 0}};\n' "$name" "$rows"
