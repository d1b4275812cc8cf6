// Tests that move box a, or put it back.
class Moves extends Boxes {
    //@ test
    //@ 0, 0: mark_none()
    //@ stepX, 0: mark_moved(a, step_x, 0)
    //@ 0, stepY: mark_moved(a, 0, step_y)
    //@ dx: mark_moved(a, dx, 0)
    //@ dy: mark_moved(a, 0, dy)
    static boolean slide(Box a, int dx, int dy, Level level) {
        if (inWall(a, 0, 0, level)) return true;  // stuck
        int stepX = dx < 0 ? -1 : 1, stepY = dy < 0 ? -1 : 1;
        for (; dx != 0 && !inWall(a, stepX, 0, level); dx -= stepX)
            a.x += stepX;
        for (; dy != 0 && !inWall(a, 0, stepY, level); dy -= stepY)
            a.y += stepY;
        return dx != 0 || dy != 0;  // cut short
    }

    //@ level.tiles: mark_area(col * size, row * size, size, size)
    static boolean inWall(Box a, int dx, int dy, Level level) {
        int x = a.x + dx, y = a.y + dy, size = level.tileSize;
        int right = Math.min(x + a.w, level.columns * size);
        int bottom = Math.min(y + a.h, level.rows * size);
        for (int row = Math.max(y, 0) / size; row * size < bottom; row++)
            for (int col = Math.max(x, 0) / size; col * size < right; col++)
                if (level.tiles[row][col] != 0) return true;
        return false;
    }

    //@ test
    static boolean tileByTile(Box a, int dx, int dy, Level level) {
        a.x += dx;  // Move first, then let each tile push by itself.
        a.y += dy;
        boolean hit = false;
        for (int i = 0; i < level.solidCount; i++)
            if (pushOut(a, solidTile(level, i))) hit = true;
        return hit;
    }

    static Box solidTile(Level level, int i) {
        Box tile = level.tile;
        tile.w = tile.h = level.tileSize;
        tile.x = level.solid[i] % level.columns * tile.w;
        tile.y = level.solid[i] / level.columns * tile.h;
        return tile;
    }

    //@ test
    //@ entryX: mark_on_the_way(a, dx, dy, entry_x, end)
    //@ entryY: mark_on_the_way(a, dx, dy, entry_y, end)
    //@ exitX: mark_on_the_way(a, dx, dy, exit_x, end)
    //@ exitY: mark_on_the_way(a, dx, dy, exit_y, end)
    //@ first: mark_on_the_way(a, dx, dy, first, end)
    //@ last: mark_on_the_way(a, dx, dy, last, end)
    static boolean sweep(Box a, int dx, int dy, Box b) {
        long end = Math.max(Math.abs(dx), 1) * Math.max(Math.abs(dy), 1);
        long entryX = entry(a.x, a.w, dx, b.x, b.w, end);
        long entryY = entry(a.y, a.h, dy, b.y, b.h, end);
        long exitX = -entry(a.x, a.w, -dx, b.x, b.w, end);
        long exitY = -entry(a.y, a.h, -dy, b.y, b.h, end);
        long first = Math.max(0, Math.max(entryX, entryY));
        long last = Math.min(end, Math.min(exitX, exitY));
        boolean hit = first < last;
        a.x += hit ? (int) (dx * first / end) : dx;
        a.y += hit ? (int) (dy * first / end) : dy;
        return hit;
    }

    //@ quiet
    static long entry(int a, int aw, int d, int b, int bw, long end) {
        // On one axis. An exit is an entry with time run backwards.
        if (d > 0) return (b - (a + aw)) * (end / d);
        if (d < 0) return (b + bw - a) * (end / d);
        return a < b + bw && b < a + aw ? -end : end;
    }

    //@ test
    static boolean hitsAtTheEnd(Box a, int dx, int dy, Box b) {
        // Nobody asks what a passed on the way.
        a.x += dx;
        a.y += dy;
        return overlaps(a, b);  // lesson 4
    }

    //@ test
    //@ up: mark_moved(a, 0, -up)
    //@ down: mark_moved(a, 0, down)
    //@ left: mark_moved(a, -left, 0)
    //@ right: mark_moved(a, right, 0)
    //@ Math.abs(dy): mark_from_middle(a, 0, 2 * dy)
    //@ Math.abs(dx): mark_from_middle(a, 2 * dx, 0)
    static boolean pushOut(Box a, Box b) {
        if (!overlaps(a, b)) return false;  // lesson 4
        int up = a.y + a.h - b.y, down = b.y + b.h - a.y;
        int left = a.x + a.w - b.x, right = b.x + b.w - a.x;
        int dy = up <= down ? -up : down;
        int dx = left <= right ? -left : right;
        if (Math.abs(dy) <= Math.abs(dx)) a.y += dy;
        else a.x += dx;
        return true;
    }

    //@ test
    //@ Math.abs(dx): mark_from_middle(b, dx, 0)
    //@ Math.abs(dy): mark_from_middle(b, 0, dy)
    static boolean pushFromCentre(Box a, Box b) {
        if (!overlaps(a, b)) return false;  // lesson 4
        // From the centre of b to that of a, in half pixels.
        int dx = (2 * a.x + a.w) - (2 * b.x + b.w);
        int dy = (2 * a.y + a.h) - (2 * b.y + b.h);
        if (Math.abs(dx) > Math.abs(dy))
            a.x = dx < 0 ? b.x - a.w : b.x + b.w;
        else
            a.y = dy <= 0 ? b.y - a.h : b.y + b.h;
        return true;
    }
}
