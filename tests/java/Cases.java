/** A Program of numbered cases. It prints what each one logged, and its result or what it threw. */
public abstract class Cases extends Program {
    static final int NO_MORE = 0x7EADBEEF;
    static final StringBuffer log = new StringBuffer();

    /** Counts from 0, and returns NO_MORE after the last case. */
    abstract long attempt(int number) throws Exception;

    static int note(int value) {
        log.append(value).append(' ');
        return value;
    }

    protected void run() {
        log.setLength(0);
        for (int number = 0; number < 200; number++) {
            try {
                long result = attempt(number);
                if (result == NO_MORE) return;
                log.append("= ").append(result);
            } catch (Exception e) {
                log.append(e.getClass().getName());
            } catch (Error e) {
                log.append("an Error"); // CLDC has few of the subclasses
            }
            System.out.println(number + ": " + log);
            log.setLength(0);
        }
        throw new IllegalStateException("the cases do not end");
    }
}
