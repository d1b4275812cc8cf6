import java.util.*;

/** What a repeating task that throws does to itself, and to another task on its Timer. */
public class FailingTasks extends Probe {
    int runs;
    boolean otherRan;

    void attempt(final Throwable failure) throws Exception {
        Timer timer = new Timer();
        runs = 0;
        otherRan = false;
        timer.schedule(new TimerTask() {
            public void run() {
                runs++;
                if (failure instanceof Error)
                    throw (Error) failure;
                throw (RuntimeException) failure;
            }
        }, 100, 100);
        timer.schedule(new TimerTask() {
            public void run() {
                otherRan = true;
            }
        }, 450);
        Thread.sleep(1000);
        say(runs + " " + otherRan);
    }

    protected void probe() throws Exception {
        attempt(new NullPointerException("an exception"));
        attempt(new Error("an error"));
        attempt(new OutOfMemoryError());
        attempt(new RuntimeException("another exception"));
    }
}
