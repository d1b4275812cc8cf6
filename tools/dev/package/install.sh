#!/bin/sh
# usage: install.sh install|uninstall PREFIX DESTDIR
# Both go through the one list in `each_file`. make sets BUILT to the programs and libraries, and
# what pkg-config.sh needs.
set -eu
umask 022

action=$1
# shellcheck disable=SC2088 # not every shell expands the tilde in PREFIX=~/.local
case $2 in
'~' | '~/'*) prefix=$HOME${2#?} ;;
/* | '') prefix=$2 ;;
*) prefix=$PWD/$2 ;;
esac
prefix=${prefix%/}
stage=$3
root=$stage$prefix

# usage: each_file ACTION
# Calls ACTION PLACE COMMAND... for each file, with the command that prints it.
each_file() {
    for file in $BUILT; do
        case $file in
        *.a) $1 "lib/${file##*/}" cat "$file" ;;
        *) $1 "bin/${file##*/}" cat "$file" ;;
        esac
    done
    for file in midp/include/midp/*.h game/actor/include/actor/*.h; do
        $1 "include/${file#*/include/}" cat "$file"
    done
    for package in midp midp-actor midp-core midp-java; do
        $1 "lib/pkgconfig/$package.pc" sh tools/dev/package/pkg-config.sh "$package" "$prefix"
    done
    for file in README.md docs/*.md; do
        $1 "share/doc/midp/${file##*/}" print_page "$file"
    done
    $1 share/doc/midp/copyright cat tools/dev/package/copyright
    for file in docs/pictures/*; do
        $1 "share/doc/midp/${file#docs/}" cat "$file"
    done
    for file in game/example/*.c game/shooter/*/*; do
        $1 "share/doc/midp/examples/${file#game/}" cat "$file"
    done
    $1 share/man/man1/midp.1 sed "s/@VERSION@/$VERSION/" tools/dev/package/midp.1
    $1 share/man/man1/brawler.1 echo .so man1/midp.1
    $1 share/man/man1/lab.1 echo .so man1/midp.1
    for file in tools/dev/package/*.desktop; do
        $1 "share/applications/${file##*/}" print_desktop_entry "$file"
    done
    $1 share/icons/hicolor/scalable/apps/midp.svg cat tools/dev/package/midp.svg
}

# Links follow their files to where those are installed. A link to other source becomes its text.
print_page() {
    sed -E -e 's#\]\((\.\./)?(midp|game/actor)/include/#](../../../include/#g' \
        -e 's#\]\((\.\./)?game/(shooter|example)#](examples/\2#g' \
        -e 's#\]\(docs/#](#g' -e 's#\]\(\.\./README\.md#](README.md#g' \
        -e 's#\[([^]]*)\]\((\.\./)?(midp|game|tests|tools)/[^)]*\)#\1#g' "$1"
}

# A desktop's PATH may lack the prefix, so Exec gets the whole path. The format escapes it twice.
print_desktop_entry() {
    folder=$(printf '%s\n' "$prefix/bin" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    case $folder in
    *[!A-Za-z0-9/._-]*) quote='"' ;;
    *) quote= ;;
    esac
    sed '/^Exec=/d' "$1"
    sed -n 's/^Exec=//p' "$1" | while read -r program arguments; do
        printf 'Exec=%s\n' "$quote$folder/$program$quote${arguments:+ $arguments}"
    done
}

# The new file takes the old one's place in one step, so a program that is running is not disturbed.
install_file() {
    target=$root/$1
    shift
    [ -d "${target%/*}" ] || mkdir -p -- "${target%/*}"
    "$@" >"$target.new" || {
        rm -f -- "$target.new"
        exit 1
    }
    [ "${target%/*}" != "$root/bin" ] || chmod -- 755 "$target.new"
    mv -f -- "$target.new" "$target"
}

# Only midp's own folders go with their last file. Others, such as bin, may have been there before.
uninstall_file() {
    rm -f -- "$root/$1"
    folder=${1%/*}
    while is_own_folder "$folder" && rmdir -- "$root/$folder" 2>/dev/null; do
        folder=${folder%/*}
    done
}

is_own_folder() {
    case $1 in
    include/midp | include/actor | share/doc/midp | share/doc/midp/*) true ;;
    *) false ;;
    esac
}

# File managers learn from this index which program opens a JAD. A package's installer sees to it.
index_desktop_entries() {
    [ -z "$stage" ] || return 0
    if command -v update-desktop-database >/dev/null; then
        update-desktop-database -q "$root/share/applications" || true
    fi
    index=$root/share/applications/mimeinfo.cache
    [ ! -f "$index" ] || grep -q = "$index" || rm -f -- "$index"
}

each_file "${action}_file"
index_desktop_entries
case $action in
install) printf 'midp %s is installed in %s\n' "$VERSION" "$root/" ;;
uninstall) printf 'midp is removed from %s\n' "$root/" ;;
esac
