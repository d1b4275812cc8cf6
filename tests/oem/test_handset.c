/* The screen of a FullCanvas, lights and vibration, and Samsung's clips. */
#include "oem/audio.h"
#include "phone/phone.h"

#include <midp/nokia_ui.h>
#include <midp/samsung.h>
#include <midp/siemens.h>

/* ---- FullCanvas ---- */

static MidpStatus paint_red(void *rig, MidpGraphics *g)
{
    midp_graphics_set_color(g, 0xFF0000);
    midp_graphics_fill_rect(g, 0, 0, 999, 999);
    return rig_note(rig, "%dx%d", midp_graphics_get_clip_width(g),
                    midp_graphics_get_clip_height(g));
}

static MidpStatus note_key(void *rig, int32_t code)
{
    return rig_note(rig, "key %d", code);
}

TEST(a_full_canvas_covers_the_screen_and_gets_the_soft_keys_but_no_commands)
{
    Rig *rig = rig_open((Scenario){.device = "nokia-7650", .shown = true});
    rig_run(rig, 10);
    MidpCommand *command = rig_add_command(rig, "Menu", MIDP_COMMAND_SCREEN, 1);
    MidpCanvas *canvas;
    ASSERT_OK(midp_full_canvas_new(
        rig->phone, &(MidpCanvasCallbacks){.paint = paint_red, .key_pressed = note_key}, rig,
        &canvas));
    ck_assert_int_eq(midp_canvas_get_height(rig->canvas), 144);
    ck_assert_int_eq(midp_canvas_get_height(canvas), 208);
    MidpDisplayable *screen = midp_canvas_as_displayable(canvas);
    ASSERT_THROWS(midp_displayable_add_command(screen, command), ILLEGAL_STATE);
    ASSERT_THROWS(midp_displayable_set_command_listener(screen, NULL, NULL), ILLEGAL_STATE);

    midp_display_set_current(rig->display, screen);
    rig_tap(rig, 100, MIDP_KEY_SOFT1);
    rig_tap(rig, 200, MIDP_KEY_SOFT2);
    ASSERT_LOG(rig, 300, "10 176x208, 100 key -6, 200 key -7");
    int32_t other = 0;
    for (int32_t index = 0; index < 176 * 208; index++)
        other += rig_screen_color(rig, index % 176, index / 176) != 0xFF0000;
    ck_assert_int_eq(other, 0);
}

/* ---- Light and vibration ---- */

/* Runs on for `steps` of 250 ms. Each is 'L' if lit, 'V' if vibrating, 'B' for both, or '.'. */
static void assert_effects(Rig *rig, const char *steps)
{
    char seen[16] = "";
    for (size_t step = 0; steps[step]; step++) {
        seen[step] =
            ".LVB"[midp_inspect_is_lit(rig->phone) + 2 * midp_inspect_is_vibrating(rig->phone)];
        rig_run(rig, midp_phone_time(rig->phone) + 250);
    }
    ck_assert_str_eq(seen, steps);
}

TEST(nokias_light_flashes_and_returns_to_what_was_set)
{
    Rig *rig = rig_open((Scenario){0});
    assert_effects(rig, "..");
    ASSERT_OK(midp_device_control_set_lights(rig->phone, 0, 1));
    ASSERT_OK(midp_device_control_flash_lights(rig->phone, 1000));
    assert_effects(rig, "L.L.LL");
    ASSERT_OK(midp_device_control_flash_lights(rig->phone, INT64_MAX));
    ASSERT_OK(midp_device_control_set_lights(rig->phone, 0, 0));
    assert_effects(rig, "L.");
    ASSERT_OK(midp_device_control_flash_lights(rig->phone, 0));
    assert_effects(rig, "..");
}

TEST(nokias_vibration_lasts_its_time_or_until_it_is_stopped)
{
    Rig *rig = rig_open((Scenario){0});
    ASSERT_OK(midp_device_control_start_vibra(rig->phone, 100, 500));
    ck_assert(midp_inspect_has_effect(rig->phone));
    assert_effects(rig, "VV.");
    ck_assert(!midp_inspect_has_effect(rig->phone));
    ASSERT_OK(midp_device_control_start_vibra(rig->phone, 0, 500));
    assert_effects(rig, ".");
    ASSERT_OK(midp_device_control_start_vibra(rig->phone, 1, INT64_MAX));
    assert_effects(rig, "V");
    midp_device_control_stop_vibra(rig->phone);
    assert_effects(rig, ".");
}

TEST(samsungs_light_and_vibration_count_seconds)
{
    Rig *rig = rig_open((Scenario){0});
    ASSERT_OK(midp_lcd_light_on(rig->phone, 2));
    ASSERT_OK(midp_vibration_start(rig->phone, 1, 3));
    assert_effects(rig, "BBBBLLLL.");
    ASSERT_OK(midp_lcd_light_on(rig->phone, INT32_MAX));
    ASSERT_OK(midp_vibration_start(rig->phone, INT32_MAX, 5));
    assert_effects(rig, "B");
    midp_lcd_light_off(rig->phone);
    assert_effects(rig, "V");
    midp_vibration_stop(rig->phone);
    assert_effects(rig, ".");
}

TEST(siemens_light_and_vibrator_are_switched_or_triggered)
{
    Rig *rig = rig_open((Scenario){0});
    midp_light_set_light_on(rig->phone);
    midp_vibrator_trigger_vibrator(rig->phone, 500);
    assert_effects(rig, "BBL");
    midp_light_set_light_off(rig->phone);
    midp_vibrator_start_vibrator(rig->phone);
    assert_effects(rig, "VVV");
    midp_vibrator_stop_vibrator(rig->phone);
    assert_effects(rig, ".");
}

TEST(levels_and_durations_out_of_range_are_refused)
{
    Rig *rig = rig_open((Scenario){0});
    ASSERT_THROWS(midp_device_control_set_lights(rig->phone, 1, 50), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_device_control_set_lights(rig->phone, 0, 101), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_device_control_flash_lights(rig->phone, -1), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_device_control_start_vibra(rig->phone, -1, 500), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_lcd_light_on(rig->phone, -1), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_vibration_start(rig->phone, 1, 6), ILLEGAL_ARGUMENT);
    assert_effects(rig, ".");
}

/* ---- AudioClip ---- */

static const MidpResource resources[] = {{"/tune.mmf", (const uint8_t *)"MMMD", 4}, {.name = NULL}};

static void note_notice(void *rig, const char *message)
{
    rig_note(rig, "%s", message);
}

TEST(under_model_1_a_clip_is_silent_says_so_once_and_resumes_only_after_a_pause)
{
    Rig *rig = rig_open((Scenario){.resources = resources, .timing_model = 1});
    rig->phone->host.notice = note_notice;
    MidpAudioClip *clip;
    ASSERT_OK(midp_audio_clip_new_from_resource(rig->phone, MIDP_AUDIO_CLIP_TYPE_MMF, "/tune.mmf",
                                                &clip));
    ASSERT_OK(midp_audio_clip_play(clip, 1, 5));
    midp_audio_clip_resume(clip);
    ck_assert_int_eq(count_occurrences(rig->trace.text, "playSound SMAF"), 1);
    midp_audio_clip_pause(clip);
    midp_audio_clip_resume(clip);
    midp_audio_clip_stop(clip);
    midp_audio_clip_pause(clip);
    midp_audio_clip_resume(clip);
    ck_assert_int_eq(count_occurrences(rig->trace.text, "playSound SMAF"), 2);
    ASSERT_LOG(rig, 100, "0 the game's SMAF sound is silent: this phone does not play that format");
    ASSERT_SILENCE(rig->phone, 100);
}

TEST(a_clip_checks_its_arguments)
{
    MidpPhone *phone = rig_open((Scenario){.resources = resources})->phone;
    static const int8_t data[4];
    MidpAudioClip *clip;
    ASSERT_THROWS(midp_audio_clip_new_from_resource(phone, 1, "/none.mmf", &clip), IO);
    ASSERT_THROWS(midp_audio_clip_new_from_resource(phone, 1, NULL, &clip), NULL_POINTER);
    ASSERT_THROWS(midp_audio_clip_new(phone, 4, data, 4, 0, 4, &clip), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_audio_clip_new(phone, 1, NULL, 0, 0, 0, &clip), NULL_POINTER);
    ASSERT_THROWS(midp_audio_clip_new(phone, 1, data, 4, 1, INT32_MAX, &clip),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_OK(midp_audio_clip_new(phone, 1, data, 4, 1, 3, &clip));
    ASSERT_THROWS(midp_audio_clip_play(clip, 256, 5), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_audio_clip_play(clip, 1, 6), ILLEGAL_ARGUMENT);
}
