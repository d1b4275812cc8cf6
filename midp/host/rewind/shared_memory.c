#include "host/rewind/shared_memory.h"

#include <sys/mman.h>

void *midp_shared_new(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

void midp_shared_free(void *memory, size_t size)
{
    if (memory)
        munmap(memory, size);
}
