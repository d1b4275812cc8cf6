/* The lesson on what follows a hit. */
#include "../lesson.h"
#include "../listings/listings.h"

const Lesson lesson_hurt = {
    .name = "hurt",
    .title = "What follows a hit",
    .summary = "hurt, safety, health, death, blinking and removal",
    .exercise = "hurt.c",
    .explanation =
        "A game tests sword a against monster b every 50 ms, so one blow is a hit many times over. "
        "The cure: a struck monster is hurt for 400 ms, and safe while that lasts. Then it loses "
        "10 health. At 0 it falls for 400 ms, blinks 6 times in 3 s, and is removed. The two "
        "graphs show its health over ten seconds.",
    .task = "Try: press 0 to play, and pull the sword out and in. Or drag along the graphs. Then "
            "press 1, and play again.",
    .form = FORM_TIME,
    .numbers = "0,5,11,3,9,0,9,10",
    .truth = truth_blows,
    .tests =
        {{"rules", "Hurt, and safe", {&listing_take_blows, &listing_fade}, .rule = DECIDED_BY_LAST},
         {"every-step",
          "Faulty: never safe",
          {&listing_lose_each_step, &listing_fade},
          .fault = "This code takes 10 health in every step of a blow.",
          .rule = DECIDED_BY_LAST},
         {"restart",
          "Faulty: hurt again",
          {&listing_restart_hurt, &listing_fade},
          .fault = "This code starts the hurt again in every step of a blow.",
          .rule = DECIDED_BY_LAST}},
    .traps =
        {{1, "0,5,11,3,9,0,9,10,350",
          "With no time of safety, one blow takes 10 health in every step. The monster is "
          "dead in half a second."},
         {2, "0,5,11,3,9,0,9,10,3000",
          "Each step of the blow starts the hurt again, so it never ends. After 3 s the monster "
          "has lost no health at all."}},
};
