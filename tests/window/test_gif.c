/* GIFs: what is written, and how a game is recorded. */
#include "support/process.h"
#include "support/rig.h"
#include "window/animation.h"
#include "window/player.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { WIDTH = 64, HEIGHT = 48, STRIDE = 70 };

#define FIRST_GIF "Pictures/midp/Demo-001.gif"

/* ---- The writer ---- */

static uint32_t pixels[STRIDE * HEIGHT];

/* Of that many colours, up to 4096, that a handset could show. */
static MidpPixels picture(int32_t colors, uint32_t seed)
{
    for (int32_t index = 0; index < COUNT(pixels); index++) {
        uint32_t number = ((uint32_t)index * 2654435761U >> 8) % (uint32_t)colors + seed;
        pixels[index] =
            0xFF000000 | ((number >> 8 & 15) << 16 | (number >> 4 & 15) << 8 | (number & 15)) * 17;
    }
    return (MidpPixels){pixels, WIDTH, HEIGHT, STRIDE};
}

/* The mean difference of a channel, in hundredths. */
static int32_t error_of(Animation animation, MidpPixels expected)
{
    int64_t sum = 0;
    ck_assert(animation.width == expected.width && animation.height == expected.height);
    for (int32_t index = 0; index < expected.width * expected.height; index++) {
        uint32_t wanted =
            expected.pixels[index / expected.width * expected.stride + index % expected.width];
        for (int32_t shift = 0; shift < 24; shift += 8)
            sum +=
                abs((int)(wanted >> shift & 0xFF) - (int)(animation.pixels[index] >> shift & 0xFF));
    }
    free(animation.pixels);
    return sum ? (int32_t)(1 + 100 * sum / (3 * (int64_t)expected.width * expected.height)) : 0;
}

static const int32_t color_counts[] = {1, 2, 3, 200, 255, 256, 17, 1};

TEST(each_picture_of_up_to_256_colours_is_exact)
{
    enter_scratch_folder();
    FILE *file = fopen("a.gif", "wb");
    MidpGif *gif = midp_gif_open(file, picture(1, 0), 0);
    for (int32_t index = 1; index < COUNT(color_counts); index++)
        ck_assert(midp_gif_add(gif, picture(color_counts[index], (uint32_t)index), 40 * index));
    ck_assert(midp_gif_close(gif, 1000) && fclose(file) == 0);
    for (int32_t index = 0; index < COUNT(color_counts); index++)
        ck_assert_int_eq(
            error_of(read_gif("a.gif", index), picture(color_counts[index], (uint32_t)index)), 0);
}

TEST(a_picture_of_more_colours_comes_close)
{
    enter_scratch_folder();
    FILE *file = fopen("a.gif", "wb");
    ck_assert(midp_gif_close(midp_gif_open(file, picture(600, 0), 0), 0) && fclose(file) == 0);
    ck_assert_int_lt(error_of(read_gif("a.gif", 0), picture(600, 0)), 1000);
}

static const struct {
    int32_t interval, pictures;
} paces[] = {{40, 100}, {33, 100}, {125, 100}, {5, 26}};

TEST_EACH(delays_add_up_to_the_time_and_none_is_too_short_for_a_browser, paces)
{
    enum { START = 123456 };
    int32_t interval = paces[_i].interval;
    enter_scratch_folder();
    FILE *file = fopen("a.gif", "wb");
    MidpGif *gif = midp_gif_open(file, picture(1, 0), START);
    for (int32_t index = 1; index < 100; index++)
        ck_assert(midp_gif_add(gif, picture(1, (uint32_t)index), START + interval * index));
    ck_assert(midp_gif_close(gif, START + interval * 100 + 20) && fclose(file) == 0);
    Animation animation = read_gif("a.gif", 100);
    ck_assert_int_eq(animation.count, paces[_i].pictures);
    ck_assert_int_eq(animation.duration, interval * 100 + 20);
    for (int32_t index = 0; index < animation.count; index++)
        ck_assert_int_ge(animation.delays[index], 20);
    ck_assert_int_eq(error_of(animation, picture(1, 99)), 0);
}

TEST(a_picture_that_stays_is_written_once)
{
    enter_scratch_folder();
    FILE *file = fopen("a.gif", "wb");
    MidpGif *gif = midp_gif_open(file, picture(9, 0), 0);
    for (int32_t time = 0; time < 5000; time += 40)
        ck_assert(midp_gif_add(gif, picture(9, 0), time));
    ck_assert(midp_gif_close(gif, 5000) && fclose(file) == 0);
    Animation animation = read_gif("a.gif", 0);
    ck_assert(animation.count == 1 && animation.duration == 5000);
    free(animation.pixels);
}

/* ---- The recorder ---- */

static void start(const char *arguments)
{
    open_player(arguments);
    pass_time(1000);
    midp_gif_recorder_start(&player.recorder, &player.play);
}

static void stop(void)
{
    midp_gif_recorder_stop(&player.recorder, &player.play);
}

TEST(it_has_virtual_time_whatever_the_speed_and_says_where_it_is)
{
    prepare_player();
    start("--screen 20x20");
    ASSERT_HAS(player.play.notice, "/" FIRST_GIF ". V stops it.");
    pass_time(1000);
    midp_play_act(&player.play, MIDP_ACTION_PAUSE);
    pass_time(7000);
    midp_play_act(&player.play, MIDP_ACTION_PAUSE);
    midp_play_act(&player.play, MIDP_ACTION_FAST);
    pass_time(505);
    stop();
    ASSERT_HAS(player.play.notice, "Saved the GIF as /");
    Animation animation = read_gif(FIRST_GIF, MOST_PICTURES);
    ck_assert_int_eq(animation.duration, 3020);
    ck_assert_int_eq(animation.count, 76);
    ck_assert_int_eq(error_of(animation, midp_inspect_screen(midp_play_phone(&player.play))), 0);
    close_player();
}

TEST(it_has_every_frame_even_if_the_window_is_late)
{
    prepare_player();
    start("--screen 20x20");
    midp_play_act(&player.play, MIDP_ACTION_FAST);
    midp_play_plan_sleep(&player.play);
    player.play.pace.counted_until -= 50;
    midp_play_catch_up(&player.play);
    stop();
    Animation animation = read_gif(FIRST_GIF, 0);
    ck_assert_int_eq(animation.count, 1 + 4 * 50 / 40);
    free(animation.pixels);
    close_player();
}

TEST(it_goes_on_after_going_back)
{
    prepare_player();
    start("--screen 20x20");
    pass_time(6000);
    midp_play_act(&player.play, MIDP_ACTION_REWIND);
    pass_time(300);
    midp_play_act(&player.play, MIDP_ACTION_PHONE_KEY);
    pass_time(2020);
    stop();
    Animation animation = read_gif(FIRST_GIF, MOST_PICTURES);
    ck_assert_int_eq(animation.duration, 8020);
    ck_assert_int_eq(error_of(animation, midp_inspect_screen(midp_play_phone(&player.play))), 0);
    close_player();
}

TEST(it_ends_at_its_limit)
{
    prepare_player();
    start("--screen 8x8");
    for (int32_t round = 0; round < 2000 && player.recorder.gif; round++) {
        player.play.time_played += 1000; /* a slow game, so that the test is quick */
        pass_time(40);
    }
    ASSERT_HAS(player.play.notice, "A GIF holds 5 minutes or 100 MiB at most. Saved the GIF as /");
    Animation animation = read_gif(FIRST_GIF, 0);
    ck_assert(animation.duration >= 300000 && animation.duration < 301100);
    free(animation.pixels);
    close_player();
}

TEST(it_ends_when_a_slot_brings_another_screen)
{
    prepare_player();
    open_player("--screen 30x30");
    midp_play_act(&player.play, MIDP_ACTION_SAVE);
    close_player();
    start("--screen 20x20");
    midp_play_act(&player.play, MIDP_ACTION_LOAD);
    pass_time(10);
    ASSERT_HAS(player.play.notice, "The screen has changed its size. Saved");
    Animation animation = read_gif(FIRST_GIF, 0);
    ck_assert_int_eq(animation.width, 20);
    free(animation.pixels);
    close_player();
}

static const struct {
    const char *title, *setup, *file;
} places[] = {
    {"Demo", "mkdir -p Pictures/midp && echo mine >" FIRST_GIF, "Pictures/midp/Demo-002.gif"},
    {"../a/B: c?\n", ":", "Pictures/midp/a-B-c-001.gif"},
    {"Змейка 2", ":", "Pictures/midp/Змейка-2-001.gif"},
    {"...", ":", "Pictures/midp/game-001.gif"},
    {"Demo",
     "mkdir .config && printf '# x\\r\\nXDG_PICTURES_DIR=\"$HOME/Meine Bilder\"\\r\\n' "
     ">.config/user-dirs.dirs",
     "Meine Bilder/midp/Demo-001.gif"},
    {"Demo", "mkdir .config && echo \"XDG_PICTURES_DIR=\\\"$PWD/else\\\"\" >.config/user-dirs.dirs",
     "else/midp/Demo-001.gif"},
};

TEST_EACH(it_gets_a_new_file_among_the_users_pictures, places)
{
    prepare_player();
    player.midlet.name = places[_i].title;
    expect_status(0, places[_i].setup);
    start("");
    stop();
    free(read_gif(places[_i].file, 0).pixels);
    if (_i == 0)
        ck_assert_str_eq(run_command("cat " FIRST_GIF).output, "mine\n");
    close_player();
}

TEST(a_folder_that_cannot_be_made_is_named)
{
    prepare_player();
    write_text("Pictures", "");
    start("");
    ck_assert_ptr_null(player.recorder.gif);
    ASSERT_HAS(player.play.notice, "/Pictures/midp: cannot record a GIF: Not a directory");
    close_player();
}

TEST(a_full_disk_ends_it_and_the_game_goes_on)
{
    struct rlimit old;
    prepare_player();
    start("");
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &old), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, old.rlim_max});
    for (int32_t round = 0; round < 1000 && player.recorder.gif; round++)
        pass_time(40);
    setrlimit(RLIMIT_FSIZE, &old); /* before any assertion, since Check writes those to a file */
    ASSERT_HAS(player.play.notice, "Demo-001.gif: the GIF is cut short: File too large");
    ck_assert(!player.play.is_over);
    close_player();
}
