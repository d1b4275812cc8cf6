# The smallest whole program: a phone, an Actor and a PNG. It links only the core.

EXAMPLE := $(BUILD)/bin/example

all: $(EXAMPLE)

$(BUILD)/objects/game/example/%.o $(EXAMPLE): private PACKAGES += $(CORE_PACKAGES)
$(EXAMPLE): $(call objects,game/example/main.c) $(BUILD)/lib/libmidp-actor.a $(CORE_LIBRARY)
	$(call link,$(CORE_LIBRARY))

.PHONY: example

example: ## install what the core lacks, then run game/example, which writes build/example.png
	@$(call with_packages,) $(EXAMPLE)
	@cd $(BUILD) && bin/example
