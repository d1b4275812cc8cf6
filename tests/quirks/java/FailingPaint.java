import javax.microedition.lcdui.*;

/** A paint that throws, called from a thread and from an event. */
public class FailingPaint extends Probe {
    Throwable failure;
    final Canvas canvas = new Canvas() {
        protected synchronized void paint(Graphics g) {
            if (failure instanceof Error)
                throw (Error) failure;
            if (failure != null)
                throw (RuntimeException) failure;
        }
    };

    void paintNow(Throwable next) {
        failure = next;
        try {
            canvas.repaint();
            canvas.serviceRepaints();
            say("returned");
        } catch (Throwable caught) {
            say("caught " + caught.getMessage());
        }
    }

    protected void probe() throws Exception {
        show(canvas);
        paintNow(new ArithmeticException("first"));
        paintNow(new Error("second"));
        Display.getDisplay(this).callSerially(new Runnable() {
            public void run() {
                paintNow(new SecurityException("third"));
            }
        });
        Thread.sleep(500);
        synchronized (canvas) {
            paintNow(null);
        }
    }
}
