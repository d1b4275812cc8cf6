/* Pieces of C that the answers in the tests are made of. */
#ifndef TESTS_EXERCISES_SNIPPETS_H
#define TESTS_EXERCISES_SNIPPETS_H

#define FILLED "a.w > 0 && a.h > 0 && b.w > 0 && b.h > 0"
#define ACROSS "(a.x < b.x + b.w && b.x < a.x + a.w)"
#define DOWN "(a.y < b.y + b.h && b.y < a.y + a.h)"
#define MIN_MAX "\n#define MIN(p, q) ((p) < (q) ? (p) : (q))\n#define MAX(p, q) -MIN(-(p), -(q))\n"
#define NEAREST                                                                                    \
    MIN_MAX "int x = a.x - MAX(b.x, MIN(a.x, b.x + b.w)), r = a.radius;"                           \
            "int y = a.y - MAX(b.y, MIN(a.y, b.y + b.h));"
#define EDGES                                                                                      \
    MIN_MAX "int x = MAX(a.x, b.x), right = MIN(a.x + a.w, b.x + b.w);"                            \
            "int y = MAX(a.y, b.y), bottom = MIN(a.y + a.h, b.y + b.h);"
#define OR_NONE "if (right <= x || bottom <= y) return (Box){0};"
#define GAPS EDGES "int columns = MAX(x - right, 0), rows = MAX(y - bottom, 0);"
#define WAYS                                                                                       \
    "int l = a.x + a.w - b.x, r = b.x + b.w - a.x, u = a.y + a.h - b.y, d = b.y + b.h - a.y;"      \
    "int dx = l < r ? -l : r, dy = u < d ? -u : d;"
#define OR_STAY "if (!(" ACROSS " && " DOWN ")) return (Move){0, 0};"
#define STEPS(count)                                                                               \
    "Box start = a; int n = " count "; for (int i = 0; i <= n; i++) {"                             \
    "a.x = start.x + move.dx * i / n; a.y = start.y + move.dy * i / n;"                            \
    "if (" ACROSS " && " DOWN ") return true; } return false;"

/* The test of overlap, on numbers that have each gone through a cast or a macro. */
#define OVERLAP_AS(as)                                                                             \
    "(" as "(a.x) < " as "(b.x + b.w) && " as "(b.x) < " as "(a.x + a.w) && " as "(a.y) < " as     \
    "(b.y + b.h) && " as "(b.y) < " as "(a.y + a.h))"

#define SHRINK                                                                                     \
    "a = (Box){a.x + margins.left, a.y + margins.top, a.w - margins.left - margins.right,"         \
    "a.h - margins.top - margins.bottom};"

/* Tries row y of mask a against row r of mask b, which is s pixels further right. */
#define ROWS(test)                                                                                 \
    "int s = b.x - a.x; for (int y = 0; y < a.h; y++) { int r = a.y + y - b.y;"                    \
    "if (r >= 0 && r < b.h && (" test ")) return true; } return false;"
#define OR_APART "if (!(" ACROSS " && " DOWN ")) return false;"

/* A wall test that divides with `tile_of`, and takes `last` off the far edges. */
#define TILES(tile_of, last)                                                                       \
    "int s = level.tile_size;\n#define TILE(p) (" tile_of ")\n"                                    \
    "for (int r = TILE(a.y); r <= TILE(a.y + a.h - " last "); r++)"                                \
    "for (int c = TILE(a.x); c <= TILE(a.x + a.w - " last "); c++)"                                \
    "if (r >= 0 && c >= 0 && r < level.rows && c < level.columns && level.tiles[r * "              \
    "level.columns + c]) return true;"                                                             \
    "return false;"
#define FLOORED "(p) < 0 ? -1 : (p) / s"

/* Counts the pairs that pass the test. */
#define PAIRS(from, test)                                                                          \
    "int n = 0; for (int i = 0; i < count; i++) for (int j = " from "; j < count; j++) {"          \
    "Box a = boxes[i], b = boxes[j]; n += " test "; } return n;"

#endif
