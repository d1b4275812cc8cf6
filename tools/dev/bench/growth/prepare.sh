#!/bin/sh
# usage: prepare.sh BUILD FOLDER KIND COUNT
# Fills FOLDER with COUNT things of one kind, and with a script `run` that has midp take them in.
set -eu
build=$1 folder=$2 kind=$3 count=$4
here=$(cd "$(dirname "$0")" && pwd)

rm -rf "$folder" && mkdir -p "$folder" && cd "$folder"
ln -s "$build/bin/midp" "$build/shooter.jar" .
cp -R "$build/bench/growth" files
cp "$here/manifest.mf" .

# usage: each COUNT STATEMENT. Runs the statement in awk, for each i from 0.
each() {
    awk -v n="$1" "BEGIN { for (i = 0; i < n; i++) { $2 } }"
}

measure() {
    echo "cd \"\$(dirname \"\$0\")\" && exec $* >/dev/null" >run
}

# usage: play ORDER [OPTION...]. Growth.java has the orders.
play() {
    ./midp pack game.jar manifest.mf files
    measure ./midp run game.jar --headless --locale "$@"
}

# usage: play_classes COUNT MEMBERS
play_classes() {
    echo "$2" >members
    each "$1" 'print "public static class C" i " implements Runnable { public C" i "() {} int a;"
               while ((getline line <"members") > 0) print line
               close("members"); print "}"' >body
    { echo 'public class C {' && cat body && echo '}'; } >C.java
    ${ECJ:-ecj} -nowarn -source 1.3 -target 1.1 -bootclasspath "$build/java/midp-1.0.jar" -d files C.java
    play "classes-$1"
}

play_keys() {
    each "$count" "print $1, i % 2 ? \"release\" : \"press\", 1" >keys
    play objects-0 --keys keys --time $((count + 1))
}

case $kind in
keys) play_keys i ;;
reversed) play_keys 'n - i' ;;
instant) play_keys 0 ;;
state)
    each "$count" 'print i * 1000, "tap", i % 2 ? "LEFT" : "FIRE"' >keys
    ./midp run shooter.jar --headless --keys keys --time "${count}000" --save-state state
    measure ./midp run shooter.jar --headless --resume state --time "${count}000"
    ;;
config)
    each "$count" 'print "key F" 1 + i % 12 " = FIRE"' >config
    measure env MIDP_CONFIG=config SDL_VIDEODRIVER=dummy ./midp run shooter.jar --saves . --frames 1
    ;;
folder)
    mkdir games
    each "$count" 'file = "games/" i ".jad"; print "MIDlet-Jar-URL: game.jar" >file; close(file)'
    cp shooter.jar games/game.jar
    measure ./midp run games --headless --frames 1
    ;;
entries)
    each "$count" 'file = "files/r" i; print i >file; close(file)'
    play "entries-$count"
    ;;
properties)
    each "$count" 'print "p" i ": v"' >>manifest.mf
    play "properties-$count"
    ;;
classes) play_classes "$count" 'public void run() { a++; }' ;;
methods)
    play_classes 10 "$(each "$count" 'print "void m" i "() { a++; }"')
        public void run() { $(each "$count" 'print "m" i "();"') }"
    ;;
branches) play_classes 20 "public void run() { $(each "$count" 'print "if (a > " i ") a--;"') }" ;;
saved)
    { echo 'saves included' && echo "store \"main\" 1 $((count + 1)) 1"; } >keys
    each "$count" 'print "record", i + 1, "0123456789abcdef"' >>keys
    play "saved-$count" --saves saves
    ./midp run game.jar --keys keys --extract-saves saves
    ;;
list | form)
    each 10 'print 200 * i, "tap DOWN"' >keys
    play "$kind-$count" --keys keys
    ;;
trace) play "trace-$count" --trace /dev/null ;;
diff)
    play "trace-$count" --trace trace
    sh run
    measure ./midp diff trace trace
    ;;
*) play "$kind-$count" ;;
esac
