#include "sampler.h"

#include <midp/main.h>

int main(int argc, char **argv)
{
    return midp_main(argc, argv, &sampler_midlet);
}
