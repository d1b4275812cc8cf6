#!/bin/sh
# usage: try.sh PREFIX
# Uses the midp that is installed there as its three kinds of user would, with no source tree.
# It needs what the Debian package recommends, and Xvfb.
set -eu

prefix=$1
PATH=$prefix/bin:$PATH
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME="$scratch/data" MIDP_CONFIG=
unset MAKEFLAGS CFLAGS

# usage: expect STATUS PATTERN COMMAND...
expect() {
    wanted=$1 pattern=$2
    shift 2
    timeout 300 "$@" >log 2>&1 && status=0 || status=$?
    if [ "$status" != "$wanted" ] || ! grep -q -- "$pattern" log; then
        cat log
        echo "FAILED: $*: status $status; expected $wanted and \"$pattern\""
        exit 1
    fi
    echo "ok: $*"
}

played='^[1-9][0-9]* frames, '
briefly='--headless --time 2000'

try_exercises() {
    lab --exercises exercises >/dev/null
    expect 1 'point.c' sh exercises/check.sh exercises/point.c
    answer='return px >= a.x \&\& px < a.x + a.w \&\& py >= a.y \&\& py < a.y + a.h;'
    sed "s/not_written_yet();/$answer/" exercises/point.c >point.c
    expect 0 '^PASS' sh exercises/check.sh point.c
}

# The installed example is built in Java and then in C, as the porting guide does it.
try_projects() {
    example=$prefix/share/doc/midp/examples/shooter
    expect 0 ready midp new game
    expect 0 "$played" make -C game run ARGS="$briefly --trace ../a.trace"
    sed s/fillRect/drawRect/ a.trace >b.trace
    expect 1 '(main\.c:[1-9]' midp diff a.trace b.trace

    expect 0 ready midp new java --java
    expect 0 "$played" make -C java run ARGS="$briefly"
    rm java/src/* java/res/*
    cp "$example"/java/*.java java/src
    cp "$example"/java/*.mf java/manifest.mf
    cp "$example"/art/* java/res
    expect 0 'game.jad' make -C java

    expect 0 ready midp new port --from java/build/game.jad
    expect 0 "$played" make -C port run ARGS="$briefly"
    expect 2 'The first difference is in frame 1' make -C port verify ARGS='--random 1 --time 2000'

    expect 0 Translated midp translate java/build/game.jad translated
    expect 0 'The port agrees' make -C translated translate verify ARGS='--random 1 --time 2000'
}

try_the_core() {
    flags=$(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs midp-core)
    cp "$prefix/share/doc/midp/examples/example/main.c" example.c
    expect 0 example.png sh -c "cc example.c $flags -o example && ./example"
}

start_display() {
    mkfifo display
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x1024x24 3>display 2>/dev/null &
    server=$!
    read -r number <display
    export DISPLAY=":$number" SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
}

# usage: try_playing OPTION...
try_playing() {
    expect 0 "$played" brawler "$@"
    expect 0 "$played" lab "$@"
    expect 0 "$played" midp run java/build/game.jar "$@"
}

[ "$(command -v midp)" = "$prefix/bin/midp" ] || {
    echo "There is no midp in $prefix/bin."
    exit 1
}
try_exercises
try_projects
try_the_core
try_playing --headless --time 2000
start_display
try_playing --time 500
