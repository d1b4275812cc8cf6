/* Keeps what each recent frame tested and drew, and makes a frame's marks when it is shown. */
#include "host/overlay/frame.h"

#include "phone/phone.h"
#include "platform/pages.h"

#include <string.h>

MidpOverlayListener *midp_overlay_listener;

MidpRunResult midp_overlay_run_phone(MidpPhone *phone, MidpRunLimits limits)
{
    midp_overlay_listener = phone->observer.overlay;
    MidpRunResult result = midp_phone_run(phone, limits);
    midp_overlay_listener = NULL;
    return result;
}

enum { MOST_DRAWINGS = 1024, FRAMES_PLACED_AT_ONCE = 48 };

/* Many games draw a frame on an image, and then draw that on the Canvas. */
typedef struct {
    const MidpImage *target; /* NULL for the Canvas */
    MidpBox area;
} Drawing;

typedef struct {
    MidpOverlayListener listener;
    MidpOverlay *overlay;
    int64_t first_frame, last_frame;
    MidpOverlayFrame next; /* the one that is being painted */
    Drawing drawings[MOST_DRAWINGS];
    int32_t drawing_count;
} Recorder;

struct MidpOverlay {
    Recorder recorders[2];

    MidpOverlayFrame frames[MIDP_OVERLAY_FRAMES]; /* by number, round and round */
    MidpOverlayView view;
    const MidpOverlayFrame *viewed_frame; /* NULL if `view` is stale */
};

/* ---- Tests ---- */

static MidpVerdict verdict_of(const MidpCollision *test)
{
    return test->is_wrong ? MIDP_MARK_WRONG : test->is_hit ? MIDP_MARK_HIT : MIDP_MARK_MISS;
}

static bool is_same_test(const MidpCollision *a, const MidpCollision *b)
{
    return midp_boxes_are_equal(a->boxes[1], b->boxes[1]) &&
           midp_boxes_are_equal(a->boxes[0], b->boxes[0]) && verdict_of(a) == verdict_of(b);
}

/* In a full frame, a test takes the place of one that is of less interest. */
static void on_tested(MidpOverlayListener *listener, const MidpCollision *test)
{
    MidpOverlayFrame *frame = &((Recorder *)listener)->next;
    int32_t place = frame->test_count;
    bool is_full = place == MIDP_MOST_TESTS;
    if (is_full && verdict_of(test) == MIDP_MARK_MISS)
        return;
    for (int32_t index = 0; index < frame->test_count; index++) {
        if (is_same_test(&frame->tests[index], test))
            return;
        if (is_full && verdict_of(&frame->tests[index]) < verdict_of(test))
            place = index;
    }
    if (place < MIDP_MOST_TESTS)
        frame->tests[place] = *test;
    frame->test_count += !is_full;
}

static void on_landmark(MidpOverlayListener *listener, MidpBox place)
{
    MidpOverlayFrame *frame = &((Recorder *)listener)->next;
    midp_add_box_once(frame->landmarks, &frame->landmark_count, MIDP_MOST_LANDMARKS, place);
}

/* ---- Drawings ---- */

static void add_drawing(Recorder *recorder, const MidpImage *target, MidpBox area)
{
    if (recorder->drawing_count < MOST_DRAWINGS)
        recorder->drawings[recorder->drawing_count++] = (Drawing){target, area};
}

static void on_drawn(MidpOverlayListener *listener, const MidpGraphics *g, MidpBox area,
                     const MidpImage *image, int64_t left, int64_t top)
{
    Recorder *recorder = (Recorder *)listener;
    MidpArea visible = {area.x, area.y, area.x + area.w, area.y + area.h};
    int32_t count = image && image->is_mutable && image != g->image ? recorder->drawing_count : 0;
    for (const Drawing *earlier = recorder->drawings; earlier < recorder->drawings + count;
         earlier++) {
        MidpBox from = earlier->area;
        MidpArea to = midp_area_intersect(visible, left + from.x, top + from.y, from.w, from.h);
        if (earlier->target == image && !midp_area_is_empty(to))
            add_drawing(recorder, g->image, midp_box_of_area(to));
    }
    add_drawing(recorder, g->image, area);
}

static bool adjoins(MidpBox a, MidpBox b)
{
    bool is_in_row = a.y == b.y && a.h == b.h && (a.x + a.w == b.x || b.x + b.w == a.x);
    bool is_in_column = a.x == b.x && a.w == b.w && (a.y + a.h == b.y || b.y + b.h == a.y);
    return is_in_row || is_in_column;
}

/* Tiles lie everywhere, so any box would seem to be on one. */
static bool is_tile(const Recorder *recorder, MidpBox area)
{
    enum { NEIGHBOURS_OF_A_TILE = 2 };
    int32_t neighbours = 0;
    for (int32_t index = 0; index < recorder->drawing_count && neighbours < NEIGHBOURS_OF_A_TILE;
         index++)
        neighbours +=
            !recorder->drawings[index].target && adjoins(area, recorder->drawings[index].area);
    return neighbours == NEIGHBOURS_OF_A_TILE;
}

/* Figures are drawn after the scenery, so the search goes backwards in case they are too many. */
static void pick_figures(const Recorder *recorder, MidpOverlayFrame *frame)
{
    for (int32_t index = recorder->drawing_count; index-- > 0;) {
        const Drawing *drawing = &recorder->drawings[index];
        if (!drawing->target && !midp_fills_canvas(frame, drawing->area) &&
            !is_tile(recorder, drawing->area))
            midp_add_box_once(frame->figures, &frame->figure_count, MIDP_MOST_FIGURES,
                              drawing->area);
    }
}

/* ---- Frames ---- */

MidpOverlay *midp_overlay_new(void)
{
    return midp_pages_share(sizeof(MidpOverlay));
}

void midp_overlay_free(MidpOverlay *overlay)
{
    midp_pages_free(overlay, sizeof *overlay);
}

static void begin_frame(Recorder *recorder, int64_t number)
{
    MidpOverlayFrame *next = &recorder->next;
    next->test_count = next->landmark_count = next->figure_count = recorder->drawing_count = 0;
    recorder->listener.is_listening =
        recorder->first_frame <= number && number <= recorder->last_frame;
}

MidpOverlayListener *midp_overlay_listen(MidpOverlay *overlay, MidpListening whom, int64_t first,
                                         int64_t last)
{
    Recorder *recorder = &overlay->recorders[whom];
    recorder->listener = (MidpOverlayListener){false, on_tested, on_landmark, on_drawn};
    recorder->overlay = overlay;
    recorder->first_frame = first;
    recorder->last_frame = last;
    begin_frame(recorder, 1);
    return &recorder->listener;
}

static void keep_frame(Recorder *recorder, const MidpPhone *phone)
{
    MidpOverlayFrame *next = &recorder->next;
    const MidpDisplayable *shown = phone->display->shown;
    next->number = midp_inspect_frame_count(phone);
    next->hash = midp_inspect_hash(phone);
    /* A game may go on testing behind a menu. */
    if (!shown || shown->methods->kind != MIDP_DISPLAYABLE_KIND_CANVAS)
        next->test_count = 0;
    if (next->test_count > 0) {
        next->canvas = midp_box_of_area(shown->area);
        pick_figures(recorder, next);
    }
    recorder->overlay->frames[next->number % MIDP_OVERLAY_FRAMES] = *next;
    recorder->overlay->viewed_frame = NULL;
}

void midp_overlay_end_frame(const MidpPhone *phone)
{
    Recorder *recorder = (Recorder *)phone->observer.overlay;
    if (!recorder)
        return;
    if (recorder->listener.is_listening)
        keep_frame(recorder, phone);
    begin_frame(recorder, midp_inspect_frame_count(phone) + 1);
}

static MidpOverlayFrame *frame_numbered(MidpOverlay *overlay, int64_t number)
{
    MidpOverlayFrame *frame = &overlay->frames[midp_max(number, 0) % MIDP_OVERLAY_FRAMES];
    return number > 0 && frame->number == number ? frame : NULL;
}

/* After going back, a frame of that number may be left from the run that was given up. */
bool midp_overlay_has_frame(MidpOverlay *overlay, MidpCheck frame)
{
    const MidpOverlayFrame *kept = frame_numbered(overlay, frame.frame);
    return kept && kept->hash == frame.hash;
}

/* ---- Views ---- */

/* Frames are placed only once they are shown. Each goes on from the last one that had tests, so at
 * first `depth` of those are placed too. */
static void place(MidpOverlay *overlay, MidpOverlayFrame *frame, int32_t depth)
{
    MidpOverlayFrame *earlier = NULL;
    if (frame->guess_count > 0)
        return;
    for (int32_t back = 1; depth > 0 && !earlier && back < MIDP_OVERLAY_FRAMES; back++) {
        MidpOverlayFrame *candidate = frame_numbered(overlay, frame->number - back);
        earlier = candidate && candidate->test_count > 0 ? candidate : NULL;
    }
    if (earlier)
        place(overlay, earlier, depth - 1);
    midp_guess_placement(frame, earlier);
}

/* A box that was tested several times is marked once, by its answer of most interest. */
static void add_mark(MidpMarks *marks, MidpMark mark)
{
    for (int32_t index = 0; index < marks->count; index++)
        if (midp_boxes_are_equal(marks->at[index].box, mark.box))
            return;
    if (marks->count < MIDP_MOST_MARKS)
        marks->at[marks->count++] = mark;
}

static void add_test(MidpOverlayView *view, const MidpOverlayFrame *frame, MidpPlacement placement,
                     const MidpCollision *test)
{
    if (midp_is_about_the_view(frame, placement, test))
        return;
    if (test->is_wrong && view->wrong_answers++ == 0)
        view->first_wrong = *test;
    view->tests++;
    view->hits += test->is_hit;
    for (int32_t index = 0; index < test->box_count; index++) {
        MidpBox box = midp_placed(placement, test->boxes[index]);
        box.x += frame->canvas.x;
        box.y += frame->canvas.y;
        add_mark(&view->marks, (MidpMark){box, verdict_of(test), test->is_round[index]});
    }
}

static const MidpOverlayView *view_of(MidpOverlay *overlay, MidpOverlayFrame *frame)
{
    MidpOverlayView *view = &overlay->view;
    if (frame && overlay->viewed_frame == frame)
        return view;
    memset(view, 0, sizeof *view);
    overlay->viewed_frame = frame;
    if (!frame || frame->test_count == 0)
        return view;
    place(overlay, frame, FRAMES_PLACED_AT_ONCE);
    MidpPlacement placement = frame->guesses[0].placement;
    view->marks.canvas = frame->canvas;
    view->is_lined_up = frame->guesses[0].score > 0;
    for (int32_t verdict = MIDP_MARK_WRONG; verdict >= MIDP_MARK_MISS; verdict--)
        for (const MidpCollision *test = frame->tests; test < frame->tests + frame->test_count;
             test++)
            if (verdict_of(test) == (MidpVerdict)verdict)
                add_test(view, frame, placement, test);
    return view;
}

const MidpOverlayView *midp_overlay_view(MidpOverlay *overlay, MidpCheck frame)
{
    return view_of(overlay, midp_overlay_has_frame(overlay, frame)
                                ? frame_numbered(overlay, frame.frame)
                                : NULL);
}

static bool boxes_meet(MidpBox a, MidpBox b)
{
    return midp_boxes_are_equal(a, b) || (midp_shared_length(a.x, a.w, b.x, b.w) > 0 &&
                                          midp_shared_length(a.y, a.h, b.y, b.h) > 0);
}

static bool is_answer(const MidpOverlayFrame *frame, const MidpCollision *test, MidpVerdict verdict)
{
    return (verdict == MIDP_MARK_WRONG ? test->is_wrong : test->is_hit) &&
           !midp_is_about_the_view(frame, frame->guesses[0].placement, test);
}

/* The overlay does not know the game's objects, so it takes a box that meets one of the earlier
 * frame for the same thing. */
static bool goes_on_from(const MidpCollision *test, const MidpOverlayFrame *earlier,
                         MidpVerdict verdict)
{
    for (int32_t index = 0; earlier && index < earlier->test_count; index++) {
        const MidpCollision *old = &earlier->tests[index];
        if (is_answer(earlier, old, verdict) && boxes_meet(old->boxes[0], test->boxes[0]) &&
            boxes_meet(old->boxes[1], test->boxes[1]))
            return true;
    }
    return false;
}

bool midp_overlay_has_new(MidpOverlay *overlay, MidpCheck frame, MidpVerdict verdict)
{
    if (midp_overlay_view(overlay, frame)->tests == 0)
        return false;
    const MidpOverlayFrame *now = frame_numbered(overlay, frame.frame);
    MidpOverlayFrame *earlier = frame_numbered(overlay, frame.frame - 1);
    if (earlier && earlier->test_count > 0)
        place(overlay, earlier, FRAMES_PLACED_AT_ONCE);
    for (const MidpCollision *test = now->tests; test < now->tests + now->test_count; test++)
        if (is_answer(now, test, verdict) && !goes_on_from(test, earlier, verdict))
            return true;
    return false;
}
