#!/bin/sh
# usage: pkg-config.sh midp|midp-actor|midp-core|midp-java PREFIX [HEADERS [MORE_HEADERS]]
# Prints that pkg-config package. make sets VERSION, CORE_PACKAGES, MIDP_PACKAGES and SYSTEM_LIBRARIES.
set -eu

escaped() {
    printf '%s\n' "$1" | sed "s/[\\\\ \"'#]/\\\\&/g"
}

# The libraries are static, so what they need is required openly rather than privately.
flags=
case $1 in
midp) description='A MIDP 1.0 phone' requires=$MIDP_PACKAGES libraries="-lmidp $SYSTEM_LIBRARIES" ;;
midp-actor) description='Actors and integer collision tests' requires=midp libraries=-lmidp-actor ;;
midp-java)
    # Java's sums wrap around, and an array of one class may be read as an array of its superclass.
    description='What a game from midp translate runs on' requires=midp-actor libraries=-lmidp-java
    # A game's function must not stand in for one of the same name in a shared library.
    flags=' -fwrapv -fno-strict-aliasing -fvisibility=hidden'
    ;;
midp-core)
    # It names Actor's library itself, because the package midp-actor brings the host and SDL.
    description='A MIDP 1.0 phone and Actors, with no window' requires=$CORE_PACKAGES
    libraries="-lmidp-actor -lmidp-core $SYSTEM_LIBRARIES"
    ;;
esac

headers="\${prefix}/include"
[ $# -lt 3 ] || headers=$(escaped "$3")
more_headers=
[ $# -lt 4 ] || more_headers=" -I$(escaped "$4")"

cat <<END
prefix=$(escaped "$2")
includedir=$headers
libdir=\${prefix}/lib

Name: $1
Description: $description
Version: $VERSION
Requires: $requires
Cflags: -I\${includedir}$more_headers$flags
Libs: -L\${libdir} $libraries
END
