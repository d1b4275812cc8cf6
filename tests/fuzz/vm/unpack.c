/* usage: unpack FOLDER JAR...
 * Writes the JARs' class files into the folder, under numbers, to be seeds. */
#include "fuzz/support/fuzz.h"
#include "vm/jar/jar.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    for (int index = 2; index < argc; index++) {
        VmJar *jar = vm_jar_open(argv[index], &(VmJarMessages){0});
        FUZZ_REQUIRE(jar);
        const MidpResource *classes = vm_jar_suite(jar)->classes;
        for (const MidpResource *class = classes; class->name; class ++) {
            FuzzPath path;
            snprintf(path.text, sizeof path.text, "%s/%d-%td.class", argv[1], index,
                     class - classes);
            FILE *file = fopen(path.text, "wb");
            FUZZ_REQUIRE(file && fwrite(class->bytes, class->size, 1, file) && fclose(file) == 0);
        }
        vm_jar_close(jar);
    }
    return 0;
}
