/* Seeded random cases, and boxes of 128 bits, in which no sum or product of int32_t overflows. */
#ifndef TESTS_ACTOR_CASES_H
#define TESTS_ACTOR_CASES_H

#include <actor/box.h>

#include <check.h>

/* Check's own assertions are too slow to make millions of. */
#define EXPECT(right, ...) ((right) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

#define BOX_FORMAT "{%d, %d, %d, %d}"
#define BOX_FIELDS(box) (box).x, (box).y, (box).w, (box).h

__extension__ typedef __int128 Wide;

typedef struct {
    Wide x, y, w, h;
} WideBox;

WideBox wide_box(ActorBox box, Wide dx, Wide dy);
bool wide_has_pixel(WideBox box, Wide x, Wide y);
bool wide_share_pixel(WideBox a, WideBox b);
Wide wide_abs(Wide value);

/* The nearest int32_t. */
int32_t fitted(Wide value);

/* Takes the next digit off a case's number, so that one loop can count through every case. */
int32_t take_digit(int32_t *number, int32_t low, int32_t high);

typedef struct {
    uint64_t state;
} Dice;

/* From low to high, both included. */
int64_t roll(Dice *dice, int64_t low, int64_t high);

/* Small, huge and extreme values are all common. A size is 1 or more. */
int32_t roll_size(Dice *dice);
int32_t roll_int32(Dice *dice);
ActorBox roll_box(Dice *dice);

/* Within a pixel of the value, as far as int32_t allows. */
int32_t roll_near(Dice *dice, Wide value);

/* Where a span of this size begins if it about touches an end of the other, or lies across it. */
Wide roll_beside(Dice *dice, Wide size, Wide other_start, Wide other_size);
ActorBox roll_box_beside(Dice *dice, ActorBox other);

/* Random cases prove little unless both answers are common. */
void assert_mixed(int32_t hits, int32_t cases);

#endif
