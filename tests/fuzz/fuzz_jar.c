#include "fuzz/support/fuzz.h"
#include "vm/jar/jar.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzPath path = fuzz_write("game.jar", data, size);
    vm_jar_close(vm_jar_open(path.text, &(VmJarMessages){0}));
    return 0;
}
