// What the listings work on. types.h says the same in C.

class Box {
    int x, y, w, h;
    Box[] parts;    // of a figure: the small boxes that cover it, and move with it
    long[] mask;    // of a figure: one long a row, whose top bit is the leftmost pixel
}

class Margins {
    int left, top, right, bottom;
}

class Level {
    int tileSize, columns, rows;
    byte[][] tiles;    // 0 is open
    int solidCount;
    int[] solid;       // row * columns + column, of each tile that is not open
    Box tile;          // the one that solidTile last gave
}

class Crowd {
    int count;
    Box[] boxes;
    int cellSize;          // no box is larger
    int[] first, next;     // a list of boxes for each cell
    int tests, pairs;
    boolean hasFirstTwo;   // boxes 0 and 1 are one of the pairs
}

class Monster {
    int health;
    int hurtLeft, deadFor;    // in milliseconds
    boolean hidden, removed;
}
