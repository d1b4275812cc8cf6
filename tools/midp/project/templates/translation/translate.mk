# The targets of a port, and `make translate`.

ifeq ($(and $(filter translate,$(MAKECMDGOALS)),$(filter-out translate,$(MAKECMDGOALS))),)

include port.mk

.PHONY: translate
translate:
	@$(midp) translate $(firstword $(ORIGINAL)) .

# A file that is moved into place, as by `mv world.c.new world.c`, may be older than its object.
MOVED := $(notdir $(shell find . -maxdepth 1 -name '*.[ch]' -cnewer build/game ! -newer build/game \
    2>/dev/null))
$(if $(filter %.h,$(MOVED)),$(OBJECTS),$(MOVED:%.c=build/%.o)): FORCE

else

# Translating can rename the C files, so in `make translate verify` each target gets its own make.
.PHONY: $(MAKECMDGOALS) in-turn
$(sort $(MAKECMDGOALS)): in-turn
	@:
in-turn:
	@for goal in $(MAKECMDGOALS); do $(MAKE) --no-print-directory $$goal || exit; done

endif
