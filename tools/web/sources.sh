#!/bin/sh
# usage: sources.sh FOLDER
# Unpacks the sources of zlib, libpng and libzip into FOLDER/zlib, FOLDER/libpng and FOLDER/libzip,
# since no distribution builds them for WebAssembly. They are the system's own source packages,
# which apt checks against its keys. apt gets lists of its own, so this needs no root.
set -eu

if ! command -v apt-get >/dev/null 2>&1; then
    echo "Without apt, unpack the sources of zlib, libpng and libzip as the folders zlib, libpng and" \
        "libzip of one folder, and name it: make web WEB_SOURCES=folder" >&2
    exit 1
fi

mkdir -p "$1"
cd "$1"
rm -rf apt zlib libpng libzip
mkdir -p apt/lists/partial apt/parts apt/cache
# shellcheck disable=SC2016 # these are apt's variables
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
    sort -u >apt/sources.list

# The newer style of list names its key, and the key may be in no other place.
key=$(find /usr/share/keyrings -name debian-archive-keyring.gpg -o -name ubuntu-archive-keyring.gpg |
    head -n 1)
cd apt
cat >apt.conf <<END
Dir::Etc::SourceList "$PWD/sources.list";
Dir::Etc::SourceParts "$PWD/parts";
Dir::Etc::Trusted "$key";
Dir::State::Lists "$PWD/lists";
Dir::Cache "$PWD/cache";
APT::Sandbox::User "$(id -un)";
END

# usage: unpack PACKAGE FOLDER
# Takes the newest version. A mirror's files may be behind its lists, so each suite's is tried next.
unpack() {
    for wanted in "$1" $(awk -v package="$1" '{ print package "/" $3 }' sources.list); do
        rm -f ./*.dsc
        apt-get -c apt.conf -qq source --only-source --download-only "$wanted" >/dev/null 2>>log &&
            dpkg-source --no-check --no-copy -x ./*.dsc "../$2" >/dev/null 2>>log && return
    done
    cat log >&2
    echo "The source package $1 cannot be had." >&2
    exit 1
}

# A third party's repository may have no sources, and that does not matter.
apt-get -c apt.conf -qq update 2>log || true
unpack zlib zlib
unpack libpng1.6 libpng
unpack libzip libzip
cd ..
rm -rf apt
