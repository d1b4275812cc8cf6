import java.util.Vector;

/** The translator leaves out checks that cannot fail. Each of these looks like one, and does fail.
 * A case has fields and methods of its own, so that no other case gives it away. */
public class NeededChecks extends Cases {
    static boolean yes = true;

    // ---- Fields that every constructor sets, but not soon enough ----

    static class ReadsEarly { int[] data; ReadsEarly() { note(data[0]); data = new int[1]; } }
    static class CallsEarly { int[] data; CallsEarly() { use(); data = new int[1]; } void use() { note(data[0]); } }
    static abstract class Eager { Eager() { use(); } abstract void use(); }
    static class Overrides extends Eager { int[] data = new int[1]; void use() { note(data[0]); } }
    static class Sometimes { int[] data; Sometimes() { if (!yes) data = new int[1]; } }
    static class TwoWays { int[] data; TwoWays() { data = new int[1]; } TwoWays(int other) {} }
    static class Delegates { int[] data; Delegates() { this(0); data = new int[1]; } Delegates(int other) {} }
    static class SetsAnother { int[] data; SetsAnother(SetsAnother other) { if (other != null) other.data = new int[1]; } }
    static class Catches { int[] data; Catches() { try { data = new int[note(-1)]; } catch (RuntimeException e) {} } }
    static class Printed { int[] data; Printed() { log.append(this); data = new int[1]; } public String toString() { return "" + data[0]; } }

    static class Escapes {
        static Escapes last;
        int[] data;

        Escapes() {
            last = this;
            data = new int[note(-1)];
        }
    }

    static class Outer {
        class Inner { Inner() { note(data[0]); } }
        Inner inner = new Inner();
        int[] data = new int[1];
    }

    static class Starts extends Thread {
        int[] data;

        Starts() throws InterruptedException {
            start();
            join();
            data = new int[1];
        }

        public void run() {
            try { note(data[0]); } catch (NullPointerException e) { note(-1); }
        }
    }

    static long construction(int number) throws Exception {
        switch (number) {
        case 0: return new ReadsEarly().data[0];
        case 1: return new CallsEarly().data[0];
        case 2: return new Overrides().data[0];
        case 3: return new Sometimes().data[0];
        case 4: return new TwoWays().data[0] + new TwoWays(1).data[0];
        case 5: return new Delegates().data[0] + new Delegates(1).data[0];
        case 6: return new SetsAnother(new SetsAnother(null)).data[0];
        case 7: return new Catches().data[0];
        case 8: return new Printed().data[0];
        case 9: try { new Escapes(); } catch (RuntimeException e) {} return Escapes.last.data[0];
        case 10: return new Outer().data[0];
        default: return new Starts().data[0];
        }
    }

    // ---- Pointers that were tested, and have been cleared since ----

    static class Node {
        int value = 1;
        Node next;

        Node found() { return this; }
    }

    static class Loser extends Node { Node found() { return null; } }

    static class Clearer implements Runnable {
        public void run() { forRun = null; }
        public boolean equals(Object other) { shared = null; return false; }
        public String toString() { shared = null; return ""; }
    }

    interface Taker { int take(Node node); }
    static class Trusting implements Taker { public int take(Node node) { return node.value; } }
    static class Equal { public boolean equals(Object other) { return other.hashCode() == 0; } }

    static Node shared, forRun;

    static void clear() { shared = null; }
    static int valueOf(Node node) { return node.value; }
    static int passOn(Node node, int depth) { return depth == 0 ? node.value : passOn(node.next, depth - 1); }
    static int reassign(Node node) { node = node.next; return node.value; }
    static Node maybe(int depth) { return depth == 0 ? null : depth > 5 ? new Node() : maybe(depth - 1); }

    static long pointers(int number) throws Exception {
        Node node = new Node(), alias = node;
        Node[] nodes = {node}, same = nodes;
        Vector vector = new Vector();
        vector.addElement(new Clearer());
        Thread thread = new Thread(new Clearer());
        Object clearer = new Clearer();
        forRun = shared = node.next = new Node();
        if (shared == null || forRun == null || node.next == null || nodes[0] == null) return 0;
        switch (number) {
        case 0: clear(); return shared.value;
        case 1: alias.next = null; return node.next.value;
        case 2: same[0] = null; return nodes[0].value;
        case 3: System.arraycopy(new Node[1], 0, same, 0, 1); return nodes[0].value;
        case 4: vector.setElementAt(null, 0); vector.copyInto(same); return nodes[0].value;
        case 5: vector.contains(clearer); return shared.value;
        case 6: log.append("" + clearer); return shared.value;
        case 7: thread.run(); return forRun.value;
        case 8: thread.start(); thread.join(); return forRun.value;
        case 9: try { shared = null; note(1 / (number - 9)); shared = node; } catch (ArithmeticException e) {} return shared.value;
        case 10: try { node = null; note(1 / (number - 10)); node = alias; } finally { note(node.value); } return 0;
        case 11: for (int i = 0; i < 3; i++) { note(node.value); node = node.next; } return 0;
        case 12: node = node.next; return node.next.value;
        case 13: return node.next.next != null || yes ? node.next.next.value : 0;
        case 14: return valueOf(node) + valueOf(null);
        case 15: return passOn(node, 2);
        case 16: return reassign(new Node());
        case 17: return maybe(9).value + maybe(2).value;
        case 18: return node.found().value + (yes ? new Loser() : node).found().value;
        case 19: { Taker taker = new Trusting(); return taker.take(node) + taker.take(null); }
        case 20: vector.setElementAt(null, 0); return new Equal().equals(node) || vector.contains(new Equal()) ? 1 : 0;
        case 21: return ((Node) (Object) node.next.next).value;
        default: return (node.next.next instanceof Loser) == yes ? 0 : node.next.next.value;
        }
    }

    // ---- Indices ----

    static int[] shrinks = new int[4], chosen = new int[4], four = new int[4], replaced = new int[4];
    static Node[] narrow = new Node[1];
    static Node[][] rows = new Node[1][1];

    static void shrink() { shrinks = new int[1]; }

    static long indices(int number) {
        int[] a = new int[3], b = new int[2];
        int sum = 0, i = number - 100;
        switch (number) {
        case 0: for (i = 0; i <= a.length; i++) sum += a[note(i)] + a[i]; return sum;
        case 1: for (i = 0; i < a.length; i++) sum += b[i]; return sum;
        case 2: for (i = 0; i < a.length; i++) { a = b; sum += a[i]; b = new int[1]; } return sum;
        case 3: for (i = 0; i < a.length; i++) { i++; sum += a[i]; } return sum;
        case 4: for (i = 0; i < a.length; i--) sum += a[i]; return sum;
        case 5: for (i = 1; i < a.length; i += Integer.MAX_VALUE) sum += a[i]; return sum;
        case 6: for (i = 0; i < shrinks.length; i++) { if (i == 2) shrink(); sum += shrinks[i]; } return sum;
        case 7: for (i = 0; i < replaced.length; i++) sum += replaced[i] + (replaced = new int[2 - i])[i]; return sum;
        case 8: return i < a.length ? a[i] : 0;
        case 9: for (i = 0; i <= 4; i++) sum += four[i]; return sum;
        case 10: return four[number & 3] + four[(number + 2) & 4];
        case 11: return four[i % 4];
        case 12: return four[i & -4];
        case 13: chosen = yes ? b : new int[4]; return chosen[3];
        case 14: i = Integer.MAX_VALUE; i++; return i < a.length ? a[i] : 0;
        case 15: for (byte k = 126; k < 200; k++) sum += (new int[200])[k]; return sum;
        case 16: i = 0; do sum += b[i]; while (i++ < b.length); return sum;
        case 17: i = 2; return a[i] + b[i];
        case 18: narrow = new Loser[1]; narrow[0] = new Node(); return 0;
        case 19: rows[0] = new Loser[1]; rows[0][0] = new Node(); return 0;
        case 20: { Object[] objects = new int[1][]; objects[0] = a; objects[0] = new byte[1]; return 0; }
        default: return new int[a.length - 4].length;
        }
    }

    // ---- Values that nothing uses ----

    static long unused(int number) {
        int[] none = yes ? null : four;
        Node nobody = yes ? null : shared;
        Object text = "text";
        int ignored;
        switch (number) {
        case 0: ignored = none.length; return 0;
        case 1: ignored = four[4]; return 0;
        case 2: ignored = nobody.value; return 0;
        case 3: ignored = 1 / (number - 3); return 0;
        case 4: ignored = number % 0; return 0;
        case 5: none = new int[-number]; return 0;
        case 6: nobody = (Node) text; return 0;
        case 7: if (nobody.value > 0) {} return 0;
        case 8: switch (none[0]) { default: } return 0;
        case 9: nobody.found(); return 0;
        case 10: synchronized (nobody) {} return 0;
        case 11: throw yes ? null : new RuntimeException();
        default: return NO_MORE;
        }
    }

    long attempt(int number) throws Exception {
        if (number < 12) return construction(number);
        if (number < 35) return pointers(number - 12);
        return number < 57 ? indices(number - 35) : unused(number - 57);
    }
}
