# README.md lists the targets.

PACKAGE = midp-java

include translate.mk
