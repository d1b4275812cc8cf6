/** Tests that have no method of their own. */
class Inline {
    static int heroX, heroY, hits;
    static int[] xs = new int[1], ys = new int[1];

    static void parallelArrays() {
        for (int i = 0; i < xs.length; i++) {
            if (xs[i] + 8 <= heroX) continue;
            if (xs[i] >= heroX + 16) continue;
            if (ys[i] + 8 <= heroY) continue;
            if (ys[i] >= heroY + 16) continue;
            hits++;
        }
    }

    static void twoObstacles(Box hero, Box spikes, Box wall) {
        int right = hero.x + hero.w, bottom = hero.y + hero.h;
        if (right >= spikes.x && hero.x <= spikes.x + spikes.w && bottom >= spikes.y
            && hero.y <= spikes.y + spikes.h)
            hits++;
        if (hits < 9 && hero.x + hero.w > wall.x && hero.x < wall.x + wall.w
            && hero.y + hero.h > wall.y && hero.y < wall.y + wall.h)
            hits++;
    }

    static void corners(Box a, Box b) {
        int l = a.x, r = a.x + a.w, t = a.y, u = a.y + a.h;
        if (l <= b.x && b.x <= r && t <= b.y && b.y <= u
            || l <= b.x + b.w && b.x + b.w <= r && t <= b.y && b.y <= u
            || l <= b.x && b.x <= r && t <= b.y + b.h && b.y + b.h <= u
            || l <= b.x + b.w && b.x + b.w <= r && t <= b.y + b.h && b.y + b.h <= u)
            hits++;
    }

    static void flagsInARow(Box a, Box b, Box c, Box d) {
        boolean isRammed = false, isShielded = false;
        if (a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h)
            isRammed = true;
        if (c.alive)
            if (a.x < c.x + c.w && c.x < a.x + a.w && a.y < c.y + c.h && c.y < a.y + a.h)
                isShielded = true;
        if (d.alive && !isShielded)
            if (a.x < d.x + d.w && d.x < a.x + a.w && a.y < d.y + d.h && d.y < a.y + a.h)
                isShielded = true;
        hits += (isRammed ? 1 : 0) + (isShielded ? 2 : 0);
    }

    static void anAxisAtATime(Box a, Box b) {
        boolean across = a.x < b.x + b.w && b.x < a.x + a.w;
        boolean down = a.y < b.y + b.h && b.y < a.y + a.h;
        if (across && down)
            hits++;
    }
}
