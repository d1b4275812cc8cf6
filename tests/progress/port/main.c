/* Stands for a port of Saver. It prints the build and number of the save that it finds.
 *
 * The variable ORIGINAL names a folder with the JAR's manifest and resource, which it then carries
 * as a project of `midp new` does, and HANDSET is the device that it chooses. With ENDING, its
 * destroy_app deletes a store and then returns, exits or spins. */
#include <midp/device.h>
#include <midp/main.h>
#include <midp/midp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    (void)midlet;
    MidpRecordStore *store;
    int8_t record[2];
    int32_t size;
    *(MidpPhone **)context = phone;
    if (midp_record_store_open_record_store(phone, "options", false, &store) != MIDP_OK) {
        puts("found none");
        return MIDP_OK;
    }
    MIDP_TRY(midp_record_store_get_record_into(store, 1, record, sizeof record, 0, &size));
    printf("found %c%d\n", record[0], record[1]);
    return midp_record_store_close_record_store(store);
}

static MidpStatus destroy_app(void *context, bool unconditional)
{
    (void)unconditional;
    const char *ending = getenv("ENDING");
    if (!ending)
        return MIDP_OK;
    MIDP_TRY(midp_record_store_delete_record_store(*(MidpPhone **)context, "options"));
    if (strcmp(ending, "returns") == 0)
        return MIDP_OK;
    if (strcmp(ending, "exits") == 0)
        exit(0);
    for (volatile unsigned turns = 0;; turns++)
        continue;
}

static MidpResource load(const char *name, const char *file, uint8_t *bytes, size_t capacity)
{
    FILE *stream = fopen(midp_format("%s/%s", getenv("ORIGINAL"), file).text, "rb");
    if (!stream)
        abort();
    size_t size = fread(bytes, 1, capacity, stream);
    fclose(stream);
    return (MidpResource){name, bytes, size};
}

static const MidpDevice *choose_device(void *context)
{
    (void)context;
    return getenv("HANDSET") ? midp_device_find(getenv("HANDSET")) : NULL;
}

int main(int argc, char **argv)
{
    static const MidpProperty properties[] = {
        {"MIDlet-Name", "Saver"}, {"MIDlet-Vendor", "Tests"}, {NULL, NULL}};
    static uint8_t manifest[256], build[16];
    MidpResource resources[3] = {{NULL, NULL, 0}};
    if (getenv("ORIGINAL")) {
        resources[0] = load("/META-INF/MANIFEST.MF", "manifest", manifest, sizeof manifest);
        resources[1] = load("/build", "res/build", build, sizeof build);
    }
    MidpMidletDescriptor port = {.resources = resources,
                                 .properties = properties,
                                 .context_size = sizeof(MidpPhone *),
                                 .create = create,
                                 .destroy_app = destroy_app};
    return midp_main_program(argc, argv,
                             &(MidpProgram){.midlet = &port, .choose_device = choose_device});
}
