#include "command.h"
#include "exercises/handout.h"

int main(int argc, char **argv)
{
    return lab_main(argc, argv, exercises_write);
}
