/* A class file, in place of the class of that name in one of the project's own games: the game is
 * searched for collision tests, and then played under the overlay. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/own_jars.h"
#include "fuzz/vm/play.h"
#include "vm/collisions/collisions.h"

enum { CLASS_MEMORY = 32 << 20 };

static bool share_a_pixel(MidpBox a, MidpBox b)
{
    return midp_max(a.x, b.x) < midp_min((int64_t)a.x + a.w, (int64_t)b.x + b.w) &&
           midp_max(a.y, b.y) < midp_min((int64_t)a.y + a.h, (int64_t)b.y + b.h);
}

/* A test of centres is left out, since touching is a hit by its own rule. */
static void require_true_faults(const VmCollisionTest *test)
{
    if (test->kind == VM_TEST_NOT_CLASSIFIED || test->kind == VM_TEST_TILES ||
        test->kind == VM_TEST_CENTRES)
        return;
    for (int index = 0; index < 2; index++) {
        const MidpCollision *wrong = &test->boxes.wrong_cases[index];
        if (wrong->is_wrong)
            FUZZ_REQUIRE(wrong->is_hit != share_a_pixel(wrong->boxes[0], wrong->boxes[1]));
    }
}

static void try_class(MidpResource file)
{
    static const uint8_t keys[] = {MIDP_KEY_FIRE, MIDP_KEY_LEFT, MIDP_KEY_FIRE, MIDP_KEY_RIGHT};
    MidpResource classes[MOST_OWN_CLASSES + 1];
    VmSuite suite = home_with(file, classes);
    VmCollisions *found = vm_collisions_find(&suite);
    FUZZ_REQUIRE(found);
    for (const VmCollisionTest *test = found->tests; test; test = test->next)
        require_true_faults(test);

    VmSettings settings = play_settings(&suite);
    settings.breakpoints = &found->breakpoints;
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    play(&midlet, play_device(NULL, 0), &(FuzzInput){keys, keys + sizeof keys});
    vm_collisions_free(found);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    MidpArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    if (vm_class_file_read(data, size, &arena, &class, &(VmProblem){""}))
        try_class((MidpResource){.name = class.name, .bytes = data, .size = size});
    midp_arena_free(&arena);
    return 0;
}
