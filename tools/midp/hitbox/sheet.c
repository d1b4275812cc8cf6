/* Reading a picture, and cutting it into frames. */
#include "hitbox.h"

#include "host/files.h"

#include <stdlib.h>

enum { MAX_FILE_SIZE = 128 << 20, LEAST_OPAQUE_ALPHA = 128 };

static bool read_picture(const char *path, MidpPng *picture)
{
    size_t size;
    char *bytes = midp_file_read(PROGRAM, path, MAX_FILE_SIZE, &size);
    if (!bytes)
        return false;
    bool decoded = midp_png_decode((const uint8_t *)bytes, size, picture);
    free(bytes);
    if (!decoded)
        midp_complain(PROGRAM, "%s: %s", path, picture->error);
    return decoded;
}

static bool lay_out(const Request *request, Sheet *sheet)
{
    int32_t width = sheet->picture.width, height = sheet->picture.height;
    sheet->frame_width = request->frame_width ? request->frame_width : width;
    sheet->frame_height = request->frame_height ? request->frame_height : height;
    sheet->columns = width / sheet->frame_width;
    int32_t available = sheet->columns * (height / sheet->frame_height);
    sheet->frame_count = request->frame_limit ? request->frame_limit : available;

    if (available == 0)
        midp_complain(PROGRAM, "%s: a frame of %dx%d does not fit in this picture of %dx%d",
                      request->path, sheet->frame_width, sheet->frame_height, width, height);
    else if (sheet->frame_count > available)
        midp_complain(PROGRAM, "%s: --count is %d, but it has only %d of %dx%d", request->path,
                      sheet->frame_count, available, sheet->frame_width, sheet->frame_height);
    else if (sheet->frame_count > MAX_FRAMES)
        midp_complain(PROGRAM, "%s: %d frames are more than the limit of %d; is --frame right?",
                      request->path, available, MAX_FRAMES);
    else
        return true;
    return false;
}

bool sheet_load(const Request *request, Sheet *sheet)
{
    *sheet = (Sheet){.opaque = NULL};
    if (!read_picture(request->path, &sheet->picture) || !lay_out(request, sheet))
        return false;

    size_t pixels = (size_t)sheet->picture.width * (size_t)sheet->picture.height;
    sheet->opaque = malloc(pixels);
    sheet->covers = calloc((size_t)sheet->frame_count, sizeof(Cover));
    Workspace *workspace = workspace_new(sheet->frame_width, sheet->frame_height);
    bool has_memory = sheet->opaque && sheet->covers && workspace;
    if (has_memory) {
        for (size_t index = 0; index < pixels; index++)
            sheet->opaque[index] = sheet->picture.rgba[4 * index + 3] >= LEAST_OPAQUE_ALPHA;
        for (int32_t index = 0; index < sheet->frame_count; index++)
            sheet->covers[index] =
                cover_find(workspace, sheet_frame(sheet, index), request->box_limit);
    } else {
        midp_complain(PROGRAM, "%s: out of memory", request->path);
    }
    workspace_free(workspace);
    return has_memory;
}

void sheet_free(Sheet *sheet)
{
    free(sheet->picture.rgba);
    free(sheet->opaque);
    free(sheet->covers);
}

Frame sheet_frame(const Sheet *sheet, int32_t index)
{
    int32_t x = index % sheet->columns * sheet->frame_width;
    int32_t y = index / sheet->columns * sheet->frame_height;
    return (Frame){sheet->opaque + y * sheet->picture.width + x, sheet->frame_width,
                   sheet->frame_height, sheet->picture.width};
}
