#!/bin/sh
# check-encoding.sh ENCODING FILE...: fails unless each file fits that encoding. The compiler would
# say nothing, and would put the wrong characters in the game's strings.

# Java's MS949 and its like are CP949 to iconv.
encoding=$(printf '%s\n' "$1" | sed 's/^[Mm][Ss]9/CP9/')
shift

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# decode ENCODING FILE
decode() {
    iconv -f "$1" -t UTF-16 <"$2" 2>/dev/null
}

decode "$encoding" /dev/null >/dev/null ||
    fail "ENCODING = $encoding is not known. \`iconv -l\` lists the names that are."

case $encoding in [Uu][Tt][Ff]*) ;; *)
    decode UTF-8 manifest.mf >/dev/null ||
        fail 'manifest.mf is not in UTF-8, which phones expect whatever the source is saved in.'
    ;;
esac

for file; do
    decode "$encoding" "$file" >/dev/null || fail "$file is not in $encoding." \
        'Set ENCODING in the Makefile to what the source is saved in, such as GBK, Big5,' \
        'Shift_JIS, EUC-KR, windows-1251 or ISO-8859-1.'
    # Nearly any bytes fit a code page, so a file in UTF-8 has come this far too.
    case $encoding in [Uu][Tt][Ff]-8 | [Uu][Tt][Ff]8) continue ;; esac
    if decode UTF-8 "$file" >/dev/null && ! decode ASCII "$file" >/dev/null; then
        printf '%s\n' "Warning: $file is read as $encoding, but is also good UTF-8." \
            'If it is saved in UTF-8, convert it or set ENCODING = UTF-8.' >&2
    fi
done
