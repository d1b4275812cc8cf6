#include "oem/instruments.h"

/* clang-format off */
enum {
    PIANO = MIDP_INSTRUMENT_RECORDING + 1, BELL, ORGAN, GUITAR, OVERDRIVE, BASS, STRINGS, BRASS,
    REED, PIPE, LEAD, PAD, BLOCK, EFFECT,
    KICK, SNARE, TOM, CLOSED_HAT, OPEN_HAT, CYMBAL, COWBELL, CONGA, STICK, TRIANGLE,
};

static const MidpInstrument instruments[] = {
    /*            attack  half  sustain release ratio bright volume noise key sweep hiss */
    [MIDP_INSTRUMENT_RECORDING] =
                   {  1,     1,   100,     5,     0,     0,   100,    0,   0,    0, false},
    [PIANO] =      {  3,   450,     0,   120,     1,    15,   100,    0,   0,    0, false},
    [BELL] =       {  2,   260,     0,   300,     4,    10,    90,    0,   0,    0, false},
    [ORGAN] =      {  6,   100,    90,    50,     3,     8,    65,    0,   0,    0, false},
    [GUITAR] =     {  3,   330,     0,    90,     3,    13,    95,    0,   0,    0, false},
    [OVERDRIVE] =  {  4,   500,    55,    60,     2,    22,    65,    0,   0,    0, false},
    [BASS] =       {  4,   300,    35,    50,     1,    15,   100,    0,   0,    0, false},
    [STRINGS] =    { 35,   400,    85,   180,     1,    13,    70,    0,   0,    0, false},
    [BRASS] =      { 15,   150,    75,    70,     1,    16,    80,    0,   0,    0, false},
    [REED] =       { 12,   200,    85,    60,     2,    13,    70,    0,   0,    0, false},
    [PIPE] =       { 18,   200,    90,    80,     2,     4,    80,    1,   0,    0, false},
    [LEAD] =       {  4,   200,    85,    40,     2,    17,    65,    0,   0,    0, false},
    [PAD] =        { 70,   600,    80,   300,     1,     9,    70,    0,   0,    0, false},
    [BLOCK] =      {  2,    90,     0,   150,     3,     9,   100,    4,   0,   15, false},
    [EFFECT] =     {  5,   250,    10,   150,     5,    25,    80,   65,   0,    0, false},

    [KICK] =       {  1,    45,     0,    10,     1,     5,   100,    2,  34,  200, false},
    [SNARE] =      {  1,    38,     0,    10,     1,     8,    90,   62,  54,   50, false},
    [TOM] =        {  1,    70,     0,    10,     1,     4,    90,    6,   0,   60, false},
    [CLOSED_HAT] = {  1,    14,     0,    10,     0,     0,    45,  100,   0,    0, true},
    [OPEN_HAT] =   {  1,    70,     0,    10,     0,     0,    40,  100,   0,    0, true},
    [CYMBAL] =     {  2,   200,     0,    10,     7,    30,    45,   88,  83,    0, true},
    [COWBELL] =    {  1,    45,     0,    10,     3,    12,    55,    0,  73,    0, false},
    [CONGA] =      {  1,    35,     0,    10,     1,     4,    70,    6,   0,   30, false},
    [STICK] =      {  1,    12,     0,    10,     2,    10,    60,   25,  82,    0, false},
    [TRIANGLE] =   {  1,   120,     0,    10,     2,     6,    30,    0, 103,    0, false},
};
/* clang-format on */

uint8_t midp_instrument_of_program(int32_t program)
{
    enum { OVERDRIVEN_GUITAR = 29, DISTORTION_GUITAR, PIZZICATO = 45, HARP, TIMPANI };
    static const uint8_t families[] = {PIANO, BELL, ORGAN, GUITAR, BASS, STRINGS, STRINGS, BRASS,
                                       REED,  PIPE, LEAD,  PAD,    PAD,  GUITAR,  BLOCK,   EFFECT};
    /* These sound unlike the rest of their families. */
    if (program == OVERDRIVEN_GUITAR || program == DISTORTION_GUITAR)
        return OVERDRIVE;
    if (program == PIZZICATO || program == HARP)
        return GUITAR;
    return program == TIMPANI ? BLOCK : families[program / 8];
}

uint8_t midp_instrument_of_drum(int32_t key)
{
    enum { FIRST = 35, LAST = 81 };
    /* clang-format off */
    static const uint8_t kit[LAST - FIRST + 1] = {
        /* 35 */ KICK, KICK, STICK, SNARE, SNARE,
        /* 40 */ SNARE, TOM, CLOSED_HAT, TOM, CLOSED_HAT, TOM, OPEN_HAT, TOM, TOM, CYMBAL,
        /* 50 */ TOM, OPEN_HAT, CYMBAL, TRIANGLE, CLOSED_HAT, CYMBAL, COWBELL, CYMBAL, OPEN_HAT,
                 OPEN_HAT,
        /* 60 */ CONGA, CONGA, CONGA, CONGA, CONGA, CONGA, CONGA, COWBELL, COWBELL, CLOSED_HAT,
        /* 70 */ CLOSED_HAT, TRIANGLE, TRIANGLE, CLOSED_HAT, OPEN_HAT, STICK, STICK, STICK, CONGA,
                 CONGA,
        /* 80 */ TRIANGLE, TRIANGLE,
    };
    /* clang-format on */
    return key < FIRST ? STICK : key > LAST ? CLOSED_HAT : kit[key - FIRST];
}

const MidpInstrument *midp_instrument(uint8_t number)
{
    return &instruments[number];
}
