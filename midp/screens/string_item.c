#include <midp/string_item.h>

#include "base/failure.h"
#include "screens/item.h"

#include <stdlib.h>

struct MidpStringItem {
    MidpItem item;
    char *text;
};

static void flow_string(MidpItem *item, MidpFlow *flow)
{
    bool has_label = item->label && item->label[0];
    if (has_label) {
        midp_item_flow_heading(item, flow);
        if (flow->x > flow->left)
            flow->x += midp_line_unit_width(flow->g.font, ' ');
    }
    midp_flow_text(flow, ((MidpStringItem *)item)->text);
    if (has_label)
        midp_flow_end_line(flow);
}

static void free_string_item(void *object)
{
    MidpStringItem *item = object;
    midp_item_free(object);
    free(item->text);
}

static const MidpClass string_item_class = {.size = sizeof(MidpStringItem),
                                            .free = free_string_item};
static const MidpItemMethods string_item_methods = {.kind = MIDP_ITEM_KIND_STRING_ITEM,
                                                    .flow = flow_string};

MidpStatus midp_string_item_new(MidpPhone *phone, const char *label, const char *text,
                                MidpStringItem **item)
{
    MidpStringItem *made = midp_item_new(phone, &string_item_class, &string_item_methods, label);
    if (!made)
        return midp_latest_failure(phone);
    MIDP_TRY(midp_object_check(made, midp_string_item_set_text(made, text)));
    *item = made;
    return MIDP_OK;
}

MidpItem *midp_string_item_as_item(MidpStringItem *item)
{
    return (MidpItem *)item;
}

MidpStringItem *midp_item_as_string_item(MidpItem *item)
{
    return midp_item_cast(item, MIDP_ITEM_KIND_STRING_ITEM);
}

MidpStatus midp_string_item_set_text(MidpStringItem *item, const char *text)
{
    return midp_item_set_text(&item->item, &item->text, text);
}

const char *midp_string_item_get_text(const MidpStringItem *item)
{
    return item->text;
}
