#include "findings.h"

#include "base/text.h"
#include "vm/classfile/descriptor.h"

#include <stdlib.h>
#include <string.h>

struct Finding {
    const char *heading, *title;
    const char *first_user, *last_user;
    size_t other_users;
    Finding *earlier;
};

void findings_add(Findings *findings, const char *heading, const char *title, const char *user)
{
    Finding *finding = midp_table_get(&findings->by_title, title);
    if (finding) {
        finding->other_users += finding->last_user != user;
        finding->last_user = user;
        return;
    }
    finding = midp_arena_allocate(findings->arena, 1, sizeof *finding);
    const char *copy = midp_arena_copy(findings->arena, title, strlen(title));
    if (!finding || !copy || !midp_table_put(&findings->by_title, findings->arena, copy, finding))
        return;
    *finding = (Finding){heading, copy, user, user, 0, findings->latest};
    findings->latest = finding;
    findings->count++;
}

static int compare(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    int order = strcmp(a->heading, b->heading);
    return order != 0 ? order : strcmp(a->title, b->title);
}

bool findings_sort(Findings *findings)
{
    Finding *sorted = midp_arena_allocate(findings->arena, findings->count + 1, sizeof *sorted);
    if (!sorted || findings->arena->is_exhausted)
        return false;
    size_t count = 0;
    for (const Finding *finding = findings->latest; finding; finding = finding->earlier)
        sorted[count++] = *finding;
    qsort(sorted, count, sizeof *sorted, compare);
    findings->sorted = sorted;
    return true;
}

const char *findings_next_heading(const Findings *findings, const char *heading)
{
    for (size_t index = 0; index < findings->count; index++)
        if (!heading || strcmp(findings->sorted[index].heading, heading) > 0)
            return findings->sorted[index].heading;
    return NULL;
}

bool findings_have(const Findings *findings, const char *heading)
{
    for (size_t index = 0; index < findings->count; index++)
        if (strcmp(findings->sorted[index].heading, heading) == 0)
            return true;
    return false;
}

/* ---- Printing ---- */

void findings_print_name(FILE *file, const char *name)
{
    for (MidpText text = midp_text_from_string(name); text.length > 0;) {
        uint16_t unit = midp_text_next(&text);
        fprintf(file, unit >= ' ' && unit <= '~' ? "%c" : "\\u%04x", unit);
    }
}

static void print_finding(FILE *file, const Finding *finding)
{
    fputs("  ", file);
    findings_print_name(file, finding->title);
    if (finding->first_user) {
        VmName user;
        vm_dotted_name(finding->first_user, &user);
        fputs(", in ", file);
        findings_print_name(file, user.text);
    }
    if (finding->other_users > 0)
        fprintf(file, " and %zu more", finding->other_users);
    fputs("\n", file);
}

void findings_print_under(FILE *file, const Findings *findings, const char *heading)
{
    for (size_t index = 0; index < findings->count; index++)
        if (strcmp(findings->sorted[index].heading, heading) == 0)
            print_finding(file, &findings->sorted[index]);
}

void findings_print(FILE *file, const Findings *findings)
{
    for (const char *heading = NULL; (heading = findings_next_heading(findings, heading));) {
        fprintf(file, "%s:\n", heading);
        findings_print_under(file, findings, heading);
    }
}
