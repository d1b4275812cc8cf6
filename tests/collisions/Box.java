/** The classic tests, in the many ways that people wrote them. */
class Box {
    int x, y, w, h, kind;
    boolean alive;

    boolean point(int px, int py) {
        return x <= px && px <= x + w && y <= py && py <= y + h;
    }

    boolean exactPoint(int px, int py) {
        return px >= x && px < x + w && py >= y && py <= y + h - 1;
    }

    boolean strictPoint(int px, int py) {
        return px > x && px < x + w && py > y && py < y + h;
    }

    boolean corners(Box b) {
        return point(b.x, b.y) || point(b.x + b.w, b.y) || point(b.x, b.y + b.h)
            || point(b.x + b.w, b.y + b.h);
    }

    boolean othersCorners(Box b) {
        return b.corners(this);
    }

    boolean cornersBothWays(Box b) {
        return corners(b) || b.corners(this);
    }

    boolean cornersInALoop(Box b) {
        for (int i = 0; i < 4; i++)
            if (exactPoint(b.x + (i % 2 == 0 ? 0 : b.w - 1), b.y + (i < 2 ? 0 : b.h - 1)))
                return true;
        return false;
    }

    boolean edges(Box b) {
        if (b.y + b.h < y) return false;
        if (b.y > y + h) return false;
        if (b.x + b.w < x) return false;
        if (b.x > x + w) return false;
        return true;
    }

    static boolean edges(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh) {
        return !(by + bh < ay || by > ay + ah || bx + bw < ax || bx > ax + aw);
    }

    boolean overlap(Box b) {
        return x < b.x + b.w && b.x < x + w && y < b.y + b.h && b.y < y + h;
    }

    boolean isApart(Box b) {
        return x >= b.x + b.w | b.x >= x + w | y >= b.y + b.h | b.y >= y + h;
    }

    boolean lastPixels(Box b) {
        return x <= b.x + b.w - 1 && b.x <= x + w - 1 && y <= b.y + b.h - 1 && b.y <= y + h - 1;
    }

    boolean sharedPart(Box b) {
        if (w <= 0 || h <= 0 || b.w <= 0 || b.h <= 0) return false;
        return Math.max(x, b.x) < Math.min(x + w, b.x + b.w)
            && Math.max(y, b.y) < Math.min(y + h, b.y + b.h);
    }

    boolean differences(Box b) {
        int dx = b.x - x, dy = b.y - y;
        return -b.w < dx && dx < w && -b.h < dy && dy < h;
    }

    static boolean movedAcross(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh) {
        return ax > bx - aw && ax < bx + bw && ay > by - ah && ay < by + bh;
    }

    boolean longs(Box b) {
        return (long) x + w > b.x && (long) b.x + b.w > x && (long) y + h > b.y
            && (long) b.y + b.h > y;
    }

    boolean byTheFeet(Box b) {
        return x < b.x + b.w && b.x < x + w && y - h < b.y && b.y - b.h < y;
    }

    boolean constantSizes(Box b) {
        return x + 16 > b.x && x < b.x + 4 && y + 12 > b.y && y < b.y + 6;
    }

    boolean bothSizesOnOneSide(Box b) {
        return x > b.x - 16 && x < b.x + 24 && y > b.y - 16 && y < b.y + 24;
    }

    boolean sameSize(Box b) {
        return x + w > b.x && x < b.x + w && y + h > b.y && y < b.y + h;
    }

    boolean oneMore(Box b) {
        return x >= b.x - w + 1 && x <= b.x + b.w - 1 && y >= b.y - h + 1 && y <= b.y + b.h - 1;
    }

    boolean constantLastPixels(Box b) {
        return x + 11 >= b.x && x <= b.x + 11 && y + 9 >= b.y && y <= b.y + 9;
    }

    boolean halvedSum(Box b) {
        return Math.abs(x - b.x) < (w + b.w) / 2 && Math.abs(y - b.y) < (h + b.h) / 2;
    }

    boolean halfSizes(Box b) {
        return Math.abs(x - b.x) < w + b.w && Math.abs(y - b.y) < h + b.h;
    }

    boolean sharedSizeAndMargin(Box b, int size, int m) {
        return x + m < b.x + size - m && b.x + m < x + size - m && y + m < b.y + size - m
            && b.y + m < y + size - m;
    }

    boolean fixedPoint(Box b) {
        return edges(x >> 8, y >> 8, w, h, b.x >> 8, b.y >> 8, b.w, b.h);
    }

    static boolean arrays(int[] a, short[] b) {
        return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
    }

    static boolean givenEdges(int l, int t, int r, int b, int l2, int t2, int r2, int b2) {
        return l <= r2 && l2 <= r && t <= b2 && t2 <= b;
    }

    boolean guarded(Box b) {
        return b != null && b.alive && overlap(b) && kind != 3;
    }

    int code(Box b) {
        return overlap(b) ? 7 : -1;
    }

    boolean centres(Box b) {
        return 2 * Math.abs(b.x - x) <= w + b.w && 2 * Math.abs(b.y - y) <= h + b.h;
    }

    static boolean centres(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh) {
        return Math.abs(ax - bx) * 2 < aw + bw && Math.abs(ay - by) * 2 < ah + bh;
    }

    boolean halvedCentres(Box b) {
        return !(x + w / 2 < b.x - b.w / 2 || x - w / 2 > b.x + b.w / 2
              || y + h / 2 < b.y - b.h / 2 || y - h / 2 > b.y + b.h / 2);
    }

    boolean strictHalves(Box b) {
        return Math.abs(x - b.x) < w / 2 + b.w / 2 && Math.abs(y - b.y) < h / 2 + b.h / 2;
    }

    boolean placedByHalves(Box b) {
        return overlap(x - (w >> 1), y - (h >> 1), w, h, b.x - (b.w >> 1), b.y - (b.h >> 1), b.w, b.h);
    }

    private static boolean overlap(int ax, int ay, int aw, int ah, int bx, int by, int bw, int bh) {
        return ax < bx + bw && bx < ax + aw && ay < by + bh && by < ay + ah;
    }

    boolean halfAsLarge(Box b) {
        return overlap(x, y, w / 2, h / 2, b.x, b.y, b.w, b.h);
    }

    boolean near(Box b) {
        return Math.abs(x - b.x) < 8 && Math.abs(y - b.y) < 6;
    }

    boolean margins(Box b) {
        return edges(x + 2, y + 1, w - 4, h - 4, b.x, b.y, b.w, b.h);
    }
}
