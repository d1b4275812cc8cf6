# README.md lists the targets.

PACKAGE = midp-actor

include midp.mk c.mk original/game.mk

ORIGINAL += $(if $(findstring --device,$(ARGS)),,$(DEVICE:%=--device %))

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
