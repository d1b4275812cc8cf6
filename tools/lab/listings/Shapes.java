// Tests of figures and circles.
class Shapes extends Boxes {
    //@ test
    static boolean hitsShrunk(Box a, Margins m, Box b, Margins n) {
        // m comes off the sides of a, and n off those of b.
        return a.x + m.left < b.x + b.w - n.right
            && b.x + n.left < a.x + a.w - m.right
            && a.y + m.top < b.y + b.h - n.bottom
            && b.y + n.top < a.y + a.h - m.bottom;
    }

    //@ test
    //@ a.parts: mark_box(a->parts[i])
    //@ b.parts: mark_box(b->parts[j])
    static boolean hitsParts(Box a, Box b) {
        if (!overlaps(a, b)) return false;  // most pairs stop here
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                if (overlaps(a.parts[i], b.parts[j]))
                    return true;
        return false;
    }

    //@ test
    //@ aBits: mark_area(left, y, a->x + a->w - left, 1)
    //@ bBits: mark_area(left, y, b->x + b->w - left, 1)
    //@ bothBits: mark_area(left, y, min(a->x + a->w, b->x + b->w) - left, 1)
    static boolean hitsMask(Box a, Box b) {
        if (!overlaps(a, b)) return false;  // lesson 4
        int left = Math.max(a.x, b.x);
        int bottom = Math.min(a.y + a.h, b.y + b.h);
        for (int y = Math.max(a.y, b.y); y < bottom; y++) {
            long aBits = rowFrom(a, left, y);
            long bBits = rowFrom(b, left, y);
            long bothBits = aBits & bBits;
            if (bothBits != 0) return true;
        }
        return false;
    }

    static long rowFrom(Box box, int x, int y) {
        // A row has 64 bits, and the top one is the leftmost pixel.
        return box.mask[y - box.y] << (x - box.x);
    }

    //@ test
    //@ dx * dx: mark_line(ax, ay, bx, by)
    //@ reach: mark_circle(ax, ay, reach)
    static boolean circlesHit(int ax, int ay, int ar,
            int bx, int by, int br) {
        long dx = bx - ax;
        long dy = by - ay;
        long reach = ar + br;
        return dx * dx + dy * dy < reach * reach;
    }

    //@ test
    //@ Math.abs(bx - ax): mark_line(ax, ay, bx, ay)
    //@ Math.abs(by - ay): mark_line(ax, ay, ax, by)
    //@ reach: mark_area(ax - reach, ay - reach, 2 * reach, 2 * reach)
    static boolean squaresHit(int ax, int ay, int ar,
            int bx, int by, int br) {
        // Near along each axis is not near along the diagonal.
        int reach = ar + br;
        return Math.abs(bx - ax) < reach
            && Math.abs(by - ay) < reach;
    }

    //@ test
    //@ nearY: mark_point(near_x, near_y)
    //@ dx * dx: mark_line(ax, ay, near_x, near_y)
    //@ (long) ar: mark_circle(ax, ay, ar)
    static boolean circleHitsBox(int ax, int ay, int ar, Box b) {
        // The point of b that is nearest the centre of a.
        int nearX = Math.max(b.x, Math.min(ax, b.x + b.w));
        int nearY = Math.max(b.y, Math.min(ay, b.y + b.h));
        long dx = nearX - ax;
        long dy = nearY - ay;
        return dx * dx + dy * dy < (long) ar * ar;
    }

    //@ test
    //@ ax: mark_point(ax, ay)
    //@ ay: mark_point(ax, ay)
    static boolean inGrownBox(int ax, int ay, int ar, Box b) {
        // Grown by the radius, the box should have round corners.
        return b.x - ar < ax
            && ax < b.x + b.w + ar
            && b.y - ar < ay
            && ay < b.y + b.h + ar;
    }
}
