import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.midlet.MIDlet;

/** Timer and TimerTask, on the virtual clock. */
public class Timers extends MIDlet implements Runnable {
    static final int WAYS = 6;
    static long start;

    /** Its first run takes 25 ms, and its third is its last. */
    static class Task extends TimerTask {
        int runs;

        public void run() {
            System.out.print(" " + (System.currentTimeMillis() - start));
            if (++runs == 1) {
                System.out.print(" (planned " + (scheduledExecutionTime() - start) + ")");
                rest(25);
            }
            if (runs == 3)
                System.out.print(" " + cancel() + " " + cancel());
        }
    }

    static void rest(long time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException failure) {
            System.out.println("interrupted");
        }
    }

    static void schedule(int way, Timer timer, TimerTask task, long delay, Date date, long period) {
        switch (way) {
        case 0: timer.schedule(task, delay); break;
        case 1: timer.schedule(task, date); break;
        case 2: timer.schedule(task, delay, period); break;
        case 3: timer.schedule(task, date, period); break;
        case 4: timer.scheduleAtFixedRate(task, delay, period); break;
        default: timer.scheduleAtFixedRate(task, date, period);
        }
    }

    /** Only the phone holds the Timer and its task while they wait. */
    static void watch(int way) {
        start = System.currentTimeMillis();
        schedule(way, new Timer(), new Task(), 5, new Date(start + 7), 10);
        System.out.print("way " + way + ":");
        rest(100);
        System.out.println();
    }

    static void tryEachWay(String title, Timer timer, TimerTask task, long delay, Date date, long period) {
        System.out.print(title);
        for (int way = 0; way < WAYS; way++) {
            try {
                schedule(way, timer, task, delay, date, period);
                System.out.print(" ok");
            } catch (NullPointerException failure) {
                System.out.print(" null");
            } catch (IllegalArgumentException failure) {
                System.out.print(" argument");
            } catch (IllegalStateException failure) {
                System.out.print(" state");
            }
        }
        System.out.println();
    }

    public void run() {
        for (int way = 0; way < WAYS; way++)
            watch(way);

        Timer timer = new Timer();
        Date soon = new Date(System.currentTimeMillis() + 5);
        Task cancelled = new Task();
        System.out.println("cancel before scheduling " + cancelled.cancel());
        tryEachWay("cancelled task:", timer, cancelled, 5, soon, 10);
        tryEachWay("no task:", timer, null, 5, soon, 10);
        tryEachWay("negative:", timer, new Task(), -1, new Date(-1), 10);
        tryEachWay("no date:", timer, new Task(), 5, null, 10);
        tryEachWay("no period:", timer, new Task(), 5, soon, 0);
        timer.cancel();
        tryEachWay("cancelled timer:", timer, new Task(), 5, soon, 10);
        rest(100);
        System.out.println("none ran");
        notifyDestroyed();
    }

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
