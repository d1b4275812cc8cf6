#include "hints.h"

#include "pixels.h"

static const char *hint_for_all(const Hint *hints, const Failure *failures, int count)
{
    for (; hints->explains; hints++) {
        int explained = 0;
        while (explained < count && hints->explains(&failures[explained]))
            explained++;
        if (explained == count)
            return hints->text;
    }
    return count == 1 ? hints->text : NULL;
}

const char *hint_for(const Hint *hints, const Failure *failures, int count)
{
    const char *text = hint_for_all(hints, failures, count);
    return text ? text : hint_for_all(hints, failures, 1);
}

bool is_a_false_hit(const Failure *failure)
{
    return failure->given.yes;
}

bool hits_when_touching(const Failure *failure)
{
    return failure->given.yes && share_a_pixel(box_grown(failure->it.a, 1), failure->it.b);
}

bool hits_on_one_axis(const Failure *failure)
{
    Box a = failure->it.a, b = failure->it.b;
    return failure->given.yes && (share_a_pixel(a, (Box){b.x, a.y, b.w, a.h}) ||
                                  share_a_pixel(a, (Box){a.x, b.y, a.w, b.h}));
}

bool misses_at_the_rim(const Failure *failure)
{
    return !failure->given.yes && !share_a_pixel(box_grown(failure->it.a, -1), failure->it.b);
}

bool is_not_square(const Failure *failure)
{
    return failure->it.a.w != failure->it.a.h || failure->it.b.w != failure->it.b.h;
}

static bool misses_without_a_corner(const Failure *failure)
{
    return !failure->given.yes && corners_covered(failure->it.a, failure->it.b) == 0;
}

const char hint_touching[] = "These boxes only touch: no pixel is in both. x + w is the first "
                             "pixel beyond a box. Look at your < and <=.";
const char hint_one_axis[] = "They are level along one axis, but apart along the other. Both x "
                             "and y must agree: look at your && and ||.";
const char hint_rim[] = "One shared row or column is enough. Is an edge off by one?";
const char hint_not_square[] = "It goes wrong when a box is not square. Is there a w where an h "
                               "belongs, or the other way round?";
const char hint_by_hand[] = "Put these numbers into each of your comparisons by hand, and find "
                            "the one that disagrees with the picture.";

const Hint overlap_hints[] = {
    {hits_when_touching, hint_touching},
    {misses_without_a_corner, "Boxes can overlap though no corner of one is in the other. Ask "
                              "instead in which ways they can miss."},
    {is_not_square, hint_not_square},
    {misses_at_the_rim, hint_rim},
    {hits_on_one_axis, hint_one_axis},
    {NULL, hint_by_hand},
};
