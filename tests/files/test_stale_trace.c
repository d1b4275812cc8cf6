/* midp diff names no line of a program that has changed since it wrote the trace. */
#include "files/shell.h"

#define PORT "./port --headless --screen 40x20 --keys walk.keys "

TEST(a_rebuilt_program_is_not_asked_for_lines)
{
    enter_folder_with_game();
    write_text("walk.keys", "100 tap RIGHT\n600 tap RIGHT\n1500 tap RIGHT\n2000 stop\n");
    expect_status(0, "cp \"$BUILT/verify/walker/walker\" port && " PORT "--trace a && "
                     "MISTAKE=width " PORT "--trace b");
    ASSERT_LACKS(expect_status(1, "midp diff a b").output, "rebuilt");
    Outcome outcome = expect_status(1, "touch -t 200301010000 a b && midp diff a b");
    ASSERT_LACKS(outcome.output, "walker.c:");
#ifdef __GLIBC__
    ASSERT_HAS(outcome.output, "the program was rebuilt after this trace was written");
#endif
}
