/** The mistakes that real games made. */
class Mistakes {
    static final int TILE = 8;
    static byte[][] map;
    static byte[] cells;
    static int columns;

    static boolean wrongSign(Box a, Box b) {
        return a.x - 2 < b.x + b.w && b.x < a.x + a.w + 2 && a.y - 2 < b.y + b.h
            && b.y < a.y + a.h + 2;
    }

    static boolean movedBox(Box a, Box b) {
        int x = a.x + 2, y = a.y + 2;
        return x < b.x + b.w && b.x < x + a.w && y < b.y + b.h && b.y < y + a.h;
    }

    static boolean twoSides(Box a, Box b) {
        int x = a.x + 3, y = a.y + 3, w = a.w - 3, h = a.h - 3;
        return x < b.x + b.w && b.x < x + w && y < b.y + b.h && b.y < y + h;
    }

    private static boolean isWithin(int place, int start, int size) {
        return start < place && place < start + size;
    }

    static boolean starts(Box a, Box b) {
        return (isWithin(a.x, b.x, b.w) || isWithin(b.x, a.x, a.w))
            && (isWithin(a.y, b.y, b.h) || isWithin(b.y, a.y, a.h));
    }

    private static boolean hasAnEnd(int start, int size, int other, int otherSize) {
        return isWithin(other, start, size) || isWithin(other + otherSize, start, size);
    }

    static boolean ends(Box a, Box b) {
        return (hasAnEnd(a.x, a.w, b.x, b.w) || hasAnEnd(b.x, b.w, a.x, a.w))
            && (hasAnEnd(a.y, a.h, b.y, b.h) || hasAnEnd(b.y, b.h, a.y, a.h));
    }

    static boolean obstacles(Box a, Box b) {
        if (b.kind == 1)
            return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
        return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
    }

    static boolean oneSide(Box a, Box b) {
        return a.x <= b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
    }

    private static boolean isSolid(int px, int py) {
        return px < 0 || px >= map[0].length * TILE || map[py / TILE][px / TILE] != 0;
    }

    static boolean thirds(Box a) {
        for (int i = 0; i < 3; i++)
            if (isSolid(a.x + a.w * i / 3, a.y + a.h))
                return true;
        return false;
    }

    /** This one has no mistake. */
    static boolean bothFeet(Box a) {
        int row = (a.y + a.h >> 3) * columns;
        return cells[row + (a.x >> 3)] >= 16 || cells[row + (a.x + a.w - 1 >> 3)] >= 16;
    }
}
