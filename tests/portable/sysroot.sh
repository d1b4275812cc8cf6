#!/bin/sh
# usage: sysroot.sh FOLDER
# Unpacks into FOLDER the arm64 libraries that midp and its tests link with. They come from this
# machine's own apt sources, through lists and a cache of our own: nothing is installed, the
# machine gains no architecture, and it takes no root.
set -eu

libraries='libsdl2-dev libcgif-dev libpng-dev zlib1g-dev libxxhash-dev libzip-dev check libsubunit-dev'

mkdir -p "$1"
root=$(cd "$1" && pwd)
state=$root/apt
mkdir -p "$state/lists/partial" "$state/archives/partial"
: >"$state/status"

cat >"$state/apt.conf" <<END
APT::Architecture "arm64";
#clear APT::Architectures;
APT::Architectures { "arm64"; };
APT::Install-Recommends "false";
Acquire::Languages "none";
Dir::State "$state";
Dir::State::status "$state/status";
Dir::Cache "$state";
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
END

private() {
    tool=$1
    shift
    "$tool" -qq -c "$state/apt.conf" "$@"
}

# One unreachable source fails the update, though the packages may come from another.
private apt-get update || echo 'apt-get update failed; trying with the lists at hand.' >&2
if ! private apt-cache show libc6 >/dev/null 2>&1; then
    echo "This machine's apt sources have no packages for arm64. Debian's do." >&2
    exit 1
fi

# Each library comes with all that it needs to run, but without the headers of those needs: for
# SDL they would bring a whole graphics stack.
# shellcheck disable=SC2086 # a word for each package
runtime=$(private apt-cache depends --important $libraries |
    awk '$1 == "Depends:" && $2 ~ /^(libsdl2|libcgif|libpng|zlib|libxxhash|libzip|libsubunit)/ && $2 !~ /-dev$/ { print $2 }')
# shellcheck disable=SC2086
private apt-get install --download-only -y $runtime
# shellcheck disable=SC2086
(cd "$state/archives" && private apt-get download $libraries)

for package in "$state"/archives/*.deb; do
    dpkg -x "$package" "$root"
done
rm -rf "$state"

sed -i '/^Requires.private:/d' "$root"/usr/lib/aarch64-linux-gnu/pkgconfig/*.pc

# An absolute link would lead out of the folder.
find "$root" -type l -lname '/*' | while read -r link; do
    ln -sfn "$root$(readlink "$link")" "$link"
done

# Newer releases keep everything under /usr, but a program still names its loader as /lib/...
[ -e "$root/lib" ] || ln -s usr/lib "$root/lib"
