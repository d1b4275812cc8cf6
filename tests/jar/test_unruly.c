/* No command lets text from a JAR control the terminal, or start a line of its own. */
#include "jar/archive.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define WORD "OddOddOdd"
#define CONTROLS "\n9 \r\033c\a\xC2\x9B"
#define FORGED_LINE "\n9 "
#define IN_A_LINE "\033c\a\xC2\x9B"
#define PLAY " --headless --keys k.keys --time 500 "

static void add_patched_class(zip_t *jar, const char *suffix)
{
    char name[64];
    size_t size;
    Outcome copy =
        run_command("cp '" BUILD_FOLDER "/tests/jar/unruly/" WORD "%s.class' class", suffix);
    ck_assert_int_eq(copy.status, 0);
    patch("class", WORD, CONTROLS, sizeof WORD - 1);
    char *bytes = read_file("class", &size);
    snprintf(name, sizeof name, CONTROLS "%s.class", suffix);
    add_bytes(jar, name, bytes, size);
    free(bytes);
}

/* The game is its own port, and one that has no keys is a port that differs. */
static void prepare(void)
{
    enter_scratch_folder();
    zip_t *jar = begin_jar("game.jar", "MIDlet-Name: " IN_A_LINE "\nMIDlet-Vendor: " IN_A_LINE
                                       "\nMIDlet-1: " IN_A_LINE ", " IN_A_LINE ", " IN_A_LINE "\n");
    add_patched_class(jar, "");
    add_patched_class(jar, "$1");
    add_text(jar, "Bad" CONTROLS ".class", "no class");
    add_text(jar, "file" CONTROLS, "");
    end_jar(jar);
    write_text("k.keys", "100 tap SOFT1\n500 stop\n");
    write_text("list.keys", "100 tap FIRE\n");
    write_text("port", "#!/bin/sh\nexec " MIDP_RUN "game.jar \"$@\" $MISTAKE\n");
    Outcome made = run_command("chmod +x port && mkdir games && cp game.jar 'games/" CONTROLS
                               ".jar' && echo no >'games/bad" CONTROLS ".jar'");
    ck_assert_int_eq(made.status, 0);
}

/* All that the command shows on a terminal. */
static const char *on_a_terminal(const char *command)
{
    static char shown[1 << 16];
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    int far_end = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    struct termios modes;
    ck_assert_int_eq(tcgetattr(far_end, &modes), 0);
    cfmakeraw(&modes);
    ck_assert_int_eq(tcsetattr(far_end, TCSANOW, &modes), 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(far_end, STDOUT_FILENO);
        dup2(far_end, STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(far_end);
    size_t size = 0;
    for (ssize_t count; (count = read(terminal, shown + size, sizeof shown - 1 - size)) > 0;)
        size += (size_t)count;
    shown[size] = '\0';
    close(terminal);
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    return shown;
}

static void assert_is_harmless(const char *text)
{
    ck_assert_msg(!strpbrk(text, "\r\033\a\x9B"), "a control in: %.900s", text);
    ASSERT_LACKS(text, FORGED_LINE);
}

#define AS_TEXT "\\u000a9 \\u000d\\u001bc\\u0007\\u009b"
#define AS_KEY "\\x0a9\\x20\\x0d\\x1bc\\x07\\xc2\\x9b"

/* What must be shown proves that the text did come that far. */
static const struct {
    const char *command, *shown[3];
} commands[] = {
    {MIDP "run game.jar" PLAY,
     {"Exception in commandAction: " AS_TEXT, ".fail" AS_TEXT, "\\xc2\\x9b"}},
    {MIDP "run game.jar --midlet 2" PLAY, {"1  " AS_TEXT}},
    {MIDP "run games --headless --keys list.keys --time 500", {"starting games/" AS_TEXT}},
    {MIDP "check games", {"Absent" AS_TEXT, "Bad" AS_TEXT, "bad" AS_TEXT}},
    {MIDP "new made --from game.jar && cat made/*.txt made/*.md made/*.c made/Makefile",
     {"never" AS_KEY, "field" AS_KEY}},
    {MIDP "run game.jar" PLAY "--trace a; " MIDP
          "run game.jar --headless --time 500 --trace b;" MIDP "diff a b",
     {"The first difference", "at " AS_KEY}},
    {MIDP "verify game.jar ./port --keys k.keys", {"never" AS_KEY}},
    {"MISTAKE='--frames 1' " MIDP "verify game.jar ./port --keys k.keys", {"They differ"}},
};

TEST_EACH(a_jar_cannot_control_the_terminal, commands)
{
    prepare();
    const char *shown = on_a_terminal(commands[_i].command);
    assert_is_harmless(shown);
    for (int index = 0; index < COUNT(commands[_i].shown) && commands[_i].shown[index]; index++)
        ASSERT_HAS(shown, commands[_i].shown[index]);
}

TEST(a_jar_cannot_break_a_line_of_a_trace_or_a_recording)
{
    prepare();
    run_command(MIDP_RUN "game.jar" PLAY "--saves saves");
    run_command(MIDP_RUN "game.jar" PLAY "--saves saves --record recording");
    run_command(MIDP_RUN "game.jar" PLAY "--trace trace --watch '" AS_KEY ".field" AS_KEY ":I'");
    Outcome written = run_command("cat trace recording && find saves");
    assert_is_harmless(written.output);
    ASSERT_HAS(written.output, "drawString \"" AS_TEXT);
    ASSERT_HAS(written.output, "commandAction \"" AS_TEXT);
    ASSERT_HAS(written.output, "openRecordStore \"" AS_TEXT);
    ASSERT_HAS(written.output, "\nstore \"\\n9 \\r\\u001bc\\u0007\\u009b\" ");
    ASSERT_HAS(written.output, "watch " AS_KEY);
    ASSERT_HAS(written.output, "# ran " AS_KEY ".fail" AS_KEY);
    ASSERT_HAS(written.output, " " AS_KEY ".java:");
}
