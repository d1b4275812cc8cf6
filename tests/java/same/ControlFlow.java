/** Every way out of loops, switches, try blocks and locks, and the variables that outlive a throw. */
public class ControlFlow extends Program {
    final StringBuffer log = new StringBuffer();
    final Object lock = new Object();

    int note(int value) {
        log.append(value).append(' ');
        return value;
    }

    static void failIf(boolean fails) {
        if (fails) throw new IllegalStateException();
    }

    static int holds(Object lock) {
        try {
            lock.notify();
            return 1;
        } catch (IllegalMonitorStateException e) {
            return 0;
        }
    }

    int labels(int how) {
        int sum = 0;
        outer:
        for (int i = 0; i < 3; i++, note(-i)) {
            inner:
            for (int j = 0; j < 3; j++) {
                int k = 0;
                do {
                    switch ((i + j + k + how) % 7) {
                    case 0: continue;
                    case 1: continue inner;
                    case 2: break inner;
                    case 3: if (j > 0) continue outer; break;
                    case 6: if (i > 1) break outer;
                    default: sum++;
                    }
                    sum *= 3;
                } while (++k < 3);
                note(sum);
            }
            block: {
                if (sum % 2 == 0) break block;
                while (sum % 5 != 0) if (++sum % 7 == 0) break block;
                note(99);
            }
        }
        return sum;
    }

    int fallThrough(int how) {
        switch (how * 0x20000000) {
        case 0x20000000: note(1);
        default: note(2);
        case Integer.MIN_VALUE: if (how > 5) break; note(3);
        case 0:
        case Integer.MAX_VALUE:
            switch ((char) -how) {
            case 65535: note(4);
            case 65534: return 5;
            case 0:
            }
            note(6);
            break;
        case 0x60000000:
        }
        return 7;
    }

    int choices(int how) {
        boolean a = (how & 1) != 0, b = (how & 2) != 0, c = (how & 4) != 0;
        if ((a ? note(1) > how : b || note(2) > 0) && !(c ? a : note(3) < how) || (a ^ c) == b) note(4);
        while (a ? b : c && note(5) > 0) a = b = c = false;
        return a ? b ? note(6) : c ? 7 : 8 : (b ? c : !c) ? note(9) : how > 4 ? 10 : 11;
    }

    /** Optimised C keeps these variables in registers, which a long jump puts back. */
    long survivors(int how) {
        int count = 0, rounds = 0;
        long wide = 1;
        String text = "a";
        int[] array = null;
        boolean flag = false;
        while (rounds++ < 3) {
            try {
                count++;
                failIf(how == 0);
                wide <<= 20;
                try {
                    text += count;
                    failIf(how == 1);
                    array = new int[] {count};
                    count += array[how - 2];
                } catch (IndexOutOfBoundsException e) {
                    flag = !flag;
                    failIf(how++ == 4);
                    wide++;
                }
            } catch (IllegalStateException e) {
                note(rounds);
            }
        }
        log.append(text).append(flag).append(array == null ? -1 : array[0]);
        return wide + count + how;
    }

    int locks(int how) {
        for (int round = 0; round < 2; round++) {
            try {
                synchronized (lock) {
                    if (how == 0) break;
                    if (how == 1) continue;
                    synchronized (this) {
                        try {
                            if (how == 2) return holds(lock) + holds(this);
                            failIf(how < 5);
                        } catch (IllegalStateException e) {
                            note(holds(this));
                            if (how == 4) throw e;
                        } finally {
                            if (how == 5) continue;
                        }
                    }
                    failIf(how == 6);
                }
            } catch (IllegalStateException e) {
                note(-1);
            } finally {
                note(holds(lock) * 10 + holds(this));
            }
        }
        return 0;
    }

    synchronized int lockedMethod(int how) {
        Object changing = lock;
        synchronized (changing) {
            changing = this;
            failIf(how == 1);
        }
        try {
            if (how == 2) return holds(lock);
            failIf(how > 4);
        } catch (IllegalStateException e) {
            return holds(this) + 10;
        }
        return holds(changing);
    }

    /** A try block that has been left catches nothing. */
    int leftBehind(int how) {
        for (int round = 0; round < 3; round++) {
            try {
                if (how == round) break;
                if (how == 3) continue;
                if (how == 4) return note(4);
                failIf(round == 1);
            } catch (IllegalStateException e) {
                note(round);
                failIf(how == 5);
                continue;
            } catch (RuntimeException e) {
                return -1;
            }
            failIf(how == 6);
        }
        failIf(how < 4);
        return 0;
    }

    int overruled(int how) {
        int result = 1;
        try {
            try {
                failIf(how % 2 == 0);
                return result++;
            } finally {
                result += 10;
                if (how < 2) return result;
                if (how < 4) throw new IllegalArgumentException();
            }
        } catch (IllegalArgumentException e) {
            return result + 100;
        } finally {
            note(result);
        }
    }

    /** Most of the try block comes after the last way round the loop. */
    int retries(int how) {
        for (;;) {
            try {
                if (note(how++) % 3 != 0) continue;
                failIf(how == 4);
                note(-how);
            } catch (IllegalStateException e) {
                return -1;
            }
            failIf(how == 7);
            return how;
        }
    }

    long call(int method, int how) {
        switch (method) {
        case 0: return labels(how);
        case 1: return fallThrough(how);
        case 2: return choices(how);
        case 3: return survivors(how);
        case 4: return locks(how);
        case 5: return lockedMethod(how);
        case 6: return leftBehind(how);
        case 7: return retries(how);
        default: return overruled(how);
        }
    }

    /** The recursion passes through the library. */
    static class Endless {
        public int hashCode() { return String.valueOf(this).length(); }
    }

    protected void run() {
        for (int method = 0; method < 9; method++) {
            for (int how = 0; how < 8; how++) {
                try {
                    long result = call(method, how);
                    log.append("= ").append(result);
                } catch (IllegalStateException e) {
                    log.append("threw");
                }
                System.out.println(method + "." + how + ": " + log + " " + holds(lock) + holds(this));
                log.setLength(0);
            }
        }
        try {
            new Endless().hashCode();
        } catch (VirtualMachineError e) {
            System.out.println("too deep");
        }
    }
}
