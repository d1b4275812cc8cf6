/** Which method a call reaches, and which field a name means. */
public class Dispatch extends Program {
    interface Named { String name(); }
    interface Sized extends Named { long size(int a, long b, byte c); }

    static abstract class Shape implements Sized {
        String kind = "shape";
        private String secret() { return "Shape's"; }
        static String family() { return "shapes"; }
        String describe() { return name() + " " + secret() + " " + size(1, 1L << 40, (byte) -1); }
    }

    static class Square extends Shape {
        String kind = "square";
        String secret() { return "Square's"; }
        static String family() { return "squares"; }
        public String name() { return kind; }
        public long size(int a, long b, byte c) { return a + b + c; }
        public int hashCode() { return -2; }
    }

    static class Tile extends Square {}

    static class Floor extends Tile {
        public String name() { return "floor of " + super.name(); }
        String describe() { return super.describe() + "!"; }
    }

    private String outer = "outer";

    protected void run() {
        Named[] all = {new Square(), new Floor(), new Tile(), null, new Named() {
            public String name() { return outer; }
            public String toString() { return "anonymous"; }
        }};
        for (int i = 0; i < all.length; i++) {
            try {
                System.out.println(all[i].name() + " " + all[i].toString() + all[i].equals(all[0]));
                Shape shape = (Shape) all[i];
                System.out.println(shape.describe() + " " + shape.kind + " " + shape.family());
            } catch (RuntimeException e) {
                System.out.println(e.getClass().getName());
            }
        }
        Object plain = new Object();
        System.out.println(plain.hashCode() == System.identityHashCode(plain));
        System.out.println(System.identityHashCode(null));
        System.out.println(Runtime.getRuntime() == Runtime.getRuntime());
        System.out.println(Runtime.getRuntime().freeMemory() <= Runtime.getRuntime().totalMemory());
        System.out.println(System.getProperty("no.such.property"));
    }
}
