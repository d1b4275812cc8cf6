#!/bin/sh
# pictures.sh LAB FOLDER: the pictures of docs/collision.md, each a lesson after a few keys.
set -eu

lab=$1
folder=$2
script=$(mktemp)
trap 'rm -f "$script"' EXIT
mkdir -p "$folder"

# picture LESSON KEY...
picture() {
    lesson=$1
    shift
    time=0
    for key in "$@"; do
        time=$((time + 200))
        echo "$time tap $key"
    done >"$script"
    echo "  PICTURE $folder/$lesson.png"
    messages=$("$lab" --headless --lesson "$lesson" --keys "$script" \
        --screenshot "$folder/$lesson.png" 2>&1) || {
        echo "$messages" >&2
        exit 1
    }
}

picture point 3
picture corners 3 3 0
picture edges
picture touching 3 0
picture centres 3
picture margins 3 3
picture masks POUND
picture lanes 3
picture circles 3 0
picture tiles 3
picture sweep
picture response
picture overflow 3
picture many
picture hurt 3
picture mistakes 3 3

# The case of overlay.png, which is the shooter's window after the key X.
"$lab" --headless --lesson edges --case 16,4,8,8,0,0,16,16 --screenshot "$folder/overlay-lesson.png"
