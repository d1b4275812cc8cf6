/* The letters whose strokes touch in 6x9.inc, drawn wider for this project.
 * A line is a character, then its rows from the top; bit 0 is the leftmost pixel. */
0x042B, 0, 33, 33, 39, 41, 41, 39, 0, 0, /* Ы */
0x042E, 0, 25, 37, 39, 37, 37, 25, 0, 0, /* Ю */
0x044B, 0, 0, 0, 33, 39, 41, 39, 0, 0, /* ы */
0x044E, 0, 0, 0, 25, 39, 37, 25, 0, 0, /* ю */
