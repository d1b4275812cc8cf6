#!/bin/sh
# film.sh BRAWLER KEYS OUT.gif: eight seconds of the bot's game, for the README. Needs ImageMagick.
set -eu

first_frame=1500
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

for frame in $(seq "$first_frame" 2 $((first_frame + 198))); do
    "$1" --headless --keys "$2" --frames "$frame" --screenshot "$folder/$frame.png" 2>/dev/null
done
convert -delay 8 -loop 0 "$folder"/*.png -scale 200% -layers Optimize "$3"
