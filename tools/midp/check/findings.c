#include "findings.h"

#include "lang/text.h"
#include "vm/classes/descriptor.h"

#include <stdio.h>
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
    Finding *finding = vm_table_get(&findings->by_title, title);
    if (finding) {
        finding->other_users += finding->last_user != user;
        finding->last_user = user;
        return;
    }
    finding = vm_arena_allocate(findings->arena, 1, sizeof *finding);
    const char *copy = vm_arena_copy(findings->arena, title, strlen(title));
    if (!finding || !copy || !vm_table_put(&findings->by_title, findings->arena, copy, finding))
        return;
    *finding = (Finding){heading, copy, user, user, 0, findings->latest};
    findings->latest = finding;
    findings->count++;
}

/* Names come from the JAR, so all but plain ASCII is written with Java's escapes. */
static void print_harmless(const char *string)
{
    for (MidpText text = midp_text_from_string(string); text.length > 0;) {
        uint16_t unit = midp_text_next(&text);
        printf(unit >= ' ' && unit <= '~' ? "%c" : "\\u%04x", unit);
    }
}

static void print_finding(const Finding *finding)
{
    printf("  ");
    print_harmless(finding->title);
    if (finding->first_user) {
        VmName user;
        vm_dotted_name(finding->first_user, &user);
        printf(", in ");
        print_harmless(user.text);
    }
    if (finding->other_users > 0)
        printf(" and %zu more", finding->other_users);
    printf("\n");
}

static int compare(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    int order = strcmp(a->heading, b->heading);
    return order != 0 ? order : strcmp(a->title, b->title);
}

bool findings_print(const Findings *findings)
{
    Finding *sorted = vm_arena_allocate(findings->arena, findings->count + 1, sizeof *sorted);
    if (!sorted || findings->arena->is_exhausted)
        return false;
    size_t count = 0;
    for (const Finding *finding = findings->latest; finding; finding = finding->earlier)
        sorted[count++] = *finding;
    qsort(sorted, count, sizeof *sorted, compare);
    for (size_t index = 0; index < count; index++) {
        if (index == 0 || strcmp(sorted[index].heading, sorted[index - 1].heading) != 0)
            printf("%s:\n", sorted[index].heading);
        print_finding(&sorted[index]);
    }
    return true;
}
