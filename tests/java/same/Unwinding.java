/** Exceptions, finally, and the locks that they leave. */
public class Unwinding extends Program {
    static class Quiet extends Exception {
        public String getMessage() { return "overridden"; }
    }

    private final StringBuffer log = new StringBuffer();

    private long nested(int how) throws Exception {
        long result = 1;
        for (int round = 0; round < 2; round++) {
            try {
                try {
                    if (how == 0) return result;
                    if (how == 1) break;
                    if (how == 2) continue;
                    if (how < 6) throw new Quiet();
                    result /= how - 6;
                } catch (ArithmeticException e) {
                    log.append('c');
                } finally {
                    result += 10;
                    try {
                        if (how == 3) throw new Error();
                    } finally {
                        log.append('i');
                        if (how == 4) continue;
                    }
                }
            } finally {
                log.append('o');
                if (how == 7) return -result;
            }
        }
        return result;
    }

    private synchronized void throwWhileLocked(int depth) {
        synchronized (log) {
            if (depth == 0) throw new IllegalArgumentException();
            throwWhileLocked(depth - 1);
        }
    }

    private static boolean holds(Object lock) {
        try {
            lock.notify();
            return true;
        } catch (IllegalMonitorStateException e) {
            return false;
        }
    }

    private static synchronized boolean holdsClass(Class type) {
        return holds(type);
    }

    private static int dive(int depth) {
        return dive(depth + 1) + 1;
    }

    protected void run() {
        for (int how = 0; how < 8; how++) {
            try {
                log.append(nested(how));
            } catch (Throwable thrown) {
                log.append(thrown.getClass().getName());
            }
            System.out.println(log);
            log.setLength(0);
        }
        try {
            throwWhileLocked(3);
        } catch (RuntimeException e) {
            System.out.println(holds(this) + " " + holds(log) + " " + holdsClass(getClass()));
        }
        try {
            dive(0);
        } catch (VirtualMachineError e) {
            System.out.println(e.getClass().getName());
        }
        System.out.println(new Quiet() + " " + new Error("a") + " " + new Throwable()
                           + " " + new Exception((String) null).getMessage());
    }
}
