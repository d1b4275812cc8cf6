#!/bin/sh
# usage: packages.sh check|install GROUP...
# Names what those groups of the table lack. `check` then prints the command that would install
# it. `install` runs that command on Debian and Ubuntu, and prints it elsewhere.
# Exit status: 0 when nothing is lacking any more, 1 when something is, 2 for bad arguments.
set -euf

# A row is one need and its packages, joined by commas. A need is a command, a pkg-config package
# (NAME.pc) or one of the cases of `is_present`. `-` is a need that comes with another row's
# package or with the system. Only some releases have the packages marked `?`.
table='
group      need             apt-get                dnf                  pacman            zypper               apk               brew
core,build C-compiler       gcc,libc6-dev          gcc                  gcc               gcc                  build-base        -
core,build pkg-config       pkg-config             pkgconf-pkg-config   pkgconf           pkg-config           pkgconf           pkgconf
build      sdl2.pc          libsdl2-dev            SDL2-devel           sdl2-compat       SDL2-devel           sdl2-dev          sdl2
core,build libpng.pc        libpng-dev             libpng-devel         libpng            libpng16-devel       libpng-dev        libpng
core,build zlib.pc          zlib1g-dev             zlib-devel           zlib              zlib-devel           zlib-dev          -
core,build libxxhash.pc     libxxhash-dev          xxhash-devel         xxhash            xxhash-devel         xxhash-dev        xxhash
build      libzip.pc        libzip-dev             libzip-devel         libzip            libzip-devel         libzip-dev        libzip
build      cgif.pc          libcgif-dev            cgif-devel           libcgif           cgif-devel           cgif-dev          cgif
test       c++              g++                    gcc-c++              gcc               gcc-c++              build-base        -
test       check.pc         check                  check-devel          check             check-devel          check-dev         check
test       objdump          binutils               binutils             binutils          binutils             binutils          -
test       addr2line        binutils               binutils             binutils          binutils             binutils          -
test       x11.pc           libx11-dev             libX11-devel         libx11            libX11-devel         libx11-dev        libx11
test       xdotool          xdotool                xdotool              xdotool           xdotool              xdotool           xdotool
test       32-bit-compiler  gcc-i686-linux-gnu,libc6-dev-i386-cross - - -                 -                    -
test,bench Xvfb             xvfb                   xorg-x11-server-Xvfb xorg-server-xvfb  xorg-x11-server-Xvfb xvfb              xorg-server
test,bench,java java        default-jre-headless   java-headless        jre-openjdk       java-headless        openjdk17-jre     openjdk
test,bench,java ecj         ecj                    ecj                  ecj               ecj                  -                 -
lint       clang-format     clang-format           clang-tools-extra    clang             clang-tools          clang-extra-tools clang-format
lint       clang-tidy       clang-tidy             clang-tools-extra    clang             clang-tools          clang-extra-tools llvm
lint       shellcheck       shellcheck             ShellCheck           shellcheck        ShellCheck           shellcheck        shellcheck
lint       flake8           flake8                 python3-flake8       flake8            python3-flake8       py3-flake8        flake8
lint       mypy             mypy                   python3-mypy         mypy              python3-mypy         py3-mypy          mypy
sanitize   clang-sanitizers clang,libclang-rt-dev? clang,compiler-rt    clang,compiler-rt clang                clang,compiler-rt llvm
sanitize   llvm-symbolizer  llvm                   llvm                 llvm              llvm                 llvm              llvm
sanitize   ld.lld           lld                    lld                  lld               lld                  lld               lld
web        wasm-compiler    clang,lld,wasi-libc,libclang-rt-dev-wasm32 - -                 -                    -                 -
web        llvm-ar          llvm                   llvm                 llvm              llvm                 llvm              llvm
web        wasm-opt         binaryen               binaryen             binaryen          binaryen             binaryen          binaryen
web        cmake            cmake                  cmake                cmake             cmake                cmake             cmake
web        cwebp            webp                   libwebp-tools        libwebp-utils     libwebp-tools        libwebp-tools     webp
web        source-packages  dpkg-dev               -                    -                 -                    -                 -
web,lint   npm              npm                    npm                  npm               npm-default          npm               node
browser    chromium         chromium               chromium             chromium          chromium             chromium          -
bench      pixman-1.pc      libpixman-1-dev        pixman-devel         pixman            libpixman-1-0-devel  pixman-dev        pixman
bench      Chipmunk         libchipmunk-dev        chipmunk-devel       chipmunk          chipmunk-devel       chipmunk-dev      chipmunk-physics
deb        dpkg-shlibdeps   dpkg-dev               -                    -                 -                    -                 -
portable,coverage gcc       gcc                    gcc                  gcc               gcc                  build-base        gcc
coverage   gcov             gcc                    gcc                  gcc               gcc                  build-base        gcc
portable   clang            clang                  clang                clang             clang                clang             llvm
portable   qemu-aarch64     qemu-user              -                    -                 -                    -                 -
portable   aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu,libc6-dev-arm64-cross - -          -                    -                 -
'

say() {
    printf '%s\n' "$*" >&2
}

has_command() {
    command -v "$1" >/dev/null 2>&1
}

# Whether the compiler and flags in the arguments can build a program.
can_build() {
    folder=$(mktemp -d)
    printf '#include <stdio.h>\nint main(void) { return puts(""); }\n' >"$folder/probe.c"
    "$@" "$folder/probe.c" -o "$folder/probe" >/dev/null 2>&1 && status=0 || status=1
    rm -rf "$folder"
    return "$status"
}

# The test of 32-bit pointers needs a machine that runs i686 programs, and Debian's cross compiler
# (gcc-multilib would conflict with the one for aarch64). Elsewhere it uses the machine's pointers.
can_have_32_bits() {
    [ "$(uname -m 2>/dev/null)" = x86_64 ] && has_command apt-get
}

is_present() {
    # shellcheck disable=SC2086 # CC and the flags may be several words
    case $1 in
    C-compiler) can_build ${CC:-cc} ;;
    32-bit-compiler) ! can_have_32_bits || can_build i686-linux-gnu-gcc -static ;;
    clang-sanitizers) can_build clang -fsanitize=address,undefined ;;
    wasm-compiler) can_build ${WASM_CC:-clang} --target=wasm32-wasi --sysroot="${WASM_SYSROOT:-/usr}" ;;
    source-packages) ! has_command apt-get || has_command dpkg-source ;;
    Chipmunk) can_build ${CC:-cc} ${CPPFLAGS:-} ${LDFLAGS:-} -include chipmunk/chipmunk.h -lchipmunk ;;
    *.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
    *) has_command "$1" ;;
    esac
}

# usage: needs_of GROUP
needs_of() {
    echo "$table" | awk -v group="$1" 'NR > 2 && index("," $1 ",", "," group ",") { print $2 }'
}

# usage: lacking GROUP...
lacking() {
    for need in $(for group in "$@"; do needs_of "$group"; done | awk '!seen[$0]++'); do
        is_present "$need" || printf ' %s' "$need"
    done
}

# usage: packages_for MANAGER NEEDS
packages_for() {
    echo "$table" | awk -v manager="$1" -v needs="$2 " '
        NR == 2 { for (i = 3; i <= NF; i++) if ($i == manager) column = i }
        NR > 2 && index(needs, " " $2 " ") {
            count = split($column, names, ",")
            for (i = 1; i <= count; i++)
                if (names[i] != "-" && !seen[names[i]]++) printf " %s", names[i]
        }'
}

# usage: known_to_apt PACKAGE...
known_to_apt() {
    for package in "$@"; do
        name=${package%\?}
        if [ "$name" = "$package" ] || apt-cache show "$name" >/dev/null 2>&1; then
            printf ' %s' "$name"
        fi
    done
}

find_manager() {
    for manager in apt-get dnf pacman zypper apk brew; do
        if has_command "$manager"; then
            echo "$manager"
            return
        fi
    done
}

# usage: print_command MANAGER PACKAGE...
print_command() {
    manager=$1
    shift
    case $manager in
    apt-get) say "    ${sudo}apt-get update && ${sudo}apt-get install$(known_to_apt "$@")" ;;
    dnf | zypper) say "    $sudo$manager install $*" ;;
    pacman) say "    ${sudo}pacman -S --needed $*" ;;
    apk) say "    ${sudo}apk add $*" ;;
    brew) say "    brew install $*" ;;
    esac
}

# usage: install_with_apt PACKAGE...
install_with_apt() {
    # sudo clears the environment, so `env` sets the variable on its far side.
    apt="${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120"
    say "Installing: $(echo "$*" | tr -d '?')"
    # One unreachable source fails the update, though the packages may come from another.
    $apt update >&2 || say 'apt-get update failed; trying with the lists at hand.'
    # shellcheck disable=SC2046 # a word for each package
    $apt install -y --no-install-recommends $(known_to_apt "$@") >&2
}

usage() {
    say "$1"
    say 'usage: packages.sh check|install GROUP...'
    exit 2
}

[ $# -ge 2 ] || usage 'Too few arguments.'
action=$1
shift
[ "$action" = check ] || [ "$action" = install ] || usage "There is no action \"$action\"."
for group in "$@"; do
    [ -n "$(needs_of "$group")" ] || usage "There is no group \"$group\"."
done

needs=$(lacking "$@")
[ -n "$needs" ] || exit 0
say "midp needs, and this machine lacks:$needs"

manager=$(find_manager)
packages=$([ -z "$manager" ] || packages_for "$manager" "$needs")
if [ -z "$packages" ]; then
    say 'No package is known for this system. Install the above with its own tools.'
    exit 1
fi
sudo=$([ "$(id -u)" = 0 ] || echo 'sudo ')

# shellcheck disable=SC2086 # a word for each package
if [ "$action" = install ] && [ "$manager" = apt-get ]; then
    if [ -n "$sudo" ] && ! has_command sudo; then
        say 'Installing takes root, and there is no sudo.'
        sudo=
    elif install_with_apt $packages; then
        needs=$(lacking "$@")
        [ -n "$needs" ] || exit 0
        say "The packages are installed, but midp still cannot find:$needs"
        say 'Check PATH, PKG_CONFIG_PATH and CC.'
        exit 1
    else
        say 'The installation failed.'
    fi
fi
say 'To install the packages:'
# shellcheck disable=SC2086
print_command "$manager" $packages
exit 1
