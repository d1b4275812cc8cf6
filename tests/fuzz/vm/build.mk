$(FUZZ)/jar.seeds: $(SUITE_JAR) $(SHOOTER_JAR)
