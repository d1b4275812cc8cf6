// Tests of two plain boxes. README.md explains the comments that begin with //@.
class Boxes {
    //@ test
    //@ px: mark_point(px, py)
    //@ py: mark_point(px, py)
    static boolean hasPoint(Box a, int px, int py) {
        return a.x <= px            // left
            && px <= a.x + a.w      // right
            && a.y <= py            // top
            && py <= a.y + a.h;     // bottom
    }

    //@ test
    static boolean hitsCorners(Box a, Box b) {
        return hasPoint(a, b.x, b.y)
            || hasPoint(a, b.x + b.w, b.y)
            || hasPoint(a, b.x, b.y + b.h)
            || hasPoint(a, b.x + b.w, b.y + b.h);
    }

    //@ test
    static boolean hitsBothWays(Box a, Box b) {
        return hitsCorners(a, b)
            || hitsCorners(b, a);
    }

    //@ test
    static boolean hitsEdges(Box a, Box b) {
        if (b.y + b.h < a.y) return false;  // b is above
        if (b.y > a.y + a.h) return false;  // below
        if (b.x + b.w < a.x) return false;  // left
        if (b.x > a.x + a.w) return false;  // right
        return true;
    }

    //@ test
    static boolean overlaps(Box a, Box b) {
        if (b.y + b.h <= a.y) return false;  // b is above
        if (b.y >= a.y + a.h) return false;  // below
        if (b.x + b.w <= a.x) return false;  // left
        if (b.x >= a.x + a.w) return false;  // right
        // An empty box has no pixels.
        return a.w > 0 && a.h > 0
            && b.w > 0 && b.h > 0;
    }

    //@ test
    //@ 2 * a.x: mark_centred_column(a, HALF_PIXELS)
    //@ 2 * a.y: mark_centred_row(a, HALF_PIXELS)
    //@ 2 * b.x: mark_centred_column(b, HALF_PIXELS)
    //@ 2 * b.y: mark_centred_row(b, HALF_PIXELS)
    static boolean hitsCentres(Box a, Box b) {
        // x, y are centres. Doubled, the edges count half pixels.
        if (2 * b.y + b.h < 2 * a.y - a.h) return false;
        if (2 * b.y - b.h > 2 * a.y + a.h) return false;
        if (2 * b.x + b.w < 2 * a.x - a.w) return false;
        if (2 * b.x - b.w > 2 * a.x + a.w) return false;
        return true;
    }

    //@ test
    //@ a.x: mark_centred_column(a, WHOLE_PIXELS)
    //@ a.y: mark_centred_row(a, WHOLE_PIXELS)
    //@ b.x: mark_centred_column(b, WHOLE_PIXELS)
    //@ b.y: mark_centred_row(b, WHOLE_PIXELS)
    static boolean hitsHalved(Box a, Box b) {
        // x, y are centres. 5 / 2 is 2: an odd size loses a half.
        if (b.y + b.h / 2 < a.y - a.h / 2) return false;
        if (b.y - b.h / 2 > a.y + a.h / 2) return false;
        if (b.x + b.w / 2 < a.x - a.w / 2) return false;
        if (b.x - b.w / 2 > a.x + a.w / 2) return false;
        return true;
    }

    //@ test
    //@ aFeet: mark_row(a)
    //@ bFeet: mark_row(b)
    //@ Math.abs: mark_line(b->x, a_feet, b->x, b_feet)
    //@ depth: mark_line(b->x + 1, a_feet, b->x + 1, a_feet + (b_feet < a_feet ? -depth : depth))
    static boolean hitsInLane(Box a, Box b, int depth) {
        int aFeet = a.y + a.h;
        int bFeet = b.y + b.h;
        return Math.abs(aFeet - bFeet) < depth
            && overlaps(a, b);  // lesson 4
    }

    //@ test
    static boolean overlapsAnywhere(Box a, Box b) {
        // Each sum is widened before it is added up.
        return (long) b.y + b.h > a.y
            && b.y < (long) a.y + a.h
            && (long) b.x + b.w > a.x
            && b.x < (long) a.x + a.w
            && a.w > 0 && a.h > 0
            && b.w > 0 && b.h > 0;
    }
}
