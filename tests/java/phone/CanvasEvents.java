import javax.microedition.lcdui.*;

/** Painting, keys, the pointer and commands, on a Canvas that only the phone refers to. */
public class CanvasEvents extends Probe implements CommandListener {
    private static Graphics kept;
    private final Command back = new Command("Back", Command.BACK, 3);
    private Display display;

    private static class Field extends Canvas {
        protected void paint(Graphics g) {
            if (kept == null)
                kept = g;
            say("paint " + (g == kept) + " origin " + g.getTranslateX() + " " + g.getTranslateY()
                + " clip " + g.getClipX() + " " + g.getClipY() + " " + g.getClipWidth() + " "
                + g.getClipHeight());
            g.translate(5, 6);
        }

        protected void keyPressed(int code) { say("press " + getGameAction(code)); }
        protected void keyRepeated(int code) { say("repeat " + code); }
        protected void keyReleased(int code) { say("release " + getKeyName(code)); }
        protected void pointerPressed(int x, int y) { say("down " + x + " " + y); }
        protected void pointerDragged(int x, int y) { say("drag " + x + " " + y); }
        protected void pointerReleased(int x, int y) { say("up " + x + " " + y); }
        protected void showNotify() { say("show"); }
        protected void hideNotify() { say("hide"); }
    }

    public void commandAction(Command command, Displayable from) {
        say(command.getLabel() + " " + command.getCommandType() + " " + command.getPriority() + " "
            + (command == back) + " " + (from == display.getCurrent()));
        from.setCommandListener(null);
    }

    protected void probe() throws Exception {
        display = Display.getDisplay(this);
        say("current " + display.getCurrent());
        say("colours " + display.isColor() + " " + display.numColors());
        show(new Field());
        collect();
        say("same Display " + (display == Display.getDisplay(this)));
        Field field = (Field) display.getCurrent();
        painting(field);
        say(field.getWidth() + "x" + field.getHeight() + " " + field.isShown());
        say(field.hasPointerEvents() + " " + field.hasPointerMotionEvents() + " "
            + field.hasRepeatEvents() + " " + field.isDoubleBuffered());
        say("fire " + field.getKeyCode(Canvas.FIRE));
        try { field.getKeyName(12345); } catch (Exception e) { threw("key", e); }
        try { field.addCommand(null); } catch (Exception e) { threw("addCommand(null)", e); }
        try { new Command(null, Command.OK, 0); } catch (Exception e) { threw("label", e); }
        try { display.callSerially(null); } catch (Exception e) { threw("callSerially(null)", e); }
        try { Display.getDisplay(null); } catch (Exception e) { threw("getDisplay(null)", e); }
        field.removeCommand(null);
        display.setCurrent(null);

        Thread.sleep(2500);
        field.addCommand(back);
        field.setCommandListener(this);
        Thread.sleep(2000);
        show(new Form(null));
        kept.fillRect(0, 0, 1000, 1000);
        show(new Field());
    }

    private void painting(Field field) throws InterruptedException {
        field.repaint(1, 2, 3, 4);
        display.callSerially(new Runnable() {
            public void run() { say("serially"); }
        });
        collect();
        Thread.sleep(100);
        field.repaint(4, 3, 2, 1);
        field.serviceRepaints();
    }
}
