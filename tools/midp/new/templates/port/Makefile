# README.md lists the targets.

PACKAGE = midp-actor

include midp.mk c.mk original/game.mk

# The handset in suite.c, as NAME or NAME/WxH. It is passed on only if need be, so that a recording
# may name another.
DEVICE := $(shell sed -n -e 's/^ *return midp_device_find("\([A-Za-z0-9-]*\)");.*/\1/p' \
    -e 's|^ *device = .*_find("\([A-Za-z0-9-]*\)"), *\([0-9]*\), *\([0-9]*\).*|\1/\2x\3|p' suite.c)
OTHER_DEVICE = $(filter-out $(ORIGINAL_DEVICE),$(DEVICE))
DEVICE_OPTION = $(subst /, --screen ,$(patsubst %,--device %,$(OTHER_DEVICE)))
ORIGINAL += $(if $(findstring --device,$(ARGS)),,$(DEVICE_OPTION))

.PHONY: verify original

verify: build/game
	$(midp) verify $(ORIGINAL) build/game --names names.txt --out build \
	    $(if $(WATCH),--watch '$(WATCH)') $(ARGS)

original:
	$(midp) run $(ORIGINAL) $(ARGS)

# suite.c includes these. The zero is there because C has no empty arrays.
build/suite.o: $(patsubst %,build/%.bytes,$(wildcard res/*))

build/res/%.bytes: res/%
	@mkdir -p $(@D)
	@od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@ && echo 0 >>$@
