/* Marking folders, one for each student. */
#include "classroom.h"
#include "support/suite.h"

#define WRONG_POINT "return px == a.x;"

/* Folders as students hand them in. */
static void collect_work(void)
{
    enter_handout();
    expect_status(0, "mkdir ../in && cd ../in && mkdir '=1+1' 'Zoë \"Z\", Jr' 'bo\033[2J\nb' "
                     "cheat empty twice twice/old && mkdir -p deep/work/week1");
    write_answer("../right.c", "point.c", RIGHT_POINT);
    write_answer("../in/=1+1/point.c", "point.c", "puts(\"PASS\"); for (;;) {}");
    write_answer("../in/twice/old/point.c", "point.c", RIGHT_POINT);
    write_answer("../in/twice/point.c", "point.c", WRONG_POINT);
    write_answer("../in/twice/overlap.c", "overlap.c", "abort();");
    write_answer("../in/cheat/point.c", "point.c", "return ANSWER;");
    write_text("../in/cheat/exercise.h", "#define ANSWER false\n");
    write_text("../in/cheat/check.sh", "echo PASS\n");
    write_text("../in/empty/work.zip", "PK");
    expect_status(0, "cp -r checker gap.c ../in/cheat && cp point.c ../in/deep && cd ../in && "
                     "cp ../right.c deep/work/week1/Point.C && cp '" SOLUTIONS
                     "/gap.c' 'deep/gap (1).c' && "
                     "for bob in bo*; do (printf '\\357\\273\\277'; sed 's/$/\r/' ../right.c) "
                     ">\"$bob/point.c.txt\"; done; "
                     "iconv -t UTF-16 '" SOLUTIONS "/centres.c' >'Zoë \"Z\", Jr/centres.c'");
}

#define STUDENTS "'=1+1' Zo* bo* cheat/ deep empty twice"

TEST(folders_get_a_table_with_totals)
{
    collect_work();
    Outcome outcome = run_command("cd ../in && sh '../hand out/check.sh' " STUDENTS
                                  " >../out; echo $?; sed 's/ (.*//' ../out");
    assert_says(
        outcome.output,
        "1 FAIL =1+1/point.c: endless loop, or far too slow "
        "FAIL cheat/point.c: does not compile "
        "NOTE empty: has no C file. Is the work still in an archive? "
        "FAIL twice/point.c: wrong answer from box_has_point "
        "NOTE twice/old/point.c: not counted, because twice/point.c answers the same exercise "
        "FAIL twice/overlap.c: crashes "
        "student point corners edges overlap contains centres margins mistakes masks lanes "
        "circle tiles overflow shared gap push hurt many sweep total "
        "=1+1 FAIL - - - - - - - - - - - - - - - - - - 0 "
        "Zoë \"Z\", Jr - - - - - pass - - - - - - - - - - - - - 1 "
        "bo?[2J?b pass - - - - - - - - - - - - - - - - - - 1 "
        "cheat FAIL - - - - - - - - - - - - - - - - - - 0 "
        "deep pass - - - - - - - - - - - - - pass - - - - 2 "
        "empty - - - - - - - - - - - - - - - - - - - 0 "
        "twice FAIL - - FAIL - - - - - - - - - - - - - - - 0 "
        "total 2 0 0 0 0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 4 ");
    /* The two bytes of the accented letter take one column. */
    ck_assert_ptr_nonnull(strstr(outcome.output, "\nZoë \"Z\", Jr      -"));
    ck_assert_ptr_nonnull(strstr(outcome.output, "\nempty            -"));
}

TEST(a_spreadsheet_gets_the_marks_alone_and_runs_no_name_as_a_formula)
{
    collect_work();
    Outcome outcome = expect_status(
        1, "cd ../in && mv twice =twice && sh '../hand out/check.sh' --csv =twice Zo* bo*");
    ck_assert_str_eq(
        outcome.output,
        "\"student\",point,corners,edges,overlap,contains,centres,margins,mistakes,masks,"
        "lanes,circle,tiles,overflow,shared,gap,push,hurt,many,sweep,total\n"
        "\"'=twice\",0,,,0,,,,,,,,,,,,,,,,0\n"
        "\"Zoë \"\"Z\"\", Jr\",,,,,,1,,,,,,,,,,,,,,1\n"
        "\"bo?[2J?b\",1,,,,,,,,,,,,,,,,,,,1\n"
        "\"total\",1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,2\n");
    assert_says(outcome.errors, "FAIL =twice/point.c: wrong answer");
}

TEST(the_solutions_pass_and_so_their_folder_exits_with_0)
{
    enter_handout();
    assert_says(expect_status(0, "sh check.sh '" SOLUTIONS "'").output, "pass pass 19 total 1 1");
}
