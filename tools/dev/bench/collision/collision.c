#include "dev/bench/bench.h"
#include "dev/bench/collision/crowd.h"

bool bench_collision(void)
{
    return bench_one_test() && bench_all_pairs();
}
