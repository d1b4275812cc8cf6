# The targets of a port: verify, explore and original. The Makefile sets PACKAGE.

include midp.mk c.mk original/game.mk

# The handset in suite.c, as NAME or NAME/WxH. It is passed on only if need be, so that a recording
# may name another.
DEVICE := $(shell sed -n -e 's/^ *return midp_device_find("\([A-Za-z0-9-]*\)");.*/\1/p' \
    -e 's|^ *device = .*_find("\([A-Za-z0-9-]*\)"), *\([0-9]*\), *\([0-9]*\).*|\1/\2x\3|p' suite.c)
OTHER_DEVICE = $(filter-out $(ORIGINAL_DEVICE),$(DEVICE))
DEVICE_OPTION = $(subst /, --screen ,$(patsubst %,--device %,$(OTHER_DEVICE)))
ORIGINAL += $(if $(findstring --device,$(ARGS)),,$(DEVICE_OPTION))

# ARGS as words of the form --option=value.
space := $() $()
GIVEN := $(strip $(ARGS))
$(foreach name,device screen locale heap midlet,\
    $(eval GIVEN := $$(subst --$(name)$$(space),--$(name)=,$$(GIVEN))))
given = $(patsubst --$(1)=%,$(2)%,$(filter --$(1)=%,$(GIVEN)))

# A script is for one handset. Those of the project's first handset are in scripts/, and any other
# setting has a folder inside it, such as scripts/sun or scripts/generic-240x320.
HANDSET = $(filter-out $(FIRST_DEVICE),$(or $(call given,device),$(DEVICE)))
SETTING = $(HANDSET) $(call given,screen) $(call given,locale) $(call given,heap,heap-) \
    $(call given,midlet,midlet-)
SCRIPTS = scripts$(addprefix /,$(subst $(space),-,$(strip $(subst /, ,$(SETTING)))))
SETTING_OPTIONS = $(filter --device=% --screen=% --locale=% --heap=% --midlet=%,$(GIVEN))

# With any of these options, midp verify is not to play the kept scripts.
OWN_KEYS = $(filter --keys% --random% --seed% --time% --scripts% --effort% --help -h,$(GIVEN))

# The note is written last, so a search that was interrupted is made again.
NOTE = While this file is here make verify does not explore again.
explore = mkdir -p scripts && \
    $(midp) explore $(ORIGINAL) $(SCRIPTS) --names names.txt $(EFFORT:%=--effort %) $(1) && \
    $(if $(filter --help -h --version,$(1)),true,echo '$(NOTE)' >$(SCRIPTS)/explored.txt)

.PHONY: verify explore original

verify: build/game
ifeq ($(OWN_KEYS),)
	@if [ ! -e $(SCRIPTS)/explored.txt ] || ! ls $(SCRIPTS) | grep -q '\.keys$$'; then \
	    echo Exploring the original once, into $(SCRIPTS)/ && \
	    $(call explore,$(SETTING_OPTIONS) >/dev/null); fi
endif
	$(midp) verify $(ORIGINAL) build/game --names names.txt --out build \
	    $(if $(OWN_KEYS),,--scripts $(SCRIPTS)) $(if $(WATCH),--watch '$(WATCH)') $(ARGS)

explore:
	@$(call explore,$(ARGS))

original:
	$(midp) run $(ORIGINAL) $(ARGS)

# suite.c includes these. The zero is there because C has no empty arrays.
build/suite.o: $(patsubst %,build/%.bytes,$(wildcard res/*))

build/res/%.bytes: res/%
	@mkdir -p $(@D)
	@od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@ && echo 0 >>$@
