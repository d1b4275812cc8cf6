# README.md lists the targets.

PACKAGE = midp-actor

include midp.mk c.mk

# Everything in res/ is compiled into the game. make cannot hold every name that a file may have,
# so the C is written each time, and keeps its date unless it has changed.
build/res/files.c: FORCE
	@mkdir -p res $(@D)
	@sh embed.sh res_files res res >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# c.mk compiles any X.c to build/X.o.
OBJECTS += build/build/res/files.o
build/game: $(OBJECTS)
