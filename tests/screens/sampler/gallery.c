/* gallery FILE.png DEVICE...: the sampler's screens side by side, in a row for each device. */
#include "sampler.h"

#include <midp/inspect.h>
#include <png.h>
#include <stdio.h>
#include <string.h>

enum { SCENES = 7, GAP = 6, CELL = 176 + GAP, WIDTH = SCENES * CELL + GAP, MOST_HEIGHT = 2048 };

/* The keys that lead to each scene, and their letters in the order of MidpKey. */
static const char *const scenes[SCENES] = {
    "", "FDFD", "DF23R2D12DFRU", "DDFDD", "DDDF4666R6663055588222R55", "DDDF<D", "UF"};
static const char key_letters[] = "0123456789*#UDLRF<>";

static uint8_t picture[MOST_HEIGHT][WIDTH][3];

static void tap_keys(MidpPhone *phone, const char *keys)
{
    int64_t time = 1;
    for (; *keys; keys++, time += 20) {
        MidpKey key = (MidpKey)(strchr(key_letters, *keys) - key_letters);
        midp_phone_send(phone, (MidpInput){.time = time, .kind = MIDP_INPUT_PRESS, .key = key});
        midp_phone_send(phone, (MidpInput){.time = time, .kind = MIDP_INPUT_RELEASE, .key = key});
    }
    midp_phone_run(phone, (MidpRunLimits){.time = time, .frames = MIDP_NEVER});
}

static bool draw_scene(const MidpDevice *device, int scene, int top)
{
    MidpPhone *phone;
    MidpPhoneSettings settings = {.midlet = &sampler_midlet, .device = device};
    if (device->screen_width > CELL || top + device->screen_height + GAP > MOST_HEIGHT ||
        midp_phone_open(&settings, &phone) != MIDP_OK)
        return false;
    tap_keys(phone, scenes[scene]);
    MidpPixels screen = midp_inspect_screen(phone);
    int left = scene * CELL + (CELL + GAP - screen.width) / 2;
    for (int y = 0; y < screen.height; y++)
        for (int x = 0; x < screen.width; x++)
            for (int channel = 0; channel < 3; channel++)
                picture[top + y][left + x][channel] =
                    (uint8_t)(screen.pixels[y * screen.stride + x] >> (16 - 8 * channel));
    midp_phone_close(phone);
    return true;
}

static int fail(const char *problem, const char *name)
{
    fprintf(stderr, "gallery: %s %s\n", problem, name);
    return 2;
}

int main(int argc, char **argv)
{
    if (argc < 3)
        return fail("expected", "FILE.png DEVICE...");
    memset(picture, 0xBB, sizeof picture);
    int top = GAP;
    for (int index = 2; index < argc; index++) {
        const MidpDevice *device = midp_device_find(argv[index]);
        if (!device)
            return fail("there is no device", argv[index]);
        for (int scene = 0; scene < SCENES; scene++)
            if (!draw_scene(device, scene, top))
                return fail("there is no room for", argv[index]);
        top += device->screen_height + GAP;
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = WIDTH,
                       .height = (png_uint_32)top,
                       .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_file(&image, argv[1], 0, picture, 0, NULL))
        return fail("cannot write", argv[1]);
    return 0;
}
