/* Writes the parts of a collision test as Java would spell them: this.x + 2, arg1.w / 2. */
#ifndef TOOLS_MIDP_COLLISIONS_SPELLING_H
#define TOOLS_MIDP_COLLISIONS_SPELLING_H

#include "vm/collisions/collisions.h"

/* Each prints to standard output, in plain ASCII. A local has its name if the class file kept that.
 * Otherwise arguments are arg1 and so on, and other locals are named by their slots. */
void print_formula(const VmCollisionTest *test, const VmFormula *formula);
void print_comparison(const VmCollisionTest *test, const VmFormula *comparison, bool holds);

/* Of the test's inputs. `whole` is the factor that stands for 1. */
void print_sum(const VmCollisionTest *test, const VmSum *sum, int64_t whole);

#endif
