/** Three kinds of work that games do, for this interpreter and the host's to race on. */
public class Kernels {
    static abstract class Actor {
        int x, y, dx = 3, dy = -2;
        Actor next;

        abstract void step();

        int getX() { return x; }

        boolean isNear(Actor other) { return x - other.getX() < 16 && other.getX() - x < 16; }
    }

    static class Walker extends Actor {
        void step() { x = (x + dx) & 255; }
    }

    static class Bouncer extends Actor {
        void step() {
            y += dy;
            if (y < 0 || y > 200)
                dy = -dy;
            x = (x + y) & 255;
        }
    }

    static int tiles() {
        byte[][] map = new byte[64][64];
        int[] heights = {0, 3, 5, 8, 13, 21, 34, 55};
        int sum = 0;
        for (int round = 0; round < 2000; round++) {
            for (int row = 1; row < 64; row++) {
                for (int column = 1; column < 64; column++) {
                    int tile = (map[row - 1][column] + map[row][column - 1] + round) & 7;
                    map[row][column] = (byte) tile;
                    if (tile != 0)
                        sum += heights[tile] * column - (row >> 1);
                }
            }
        }
        return sum;
    }

    static int calls() {
        Actor[] actors = new Actor[32];
        for (int index = 0; index < actors.length; index++)
            actors[index] = index % 3 == 0 ? (Actor) new Bouncer() : new Walker();
        int meetings = 0;
        for (int round = 0; round < 100000; round++) {
            for (int index = 1; index < actors.length; index++) {
                actors[index].step();
                if (actors[index].isNear(actors[index - 1]))
                    meetings++;
            }
        }
        return meetings;
    }

    /** Most of it dies young, and a thousand short lists live on. */
    static int allocation() {
        Actor[] lists = new Actor[1024];
        int sum = 0;
        for (int round = 0; round < 3000000; round++) {
            Actor actor = new Walker();
            int[] box = new int[4 + (round & 7)];
            box[round & 3] = actor.x = round;
            actor.next = (round & 0x1C00) == 0 ? null : lists[round & 1023];
            lists[round & 1023] = actor;
            sum += box[1] + (actor.next == null ? 0 : actor.next.x);
        }
        return sum;
    }

    /** Kernel 0 does nothing, to show what starting costs. */
    static void run(int kernel) {
        System.err.println(kernel == 1 ? tiles() : kernel == 2 ? calls() : kernel == 3 ? allocation() : 0);
    }

    public static void main(String[] arguments) {
        run(Integer.parseInt(arguments[0]));
    }
}
