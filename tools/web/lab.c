/* The lab, and what the page needs from it to make links, and to lay it out on a narrow screen. */
#include "commands.h"

#include "host/web/page.h"
#include "lab/case.h"
#include "lab/command.h"
#include "lab/lab.h"

#include <midp/inspect.h>
#include <stdio.h>

int lab_command(int argc, char **argv)
{
    return lab_main(argc, argv, NULL);
}

/* A row for each case that goes wrong: its test, its numbers and its caption. */
static void list_traps(const Lesson *lesson)
{
    char table[MAX_TRAPS * (sizeof(CaseText) + 256)] = "";
    size_t used = 0;
    for (int32_t index = 0; index < lesson_trap_count(lesson) && used < sizeof table; index++) {
        const Trap *trap = &lesson->traps[index];
        used += (size_t)snprintf(table + used, sizeof table - used, "%s\t%s\t%s\n",
                                 lesson->tests[trap->test].name, trap->numbers, trap->caption);
    }
    midp_page_set("traps", table);
}

/* The area from the top of one panel to the bottom of another below it. */
static void set_column(const char *name, ActorBox top, ActorBox bottom)
{
    char area[64];
    snprintf(area, sizeof area, "%d %d %d %d", top.x, top.y, top.w, bottom.y + bottom.h - top.y);
    midp_page_set(name, area);
}

void describe_lab(const MidpPhone *phone)
{
    const Lab *lab = midp_inspect_midlet_context(phone);
    midp_page_set("labLesson", lab->lesson->name);
    midp_page_set("labTest", lab->test->name);
    midp_page_set("labCase", case_write(lab->lesson->form, &lab->scene).text);
    list_traps(lab->lesson);
    midp_page_set("labCaption", lab->caption ? lab->caption : "");
    set_column("whole", PROSE_PANEL, KEYS_PANEL);
    set_column("stage", STAGE_PANEL, VERDICT_PANEL);
    set_column("code", TABS_PANEL, REASON_PANEL);
}
