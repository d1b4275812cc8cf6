#!/bin/sh
# usage: deb.sh VERSION WORK OUT
# Packs the installation that is staged in WORK/debian/midp, as OUT/midp_VERSION_ARCHITECTURE.deb.
set -eu
umask 022

version=$1 work=$2 out=$3
root=$work/debian/midp
architecture=$(dpkg --print-architecture)

# One source gives one date: the commit's, which a tarball of `make dist` has on its files.
if [ -e .git ]; then date=$(git log -1 --format=%ct); else date=$(stat -c %Y Makefile); fi
export SOURCE_DATE_EPOCH="${SOURCE_DATE_EPOCH:-$date}"

print_changelog() {
    printf 'midp (%s) unstable; urgency=medium\n\n  * Release %s.\n\n' "$version" "$version"
    printf ' -- %s  %s\n' "$(sed -n 's/^Maintainer: //p' tools/dev/package/control)" \
        "$(date -R -u -d "@$SOURCE_DATE_EPOCH")"
}

# The libraries keep their debugging information, for those who step through a game.
follow_debian_policy() {
    strip --remove-section=.comment --remove-section=.note "$root"/usr/bin/*
    print_changelog >"$root/usr/share/doc/midp/changelog"
    gzip -9n "$root"/usr/share/man/man1/* "$root/usr/share/doc/midp/changelog"
}

# dpkg-shlibdeps works only in what looks like a source package.
find_depends() (
    cd "$work"
    echo 'Source: midp' >debian/control
    dpkg-shlibdeps -O debian/midp/usr/bin/*
)

follow_debian_policy
size=$(find "$root" -printf '%y %s\n' | awk '{ sum += $1 == "f" ? int(($2 + 1023) / 1024) : 1 } END { print sum }')
mkdir "$root/DEBIAN"
depends=$(find_depends)
sed -e "s/@VERSION@/$version/; s/@ARCHITECTURE@/$architecture/; s/@SIZE@/$size/" \
    -e "s/@DEPENDS@/${depends#shlibs:Depends=}/" tools/dev/package/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + | LC_ALL=C sort -k 2 >DEBIAN/md5sums)

package=${out%/}/midp_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zxz --build "$root" "$package" >/dev/null
echo "$package"
