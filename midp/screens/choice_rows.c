/* How a Choice looks, and what its keys do. */
#include "screens/choice.h"
#include "screens/screen.h"

/* A radio button or a check box, a little smaller than a line of text. */
static void flow_mark(MidpFlow *flow, bool is_round, bool is_selected)
{
    MidpGraphics *g = &flow->g;
    int32_t size = (g->font->height - 2) & ~1, x = flow->x;
    size = (int32_t)midp_larger(size, 6);
    int32_t y = flow->y + (g->font->height - size - 1) / 2, dot = size - 3;
    int32_t corner = is_round && dot > 3 ? dot : 0; /* three pixels make no circle */
    midp_graphics_draw_round_rect(g, x, y, size, size, is_round ? size : 0, is_round ? size : 0);
    if (is_selected)
        midp_graphics_fill_round_rect(g, x + 2, y + 2, dot, dot, corner, corner);
    flow->x += size + 2 + flow->padding;
}

/* The lines of a long string hang from the first, to show that they are one element. */
static void flow_element(const MidpChoice *choice, int32_t index, MidpFlow *flow)
{
    const MidpElement *element = &choice->elements[index];
    int32_t margin = flow->left, text_height = flow->g.font->height;
    midp_flow_skip(flow, flow->padding);
    flow->x += flow->padding;
    if (choice->type != MIDP_CHOICE_IMPLICIT)
        flow_mark(flow, choice->type == MIDP_CHOICE_EXCLUSIVE,
                  midp_choice_has_selected(choice, index));
    if (element->image) {
        flow->left = flow->x;
        midp_flow_image(flow, element->image);
        flow->x += 2 * flow->padding;
    }

    /* The text goes beside the middle of the image, or below it if that leaves too little room. */
    flow->left = margin;
    if (flow->x > flow->right - 3 * text_height && element->string[0])
        midp_flow_end_line(flow);
    int32_t bottom = flow->y + (int32_t)midp_larger(flow->line_height, text_height);
    flow->y = (flow->y + bottom - text_height) / 2;
    flow->line_height = 0;
    flow->left =
        flow->x + (choice->type == MIDP_CHOICE_IMPLICIT && !element->image ? text_height / 2 : 0);
    midp_flow_text(flow, element->string);
    flow->left = margin;
    midp_flow_end_line(flow);
    midp_flow_skip(flow, (int32_t)midp_larger(0, bottom - flow->y) + flow->padding - 1);
}

static void highlight(const MidpChoice *choice, int32_t index, MidpFlow *flow)
{
    MidpFlow trial = midp_flow_trial(flow);
    flow_element(choice, index, &trial);
    midp_theme_fill(&flow->g, (MidpArea){flow->left, flow->y, flow->right, trial.y},
                    flow->theme->focus);
    midp_graphics_set_color(&flow->g, flow->theme->focus_ink);
}

static void flow_choice(MidpItem *item, MidpFlow *flow)
{
    const MidpChoice *choice = (MidpChoice *)item;
    midp_item_flow_heading(item, flow);
    midp_flow_end_line(flow);
    for (int32_t index = 0; index < choice->count; index++) {
        int32_t top = flow->y;
        midp_graphics_set_color(&flow->g, flow->theme->ink);
        if (midp_item_has_focus(item) && index == item->row)
            highlight(choice, index, flow);
        flow_element(choice, index, flow);
        midp_screen_add_stop(flow, item, index, top);
    }
}

static MidpReaction choose(MidpChoice *choice)
{
    int32_t index = choice->item.row;
    if (choice->type == MIDP_CHOICE_EXCLUSIVE && choice->selected == index)
        return MIDP_ITEM_MOVED;
    if (choice->type == MIDP_CHOICE_MULTIPLE)
        choice->elements[index].is_checked ^= true;
    choice->selected = index;
    return MIDP_ITEM_CHANGED;
}

static MidpReaction key(MidpItem *item, MidpKey which, bool is_repeat)
{
    bool chooses = midp_key_as_arrow(which) == MIDP_KEY_FIRE && !is_repeat;
    return chooses ? choose((MidpChoice *)item) : MIDP_ITEM_IGNORED;
}

static MidpReaction click(MidpItem *item, int32_t x, int32_t y)
{
    (void)x;
    (void)y;
    return choose((MidpChoice *)item);
}

static const char *fire_label(const MidpItem *item)
{
    const MidpChoice *choice = (const MidpChoice *)item;
    if (choice->count == 0)
        return NULL;
    if (choice->type != MIDP_CHOICE_MULTIPLE)
        return "Select";
    return choice->elements[item->row].is_checked ? "Unmark" : "Mark";
}

const MidpItemMethods midp_choice_methods = {.kind = MIDP_ITEM_KIND_CHOICE_GROUP,
                                             .flow = flow_choice,
                                             .key = key,
                                             .click = click,
                                             .fire_label = fire_label};
