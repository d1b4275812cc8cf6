#!/bin/sh
# usage: report.sh BUILD
# Prints a table of the lines that ran in a build with --coverage, and lists the others in
# BUILD/missed.txt. A line of a header counts once, and has run if it ran in any object.
set -eu

build=$1

# A file belongs to the first part whose pattern fits it.
parts='
the core=^midp/(platform|base|graphics|cldc|screens|rms|phone|include)/
the interpreter=^midp/vm/
the Actor module=^game/actor/
the host=^midp/host/
vendor classes=^midp/oem/
the games=^game/
the midp command=^tools/midp/
the lab=^tools/lab/
other tools=^tools/'

# By their sources, because the build folder may still hold objects of files that are gone.
notes() {
    find midp game tools -name '*.c' | sort | while read -r source; do
        note=$build/objects/${source%.c}.gcno
        [ ! -e "$note" ] || echo "$note"
    done
}

# gcov prints COUNT:LINE:TEXT, where the count is "-" without code and "#####" if it never ran.
notes | xargs gcov --stdout 2>"$build/gcov.log" | PARTS=$parts awk -F : -v missed="$build/missed.txt" '
    $2 + 0 == 0 && $3 == "Source" {
        file = $4
        while (sub(/[a-z_]+\/\.\.\//, "", file)) {}
    }
    $2 + 0 > 0 && $1 !~ /-$/ {
        place = file ":" ($2 + 0)
        if (!(place in runs))
            places[++place_count] = place
        runs[place] += $1
        text[place] = substr($0, length($1 $2) + 3)
    }
    END {
        part_count = split(substr(ENVIRON["PARTS"], 2), words, /[=\n]/) / 2
        printf "" >missed
        for (i = 1; i <= place_count; i++) {
            place = places[i]
            for (part = 1; part <= part_count && place !~ words[2 * part]; part++) {}
            lines[part]++
            if (runs[place] > 0)
                ran[part]++
            else
                print place ":" text[place] >missed
        }
        printf "%-18s %7s %7s %8s\n", "", "lines", "ran", "covered"
        for (part = 1; part <= part_count; part++) {
            if (!lines[part]) {
                print "gcov gave nothing for " words[2 * part - 1] "; see gcov.log beside " missed
                exit 1
            }
            printf "%-18s %7d %7d %7.1f%%\n", words[2 * part - 1], lines[part], ran[part],
                100 * ran[part] / lines[part]
        }
        print "The lines that never ran are in " missed
    }'
