# README.md lists the targets.

ECJ ?= ecj
# The encoding that the source is saved in, such as GBK, Shift_JIS or windows-1251.
ENCODING = UTF-8
# Remove this to be held to plain MIDP 1.0, without the makers' classes and the media API.
STUBS = --makers
TARGET = 1.1

# Java takes CP932, CP949 and CP950 for IBM's tables. Those of Windows it calls MS932 and so on.
java_encoding = $(patsubst CP9%,MS9%,$(subst cp,CP,$(ENCODING)))

include midp.mk

.PHONY: check always

all: build/game.jar

run: build/game.jar
	$(midp) run build/game.jar $(ARGS)

check: build/game.jar
	$(midp) check build/game.jar

# make cannot hold every name that a file may have, so this list stands for the files. It keeps its
# date until one of them is added, changed or removed, or a setting changes.
build/inputs: always
	@mkdir -p build res
	@find -L src res -type f -exec cksum {} + | sort >$@.new
	@echo '$(ENCODING) $(STUBS) $(TARGET)' >>$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

build/game.jar: build/inputs manifest.mf Makefile
	@command -v $(firstword $(ECJ)) >/dev/null || \
	    { echo 'Cannot find the Java compiler. Install the package ecj, or set ECJ.' >&2; exit 1; }
	@find -L src -type f -name '*.java' -exec sh check-encoding.sh '$(ENCODING)' {} +
	@rm -rf build/classes && mkdir build/classes
	$(midp) stubs $(STUBS) build/midp-1.0.jar
	$(ECJ) -nowarn -encoding $(java_encoding) -source 1.3 -target $(TARGET) \
	    -bootclasspath build/midp-1.0.jar -classpath build/midp-1.0.jar -d build/classes src
	$(midp) pack $@ manifest.mf build/classes res --jad build/game.jad
