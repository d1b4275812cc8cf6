/** Code that is none of the classic tests, however much it looks like one. */
class Decoys {
    static int calls;

    static boolean contains(Box a, Box b) {
        return a.x <= b.x && b.x + b.w <= a.x + a.w && a.y <= b.y && b.y + b.h <= a.y + a.h;
    }

    static boolean containsByEdges(int l, int t, int r, int b, int l2, int t2, int r2, int b2) {
        return l <= l2 && r2 <= r && t <= t2 && b2 <= b;
    }

    static boolean eitherAxis(Box a, Box b) {
        return a.x < b.x + b.w && b.x < a.x + a.w || a.y < b.y + b.h && b.y < a.y + a.h;
    }

    static boolean butForOnePlace(Box a, Box b) {
        return a.overlap(b) && a.x - b.x != 777;
    }

    static boolean inLane(Box a, Box b) {
        return Math.abs(a.y + a.h - b.y - b.h) < 30 && a.overlap(b);
    }

    static boolean threeCorners(Box a, Box b) {
        return a.point(b.x, b.y) || a.point(b.x + b.w, b.y) || a.point(b.x, b.y + b.h);
    }

    static boolean circles(Box a, Box b) {
        int dx = a.x - b.x, dy = a.y - b.y, reach = a.w + b.w;
        return dx * dx + dy * dy < reach * reach;
    }

    static boolean solids(Box a, Box b, int az, int bz) {
        return a.overlap(b) && az < bz + 4 && bz < az + 4;
    }

    static boolean isOnBoard(int column, int row) {
        return column >= 0 && column < 8 && row >= 0 && row < 8;
    }

    static boolean isInOrder(int a, int b, int c, int d, int e) {
        return a < b && b < c && c < d && d < e;
    }

    static boolean neverEnds(Box a, Box b) {
        while (a.x != b.x) {
        }
        return recurses(a, b);
    }

    static boolean recurses(Box a, Box b) {
        return a.x < b.x + b.w && recurses(b, a);
    }
}
