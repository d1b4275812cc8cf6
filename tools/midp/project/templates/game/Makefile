# README.md lists the targets.

PACKAGE = midp-actor

include midp.mk c.mk
