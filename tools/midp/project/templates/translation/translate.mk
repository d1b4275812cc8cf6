# The targets of a port, and `make translate`.

ifeq ($(and $(filter translate,$(MAKECMDGOALS)),$(filter-out translate,$(MAKECMDGOALS))),)

include port.mk

.PHONY: translate
translate:
	@$(midp) translate $(firstword $(ORIGINAL)) .

else

# Translating can rename the C files, so in `make translate verify` each target gets its own make.
.PHONY: $(MAKECMDGOALS) in-turn
$(sort $(MAKECMDGOALS)): in-turn
	@:
in-turn:
	@for goal in $(MAKECMDGOALS); do $(MAKE) --no-print-directory $$goal || exit; done

endif
