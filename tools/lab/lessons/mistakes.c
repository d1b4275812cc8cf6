/* The lesson on mistakes from real games. */
#include "../lesson.h"
#include "../listings/listings.h"

static const char about_ends[] =
    "A real game reasoned like this: two ranges overlap if one of them starts within the other. "
    "That is nearly true, "
    "and the test is right almost everywhere. But \"within\" was written with > and <. What if "
    "neither box starts after the other?";
static const char about_obstacles[] =
    "A real game wrote its test out again for each kind of obstacle, and the copies came to "
    "differ. Here b is "
    "spikes or a wall, as you choose above the code. Slide b until it touches a, and try both. The "
    "cure "
    "is one test, called everywhere.";
static const char about_probes[] = "A real game did not test its hero's box, but asked whether a "
                                   "few points of it, the probes, were in a solid tile. "
                                   "Here b is the tile. Press Step to see the six probes. Which "
                                   "part of a does none of them reach?";

static bool is_at_least(ActorMargins margins, int32_t least)
{
    return min64(min64(margins.left, margins.right), min64(margins.top, margins.bottom)) >= least;
}

static bool is_at_most(ActorMargins margins, int32_t most)
{
    return max64(max64(margins.left, margins.right), max64(margins.top, margins.bottom)) <= most;
}

static const char *fault_of_margins(const Scene *scene)
{
    ActorMargins m = scene->margins;
    if (area_is_empty(scene_hit_box(scene)))
        return "The margins leave nothing of a, and this test does not notice.";
    if ((int64_t)m.left + m.right == 0 && (int64_t)m.top + m.bottom == 0)
        return "The margins move the black box instead of shrinking it.";
    if (is_at_least(m, -1) && is_at_most(m, 0))
        return "A margin of -1 is the same as <= for <, so touching that side is a hit.";
    if (is_at_most(m, 0))
        return "The margins have the wrong sign: they grow the black box, and were meant to shrink "
               "it.";
    if (!is_at_least(m, 0))
        return "The margins shrink the black box on one side, but grow it on another.";
    if ((m.left == 0) != (m.right == 0) || (m.top == 0) != (m.bottom == 0))
        return "The margins forgive a graze on one side, but not on the side opposite.";
    return "The margins forgive a graze. That is meant, if the picture is empty there.";
}

const Lesson lesson_mistakes = {
    .name = "mistakes",
    .title = "Mistakes from real games",
    .summary = "faults that games shipped, and how to spot them",
    .exercise = "mistakes.c",
    .explanation = "Real phone games had each of these faults. The first is about margins. A "
                   "margin is meant to take "
                   "a little off every side of a, which leaves the black box, so that a graze is "
                   "forgiven. It often did something "
                   "else. The truth here is a pixel in both a and b, with no margins. Click \"m\" "
                   "below to change them.",
    .task = "Try: press 3 for each mistake in turn, and find it in the code. The map (key 0) shows "
            "where it strikes.",
    .form = FORM_MARGINS,
    .numbers = "4,4,9,9,18,5,8,8,-2,-2,-2,-2",
    .truth = truth_shared_pixel,
    .tests =
        {{"margins",
          "Margins",
          {&listing_hits_with_margins},
          .find_fault = fault_of_margins,
          .outline = OUTLINE_MARGINS},
         {"ends",
          "Ends",
          {&listing_hits_ends},
          about_ends,
          .missed_hit =
              "But they start at the same x or y, so neither start is strictly within the other."},
         {"spikes",
          "Spikes",
          {&listing_hits_spikes, &listing_hits_wall},
          about_obstacles,
          .false_hit =
              "Spikes are tested with <=, but walls with <, so only spikes count a touch."},
         {"wall",
          "Wall",
          {&listing_hits_wall, &listing_hits_spikes},
          .explanation = about_obstacles},
         {"probes",
          "Probes",
          {&listing_probes_hit, &listing_in_tile},
          about_probes,
          .missed_hit =
              "But no probe is in b. None lies past 2/3 of the width of a, or halfway down it."}},
    .traps = {{0, "4,4,9,9,14,5,8,8,-2,-2,-2,-2",
               "The wrong sign. The margins were meant to take 2 off each side of a. They add 2, "
               "so a hero is hurt by thin air."},
              {0, "4,4,9,9,14,5,8,8,2,2,-2,-2",
               "A margin that moves the box. The game added 2 to x and y, but left w and h alone, "
               "so the far sides stick out."},
              {0, "4,4,9,9,-3,5,8,8,2,2,0,0",
               "Only two sides shrink. This graze on the left is forgiven, but the same graze on "
               "the right is a hit."},
              {0, "4,4,9,9,-4,5,8,8,-1,0,0,0",
               "<= on one side and < on the others, which is a margin of -1. A touch is a hit from "
               "the left, and only from there."},
              {1, "4,4,9,9,4,8,8,8",
               "Equal starts. Both boxes start at x = 4, so neither start is strictly within the "
               "other. Things on a grid line up all the time."},
              {2, "4,4,9,9,13,5,8,8",
               "<= for one obstacle and < for another. A hero may stand against a wall (press 1), "
               "but is hurt when he stands against spikes."},
              {4, "4,4,9,9,11,8,12,12",
               "The probes are at 0, 1/3 and 2/3 of the width. None goes further, so the right "
               "third of a sinks into the tile."}},
};
