// Mistakes that real games have, in code of our own.
class Mistakes {
    //@ test
    static boolean hitsWithMargins(Box a, Margins m, Box b) {
        // m comes off the sides of a. Below 0, it makes a grow.
        return a.x + m.left < b.x + b.w
            && b.x < a.x + a.w - m.right
            && a.y + m.top < b.y + b.h
            && b.y < a.y + a.h - m.bottom;
    }

    //@ test
    static boolean hitsEnds(Box a, Box b) {
        // On each axis: does one start within the other's range?
        return ((a.x > b.x && a.x < b.x + b.w)
             || (b.x > a.x && b.x < a.x + a.w))
            && ((a.y > b.y && a.y < b.y + b.h)
             || (b.y > a.y && b.y < a.y + a.h));
    }

    //@ test
    static boolean hitsSpikes(Box a, Box b) {
        return a.x <= b.x + b.w
            && b.x <= a.x + a.w
            && a.y <= b.y + b.h
            && b.y <= a.y + a.h;
    }

    //@ test
    static boolean hitsWall(Box a, Box b) {
        return a.x < b.x + b.w
            && b.x < a.x + a.w
            && a.y < b.y + b.h
            && b.y < a.y + a.h;
    }

    //@ test
    static boolean probesHit(Box a, Box b) {
        // Three probes along the top of a, and three along the bottom.
        for (int i = 0; i < 3; i++) {
            int px = a.x + a.w * i / 3;
            if (inTile(b, px, a.y)) return true;
            if (inTile(b, px, a.y + a.h - 1)) return true;
        }
        return false;
    }

    //@ px: mark_point(px, py)
    //@ py: mark_point(px, py)
    static boolean inTile(Box b, int px, int py) {
        return b.x <= px && px < b.x + b.w
            && b.y <= py && py < b.y + b.h;
    }
}
