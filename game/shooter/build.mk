# The worked example of docs/porting-by-hand.md: a game in Java, and its port in C. Only the JAR needs Java.

SHOOTER := $(BUILD)/bin/shooter
SHOOTER_JAR := $(BUILD)/shooter.jar
SHOOTER_SCRIPTS := $(BUILD)/shooter-scripts
SHOOTER_ART := $(sort $(wildcard game/shooter/art/*.png))
SHOOTER_WATCHES := World.score,World.lives,Enemy.armour,Enemy.drift

all: $(SHOOTER)

$(BUILD)/generated/shooter_resources.c: $(SHOOTER_ART)
	$(call embed,shooter_resources,game/shooter/art)

# A library, so that a test can link it with another version of one file.
$(BUILD)/lib/libshooter.a: \
    $(call objects,$(wildcard game/shooter/c/*.c) $(BUILD)/generated/shooter_resources.c)
	$(archive)

$(SHOOTER): private PACKAGES += $(MIDP_PACKAGES)
$(SHOOTER): $(BUILD)/lib/libshooter.a $(BUILD)/lib/libmidp-actor.a $(MIDP_LIBRARY)
	$(call link,$(MIDP_LIBRARY))

$(SHOOTER_JAR): $(wildcard game/shooter/java/*) $(SHOOTER_ART) $(JAVA_STUBS)
	$(call java_jar,game/shooter/art)

.PHONY: shooter port-demo run-port-demo

# The overlay's wrong answers lead to the lab, so that is built too.
shooter: ## install what is missing, then play the shooter's JAR with the options in ARGS
	@$(call with_packages,java) $(SHOOTER_JAR) $(BUILD)/bin/lab
	@$(BUILD)/bin/midp run $(SHOOTER_JAR) $(ARGS)

port-demo: ## build the shooter in Java and in C, explore the one, and verify the other against it
	@$(call with_packages,test) run-port-demo

# The scripts depend only on the JAR, so a change to the port is verified without exploring again.
$(SHOOTER_SCRIPTS)/.explored: $(SHOOTER_JAR) | $(BUILD)/bin/midp
	$(BUILD)/bin/midp explore $< $(SHOOTER_SCRIPTS) --effort '$(EFFORT)'
	@touch $@

run-port-demo: $(BUILD)/bin/midp $(SHOOTER) $(SHOOTER_SCRIPTS)/.explored
	$< verify $(SHOOTER_JAR) $(SHOOTER) --scripts $(SHOOTER_SCRIPTS) --out $(BUILD) --watch $(SHOOTER_WATCHES)
