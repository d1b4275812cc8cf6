#include "exercise.h"

enum { DAMAGE = 10, HURT_TIME = 400, DYING_TIME = 400, BLINKING_TIME = 3000, BLINK = 500 };

/* Each state hands the time that it does not need to the next. */
Monster monster_after(Monster monster, bool is_struck, int32_t ms)
{
    if (monster.state == MONSTER_WALKING && is_struck)
        monster.state = MONSTER_HURT;
    monster.timer += ms;
    if (monster.state == MONSTER_HURT && monster.timer >= HURT_TIME) {
        monster.timer -= HURT_TIME;
        monster.health -= DAMAGE;
        monster.state = monster.health > 0 ? MONSTER_WALKING : MONSTER_DYING;
    }
    if (monster.state == MONSTER_DYING && monster.timer >= DYING_TIME) {
        monster.timer -= DYING_TIME;
        monster.state = MONSTER_BLINKING;
    }
    if (monster.state == MONSTER_BLINKING && monster.timer >= BLINKING_TIME)
        monster.state = MONSTER_REMOVED;
    if (monster.state == MONSTER_WALKING || monster.state == MONSTER_REMOVED)
        monster.timer = 0;
    monster.is_shown = monster.state == MONSTER_BLINKING ? monster.timer % BLINK >= BLINK / 2
                                                         : monster.state != MONSTER_REMOVED;
    return monster;
}
