/* The main function of every test program. */
#include "support/suite.h"

#include <stdbool.h>
#include <stdlib.h>

/* Only a hang should reach this, even on a busy machine under the sanitizers. */
enum { TIMEOUT_SECONDS = 120 };

static Suite *suite;

void suite_register(const TTest *test, int runs)
{
    if (!suite)
        suite = suite_create(test->file);
    TCase *test_case = tcase_create(test->name);
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    tcase_add_loop_test(test_case, test, 0, runs);
    suite_add_tcase(suite, test_case);
}

int main(void)
{
    setenv("MIDP_CONFIG", "", 1); /* no test is to read the keys of whoever runs it */
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
