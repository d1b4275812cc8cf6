/* The class library and the makers' classes, called in any order with any arguments that the
 * verifier would let through. The game's own subclasses call it again from inside its callbacks. */
#include "fuzz/support/fuzz.h"
#include "fuzz/vm/catalog.h"
#include "fuzz/vm/driver.h"
#include "fuzz/vm/play.h"
#include "vm/jar/jar.h"

static MidpStatus start_app(void *vm)
{
    return vm_enter_machine(vm, &(VmCall){.self = NULL}, driver_start);
}

/* The Java tests' JAR lends its pictures and other resources. */
static VmSuite make_suite(void)
{
    static const VmMidletEntry entry = {.name = "Fuzz", .class_name = CATALOG_MIDLET};
    static VmJar *jar;
    if (!jar)
        jar = vm_jar_open(BUILD_FOLDER "/tests/java/phone.jar", &(VmJarMessages){0});
    FUZZ_REQUIRE(jar);
    VmSuite suite = *vm_jar_suite(jar);
    suite.classes = catalog_subclasses();
    suite.midlets = &entry;
    return suite;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Driver driver = {.input = {data, data + size}};
    VmSuite suite = make_suite();
    VmSettings settings = play_settings(&suite);
    settings.context = &driver;
    settings.collects_always = consume_below(&driver.input, 4) == 1;
    MidpMidletDescriptor midlet = vm_midlet(&settings);
    midlet.start_app = start_app;
    play(&midlet, play_device(NULL, consume_below(&driver.input, 32)), &driver.input);
    FUZZ_REQUIRE(driver.memory); /* so it has started */
    return 0;
}
