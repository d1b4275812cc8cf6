import java.util.Random;

/** Random, with and without a subclass's own generator. */
public class Randoms extends Program {
    static class Open extends Random {
        int bits(int count) {
            return next(count);
        }
    }

    static class Inverted extends Random {
        Inverted(long seed) {
            super(seed);
        }

        public void setSeed(long seed) {
            System.out.println("setSeed " + seed);
            super.setSeed(seed + 1);
        }

        protected int next(int bits) {
            System.out.println("next " + bits);
            return ~super.next(bits);
        }
    }

    static void draw(Random random) {
        for (int turn = 0; turn < 4; turn++)
            System.out.println(random.nextInt() + " " + random.nextLong());
    }

    protected void run() {
        long[] seeds = {0, 42, -1, Long.MIN_VALUE, Long.MAX_VALUE};
        Open open = new Open();
        for (int index = 0; index < seeds.length; index++) {
            draw(new Random(seeds[index]));
            draw(new Inverted(seeds[index]));
            open.setSeed(seeds[index]);
            draw(open);
        }
        for (int count = 1; count <= 32; count++)
            System.out.println(open.bits(count));
    }
}
