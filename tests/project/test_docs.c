/* The manual's links lead to pages and headings that exist, and the README lists every page. */
#include "support/process.h"
#include "support/suite.h"

/* Prints each link of the pages in its arguments that leads nowhere. */
static const char find_broken_links[] =
    "anchors() {\n"
    "    sed -n 's/^#\\{1,\\} //p' \"$1\" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\\n-'\n"
    "}\n"
    "for page; do\n"
    "    for link in $(grep -o ']([^):]*)' \"$page\" | sed 's/^..//; s/.$//'); do\n"
    "        case $link in '#'*) file=$page ;; *) file=$(dirname \"$page\")/${link%#*} ;; esac\n"
    "        case $link in\n"
    "        *'#'*) anchors \"$file\" | grep -qx -e \"${link#*#}\" ;;\n"
    "        *) [ -e \"$file\" ] ;;\n"
    "        esac || echo \"$page: $link\"\n"
    "    done\n"
    "done\n";

static Outcome broken_links(const char *pages)
{
    write_text("links.sh", find_broken_links);
    Outcome outcome = run_command("sh links.sh %s", pages);
    ck_assert_int_eq(outcome.status, 0);
    return outcome;
}

TEST(a_missing_page_and_a_missing_heading_are_found)
{
    enter_scratch_folder();
    write_text("a.md", "## The `trace`, in short\n"
                       "[1](a.md) [2](b.md) [3](#the-trace-in-short) [4](a.md#the-trace)\n");
    Outcome broken = broken_links("a.md");
    ck_assert_str_eq(broken.output, "a.md: b.md\na.md: a.md#the-trace\n");
}

TEST(every_link_leads_somewhere)
{
    enter_scratch_folder();
    Outcome broken = broken_links("'" SOURCE_FOLDER "/README.md' '" SOURCE_FOLDER "'/docs/*.md");
    ck_assert_str_eq(broken.output, "");
}

TEST(the_readme_lists_every_page)
{
    enter_scratch_folder();
    Outcome unlisted = run_command("cd '" SOURCE_FOLDER "' && for page in docs/*.md; do "
                                   "grep -q \"^|.*($page)\" README.md || echo \"$page\"; done");
    ck_assert_int_eq(unlisted.status, 0);
    ck_assert_str_eq(unlisted.output, "");
}
