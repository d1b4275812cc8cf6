import java.util.Random;
import java.util.Vector;

/** Loops that never rest, and that only another thread can end. */
public class WaitingLoops extends Cases {
    static volatile boolean done;
    static volatile int stage;
    static volatile int[] cells;
    static volatile Object message;
    static boolean running;
    static final Vector queue = new Vector();

    static class Setter extends Thread {
        public void run() {
            try {
                Thread.sleep(3);
            } catch (InterruptedException e) {
            }
            queue.addElement(this);
            cells = null;
            message = this;
            stage = 1;
            done = true;
        }
    }

    static boolean isDone() { return done; }
    static synchronized boolean isDoneUnderLock() { return done; }

    static void restIf(boolean rests) throws InterruptedException {
        if (rests) Thread.sleep(1);
    }

    long attempt(int number) throws Exception {
        done = false;
        stage = 0;
        cells = new int[2];
        message = null;
        queue.removeAllElements();
        Thread setter = new Setter();
        setter.start();
        try {
            return await(number, setter);
        } finally {
            setter.join();
        }
    }

    static int await(int number, Thread setter) throws Exception {
        int[] own = new int[2];
        int i = 0;
        Random random = new Random(1);
        StringBuffer text = new StringBuffer();
        switch (number) {
        case 0: while (!done); break;
        case 1: while (!isDone()); break;
        case 2: while (!isDoneUnderLock()); break;
        case 3: while (queue.isEmpty()); break;
        case 4: while (setter.isAlive()); break;
        case 5: for (i = 0; stage == 0; i++); break;
        case 6: { Object seen; do seen = message; while (seen == null); break; }
        case 7: while (!done) for (i = 0; i < 2; i++) own[i]++; break;
        case 8: while (!done) restIf(number < 0); break;
        case 9: while (!done) own[i ^= 1]++; break;
        case 10: while (!done) { own[i]++; i ^= 1; } break;
        case 11: while (!done) random.nextInt(); break;
        case 12: while (!done) text.append('.').setLength(0); break;
        case 13: for (;;) switch (stage) { case 1: return 1; default: i++; }
        case 14: if (cells != null) for (;;) cells[0]++; throw new NullPointerException();
        case 15: while (i == 0) i |= stage; break;
        case 16: while (i < 1) i += stage; break;
        case 17: while (own[i] == stage) i = (i + 1) % 2; break;
        case 18: for (i = 0; i < 1; i++) if (!done) i--; break;
        case 19: for (long tries = 0; !done;) if (++tries > 100000000000L) return -1; break;
        case 20: while (!done) for (i = 0; i < 30000; i++) own[1] += i; break;
        case 21: while (queue.isEmpty()) random.nextInt(); break;
        case 22: for (running = true; running;) { i = random.nextInt(); if (stage == 1) running = false; } break;
        default: return NO_MORE;
        }
        return 1;
    }
}
