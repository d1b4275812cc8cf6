# README.md lists the targets.

ECJ ?= ecj
ENCODING = UTF-8
TARGET = 1.1

include midp.mk

.PHONY: check always

all: build/game.jad

run: build/game.jad
	$(midp) run build/game.jad $(ARGS)

check: build/game.jad
	$(midp) check build/game.jad

# make cannot hold every name that a file may have, so this list stands for the files. It keeps its
# date until one of them is added, changed or removed.
build/inputs: always
	@mkdir -p build res
	@find -L src res -type f -exec cksum {} + | sort >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

build/game.jar: build/inputs manifest.mf Makefile
	@command -v $(firstword $(ECJ)) >/dev/null || \
	    { echo 'Cannot find the Java compiler. Install the package ecj, or set ECJ.' >&2; exit 1; }
	@rm -rf build/classes && mkdir build/classes
	$(midp) stubs build/midp-1.0.jar
	$(ECJ) -nowarn -encoding $(ENCODING) -source 1.3 -target $(TARGET) \
	    -bootclasspath build/midp-1.0.jar -classpath build/midp-1.0.jar -d build/classes src
	$(midp) pack $@ manifest.mf build/classes res

# A JAD has no continued lines, so those of the manifest are joined.
build/game.jad: build/game.jar
	tr -d '\r' <manifest.mf | \
	    awk '/^ / { printf "%s", substr($$0, 2); next } { printf "\n%s", $$0 } END { print "" }' | \
	    awk '/^(MIDlet|MicroEdition)-/ && !/^MIDlet-Jar-(URL|Size):/' >$@
	printf 'MIDlet-Jar-URL: game.jar\nMIDlet-Jar-Size: %d\n' $$(wc -c <$<) >>$@
