#!/bin/sh
# usage: libraries.sh SOURCES FOLDER JOBS COMPILER FLAG...
# Builds zlib, libpng, libzip and xxHash for WebAssembly, as FOLDER/libraries.a and FOLDER/include.
# SOURCES is what sources.sh makes. xxHash is all in its header, so the system's serves.
set -eu

sources=$(cd "$1" && pwd)
rm -rf "$2"
mkdir -p "$2/include" "$2/objects"
cd "$2"
jobs=$3 compiler=$4
shift 4

cp "$sources"/zlib/zlib.h "$sources"/zlib/zconf.h "$sources"/libpng/png.h "$sources"/libpng/pngconf.h \
    "$sources"/libzip/lib/zip.h "$(pkg-config --variable=includedir libxxhash)/xxhash.h" include
cp "$sources/libpng/scripts/pnglibconf.h.prebuilt" include/pnglibconf.h
sed '/\*\//q' include/xxhash.h >xxhash.txt # its licence
printf '#define XXH_STATIC_LINKING_ONLY\n#define XXH_IMPLEMENTATION\n#include <xxhash.h>\n' >xxhash.c

# Left out are zlib's functions for files, and libpng's test program.
(
    cd objects
    printf '%s\0' "$sources"/zlib/*.c "$sources"/libpng/png*.c ../xxhash.c |
        grep -z -v -e '/gz[a-z]*\.c$' -e '/pngtest\.c$' |
        xargs -0 -n 4 -P "$jobs" "$compiler" "$@" -w -I../include -c
)

# libzip works out its own configuration, and the text of its errors.
quietly() {
    "$@" >log 2>&1 || { cat log >&2 && exit 1; }
}
ar=$(command -v llvm-ar)
"$ar" rcs zlib.a objects/*.o
quietly cmake -S "$sources/libzip" -B libzip -G 'Unix Makefiles' -DCMAKE_SYSTEM_NAME=Generic \
    -DCMAKE_C_COMPILER="$compiler" -DCMAKE_C_FLAGS="$(printf "'%s' " "$@") -w" -DCMAKE_AR="$ar" \
    -DCMAKE_RANLIB="$(command -v llvm-ranlib)" -DZLIB_INCLUDE_DIR="$PWD/include" -DZLIB_LIBRARY="$PWD/zlib.a" \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TOOLS=OFF -DBUILD_REGRESS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_DOC=OFF \
    -DBUILD_OSSFUZZ=OFF -DENABLE_BZIP2=OFF -DENABLE_LZMA=OFF -DENABLE_ZSTD=OFF -DENABLE_OPENSSL=OFF \
    -DENABLE_GNUTLS=OFF -DENABLE_MBEDTLS=OFF -DENABLE_COMMONCRYPTO=OFF -DENABLE_WINDOWS_CRYPTO=OFF
quietly env MAKEFLAGS= cmake --build libzip --parallel "$jobs"
cp libzip/zipconf.h include
cp libzip/lib/libzip.a libraries.new
"$ar" rs libraries.new objects/*.o
mv libraries.new libraries.a
rm -rf objects libzip zlib.a xxhash.c log
