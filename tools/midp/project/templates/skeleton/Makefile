# README.md lists the targets.

PACKAGE = midp-actor

include port.mk
