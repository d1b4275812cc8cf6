#!/bin/sh
# usage: distcheck.sh TARBALL
# Installs midp in each of the three ways, deletes the source, and hands over to try.sh. The Debian
# package is only unpacked, so nothing changes outside a temporary folder. make sets MAKE and JOBS.
set -eu
unset MAKEFLAGS

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
source=$scratch/source

make_in_source() {
    "$MAKE" -C "$source" -j "$JOBS" BUILD=build DESTDIR= "$@" >"$scratch/log" 2>&1 || {
        tail -n 40 "$scratch/log"
        exit 1
    }
}

# usage: try NAME PREFIX
try() {
    echo "== $1"
    rm -rf "$source"
    sh tools/dev/package/try.sh "$2"
}

mkdir "$source"
tar -xzf "$1" -C "$source" --strip-components=1
make_in_source install PREFIX="$scratch/from a tarball"
make_in_source deb
dpkg-deb --extract "$source"/build/midp_*.deb "$scratch/deb"
try 'the tarball' "$scratch/from a tarball"

sed -i "s|^prefix=|&$scratch/deb|" "$scratch"/deb/usr/lib/pkgconfig/*.pc
try 'the Debian package' "$scratch/deb/usr"

git -c advice.detachedHead=false clone --quiet "file://$PWD" "$source"
make_in_source install PREFIX="$scratch/clone"
try 'a clone' "$scratch/clone"
