/* Saying how well the boxes fit. */
#include "hitbox.h"

#include "host/files.h"

static void warn_of_likely_mistakes(const Request *request, const Sheet *sheet, int64_t opaque)
{
    int32_t width = sheet->picture.width, height = sheet->picture.height;
    int32_t right = width % sheet->frame_width, bottom = height % sheet->frame_height;
    if (right || bottom)
        midp_complain(PROGRAM,
                      "%s: warning: %dx%d does not divide %dx%d; left out %d column%s at the right "
                      "and %d row%s at the bottom",
                      request->path, sheet->frame_width, sheet->frame_height, width, height, right,
                      plural(right, "s"), bottom, plural(bottom, "s"));
    if (opaque == (int64_t)width * height)
        midp_complain(PROGRAM, "%s: warning: no pixel is transparent", request->path);
}

void summary_print(const Request *request, const Sheet *sheet)
{
    int64_t opaque = 0, covered = 0, bounded = 0;
    int32_t empty = 0, count = sheet->frame_count;
    for (int32_t index = 0; index < count; index++) {
        const Cover *cover = &sheet->covers[index];
        opaque += cover->opaque;
        covered += cover->covered;
        bounded += area_size(cover->bounds);
        empty += cover->count == 0;
    }
    warn_of_likely_mistakes(request, sheet, opaque);

    char fit[96] = "";
    bool is_best = request->box_limit <= 2 || covered == opaque;
    if (!request->wants_masks && opaque > 0)
        snprintf(fit, sizeof fit, "; the boxes fit %d%% (%s), the margins alone %d%%",
                 percent(opaque, covered), is_best ? "the best possible" : "the best found",
                 percent(opaque, bounded));
    midp_complain(PROGRAM, "%s: %d frame%s, %d empty%s", request->path, count, plural(count, "s"),
                  empty, fit);
}
