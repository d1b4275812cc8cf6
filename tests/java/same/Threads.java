/** Threads and monitors, in ways whose outcome no scheduler can change. */
public class Threads extends Program {
    private int item, counter;

    static synchronized void print(Object what) {
        System.out.println(what);
    }

    private synchronized void put(int value) throws InterruptedException {
        while (item != 0)
            wait();
        item = value;
        notifyAll();
    }

    /** Waiting lets go of a lock that was taken twice. */
    private synchronized int take() throws InterruptedException {
        synchronized (this) {
            while (item == 0)
                wait();
        }
        int value = item;
        item = 0;
        notifyAll();
        return value;
    }

    class Producer extends Thread {
        public void run() {
            try {
                for (int value = 1; value <= 5; value++) {
                    put(Thread.currentThread() == this ? value : -1);
                    count();
                }
            } catch (InterruptedException e) {
                print("interrupted");
            }
        }
    }

    private synchronized void count() {
        int before = counter;
        Thread.yield();
        counter = before + 1;
    }

    private void misuse(int which, Thread ended) throws InterruptedException {
        switch (which) {
        case 0: ended.start(); break;
        case 1: ended.setPriority(11); break;
        case 2: Thread.sleep(-1); break;
        case 3: wait(); break;
        case 4: notifyAll(); break;
        case 5: synchronized (this) { wait(-1); } break;
        case 6: synchronized (this) { wait(1, 1000000); } break;
        default: synchronized (this) { wait(1); wait(0, 1); }
        }
    }

    protected void run() throws InterruptedException {
        Thread[] producers = {new Producer(), new Producer()};
        producers[0].setPriority(Thread.MIN_PRIORITY);
        print(producers[0].isAlive() + " " + producers[0].getPriority());
        producers[0].start();
        producers[1].start();
        print("" + producers[0].isAlive());
        int sum = 0;
        for (int i = 0; i < 10; i++)
            sum += take();
        producers[0].join();
        producers[1].join();
        print(sum + " " + counter + " " + producers[0].isAlive());
        for (int which = 0; which < 8; which++) {
            try {
                misuse(which, producers[0]);
                print("allowed");
            } catch (RuntimeException e) {
                print(e.getClass().getName());
            }
        }
    }
}
