# `make portable` builds midp in several ways, each in a folder of its own. All must play alike.

PORTABLE := $(abspath $(BUILD))/portable
PORTABLE_BUILDS := gcc-O2 gcc-O0 clang-O2 clang-O0 no-vectors aarch64
PORTABLE_PROGRAMS := bin/midp bin/brawler bin/shooter

ARM_CC := aarch64-linux-gnu-gcc
ARM_ROOT := $(PORTABLE)/sysroot
ARM_EMULATOR := qemu-aarch64 -L $(ARM_ROOT)

make_gcc-O2 = $(MAKE) CC=gcc CFLAGS=-O2
make_gcc-O0 = $(MAKE) CC=gcc CFLAGS=-O0
make_clang-O2 = $(MAKE) CC=clang CFLAGS=-O2
make_clang-O0 = $(MAKE) CC=clang CFLAGS=-O0
# Neither our vectors, nor the compiler's, nor xxHash's.
make_no-vectors = $(MAKE) CC=gcc CFLAGS='-O2 -fno-tree-vectorize' \
    CPPFLAGS='-DMIDP_NO_VECTORS -DXXH_INLINE_ALL -DXXH_VECTOR=0'
# No PROGRAMS, because the lab is built by a tool that this machine would have to run.
make_aarch64 = PKG_CONFIG_PATH= PKG_CONFIG_SYSROOT_DIR=$(ARM_ROOT) \
    PKG_CONFIG_LIBDIR=$(ARM_ROOT)/usr/lib/aarch64-linux-gnu/pkgconfig \
    $(MAKE) CC=$(ARM_CC) AR=$(ARM_CC)-ar CFLAGS='-O2 --sysroot=$(ARM_ROOT)' PROGRAMS=

# $(call make_as,NAME) TARGET: makes the target in that build. Warnings are errors there too.
make_as = $(make_$(1)) --no-print-directory BUILD=$(PORTABLE)/$(1) WERROR=1

# The tests that run on aarch64, and the Java that they borrow from this machine's build.
ARM_TESTS := $(filter $(patsubst %,tests/%,platform/test_coroutine.c base/% cldc/% graphics/% phone/% rms/% screens/% actor/% vm/% \
    java/test_programs.c project/test_no_floating_point.c project/test_dependencies.c \
    project/test_order.c),$(TEST_SOURCES))
ARM_TEST_PROGRAMS := $(ARM_TESTS:%.c=$(PORTABLE)/aarch64/%)
ARM_JAVA := $(addprefix tests/java/,same.jar same-cldc.jar same.txt phone.jar) shooter.jar

.PHONY: portable run-portable portable-hashes portable-tests $(PORTABLE_BUILDS:%=play-%)

portable: ## compare hashes under gcc and clang, -O0 and -O2, without vectors, and on aarch64
	@$(call with_packages,test portable) run-portable

run-portable: portable-hashes portable-tests

$(ARM_ROOT)/unpacked: tests/portable/sysroot.sh
	@rm -rf $(@D)
	$(call say,APT)sh $< $(@D) && touch $@

play-aarch64: export EMULATOR = $(ARM_EMULATOR)
play-aarch64: $(ARM_ROOT)/unpacked

$(PORTABLE_BUILDS:%=play-%): play-%: $(SHOOTER_JAR)
	+@$(call make_as,$*) $(addprefix $(PORTABLE)/$*/,$(PORTABLE_PROGRAMS))
	@sh tests/portable/play.sh $(PORTABLE)/$* $(SHOOTER_JAR) >$(PORTABLE)/$*.hashes

portable-hashes: $(PORTABLE_BUILDS:%=play-%)
	@sh tests/portable/compare.sh $(PORTABLE_BUILDS:%=$(PORTABLE)/%.hashes)

# The tests that read objects find the cross compiler's objdump first.
portable-tests: play-aarch64 $(ARM_JAVA:%=$(BUILD)/%)
	@mkdir -p $(PORTABLE)/aarch64/tests/java
	@for file in $(ARM_JAVA); do cp $(BUILD)/$$file $(PORTABLE)/aarch64/$$file; done
	+@$(call make_as,aarch64) $(ARM_JAVA:%=--old-file=$(PORTABLE)/aarch64/%) \
	    TRANSLATOR=$(BUILD)/bin/midp --old-file=$(BUILD)/bin/midp $(ARM_TEST_PROGRAMS)
	@PATH="$$(dirname "$$($(ARM_CC) -print-prog-name=objdump)"):$$PATH" EMULATOR='$(ARM_EMULATOR)' \
	    CK_TIMEOUT_MULTIPLIER=5 sh tools/dev/scripts/run-tests.sh $(ARM_TEST_PROGRAMS)
