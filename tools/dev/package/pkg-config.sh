#!/bin/sh
# usage: pkg-config.sh midp|midp-actor PREFIX [HEADERS]
# Prints that pkg-config package. make sets VERSION, MIDP_PACKAGES and SYSTEM_LIBRARIES.
set -eu

escaped() {
    printf '%s\n' "$1" | sed "s/[\\\\ \"'#]/\\\\&/g"
}

# The libraries are static, so what they need is required openly rather than privately.
case $1 in
midp) description='A MIDP 1.0 phone' requires=$MIDP_PACKAGES libraries="-lmidp $SYSTEM_LIBRARIES" ;;
*) description='Actors and integer collision tests' requires=midp libraries=-lmidp-actor ;;
esac

headers="\${prefix}/include"
[ $# -lt 3 ] || headers=$(escaped "$3")

cat <<END
prefix=$(escaped "$2")
includedir=$headers
libdir=\${prefix}/lib

Name: $1
Description: $description
Version: $VERSION
Requires: $requires
Cflags: -I\${includedir}
Libs: -L\${libdir} $libraries
END
