import java.io.*;
import java.util.*;

/** A library method holds its lock while it calls the game or waits, and gives it up however it
 * ends. */
public class HeldLocks extends Probe {
    static void tryLock(String when, final Object lock) {
        Thread other = new Thread() {
            public void run() {
                synchronized (lock) {}
            }
        };
        other.start();
        try {
            Thread.sleep(10);
        } catch (InterruptedException e) {
        }
        say(when + (other.isAlive() ? ": held" : ": free"));
    }

    protected void probe() throws Exception {
        final Vector vector = new Vector();
        vector.addElement("element");
        try {
            vector.removeElement(new Object() {
                public boolean equals(Object other) {
                    tryLock("in equals", vector);
                    throw new ArithmeticException();
                }
            });
        } catch (ArithmeticException e) {
            tryLock("after a throw", vector);
        }

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        final PrintStream printer = new PrintStream(bytes);
        synchronized (bytes) {
            new Thread() {
                public void run() {
                    printer.println(1);
                }
            }.start();
            tryLock("waiting for the stream below", printer);
        }
        Thread.sleep(10);
        tryLock("after printing " + bytes.size(), printer);
    }
}
