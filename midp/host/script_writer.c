/* Writes the lines of a recording. */
#include "host/quoted.h"
#include "host/recording.h"
#include "host/script.h"

#include <inttypes.h>

void midp_script_write_header(FILE *file, const MidpScript *script)
{
    fprintf(file, "# A midp recording. Play it with --keys.\nformat %d\ntiming %d\n",
            MIDP_SCRIPT_FORMAT, script->timing_model);
    fprintf(file, "device %s\nscreen %dx%d\n", script->device->name, script->canvas_width,
            script->canvas_height);
    fprintf(file, "locale %s\ndate %" PRId64 "\n", script->locale, script->start_date);
}

void midp_script_write_options(FILE *file, const MidpProgramOption *options)
{
    for (const MidpProgramOption *option = options; option && option->name; option++) {
        if (!*option->value)
            continue;
        fprintf(file, "option %s%s", option->name, option->value_name ? " " : "");
        if (option->value_name)
            midp_quoted_write(file, midp_text_from_string(*option->value));
        fputc('\n', file);
    }
}

void midp_script_write_input(FILE *file, const MidpInput *input)
{
    fprintf(file, "%" PRId64 " %s", input->time, midp_input_verb(input->kind));
    if (midp_input_has_key(input->kind))
        fprintf(file, " %s", midp_key_name(input->key));
    if (midp_input_has_code(input->kind))
        fprintf(file, " code %d", input->code);
    if (midp_input_has_point(input->kind))
        fprintf(file, " %d %d", input->x, input->y);
    if (input->kind == MIDP_INPUT_TEXT) {
        fputc(' ', file);
        midp_quoted_write(file, midp_text_from_units(&input->character, 1));
    }
    fputc('\n', file);
}

void midp_script_write_check(FILE *file, MidpCheck check)
{
    fprintf(file, "%" PRId64 " check %" PRId64 " %016" PRIx64 "\n", check.time, check.frame,
            check.hash);
}

void midp_script_write_stop(FILE *file, int64_t time, int64_t frame)
{
    fprintf(file, "%" PRId64 " stop", time);
    if (frame != MIDP_NEVER)
        fprintf(file, " frame %" PRId64, frame);
    fputc('\n', file);
}
