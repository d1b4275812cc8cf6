#!/bin/sh
# usage: play.sh BUILD SHOOTER_JAR
# Plays the games of a build headless, through $EMULATOR if that is set. Prints a line for each
# run: its summary, with the hash of all frames, and the checksum of its trace, which also shows
# calls made in another order.
set -eu

programs=$1/bin
jar=$2
tests=$(dirname "$0")/..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# usage: play TITLE DEVICE KEYS COMMAND...
play() {
    title=$1 device=$2 keys=$3
    shift 3
    rm -rf "$scratch/saves"
    # shellcheck disable=SC2086 # the emulator may be several words, or none
    if ! MIDP_CONFIG='' ${EMULATOR:-} "$@" --headless --device "$device" --keys "$keys" --time 180000 \
        --saves "$scratch/saves" --brief-trace "$scratch/trace" >/dev/null 2>"$scratch/log" ||
        ! summary=$(grep ' frames, .* hash ' "$scratch/log"); then
        echo "$1 failed on $device:" >&2
        cat "$scratch/log" >&2
        exit 1
    fi
    printf '%-12s %-12s %s, trace %s\n' "$title" "$device" "$summary" \
        "$(cksum <"$scratch/trace" | cut -d ' ' -f 1)"
}

# The script names the phone that it wins on. On the others its keys make another game.
grep -v '^device ' "$tests/brawler/win.keys" >"$scratch/brawler.keys"

# One of each kind of screen: 24-bit, 1-bit, grey, and 256, 4096 and 65536 colours.
for phone in generic minimum sun-gray siemens-s55 nokia-7210 samsung-e700; do
    play brawler "$phone" "$scratch/brawler.keys" "$programs/brawler"
    play shooter "$phone" "$tests/portable/shooter.keys" "$programs/shooter"
    play shooter.jar "$phone" "$tests/portable/shooter.keys" "$programs/midp" run "$jar"
done
