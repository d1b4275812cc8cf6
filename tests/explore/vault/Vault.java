import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** Each of its doors opens to one style of play, and then prints its name. */
public class Vault extends MIDlet implements Runnable, CommandListener {
    final List menu = new List("Vault", List.IMPLICIT, new String[] {"a", "b", "c", "d", "e"}, null);
    final TextBox box = new TextBox("Word", "", 40, TextField.ANY);
    final Command ok = new Command("OK", Command.OK, 1);
    View view;
    int idle, held, keysDown, dial, steps, secret;

    class View extends Canvas {
        protected void paint(Graphics g) {
        }

        protected void keyPressed(int key) {
            idle = 0;
            if (++keysDown == 2)
                open("two keys");
            if (key == -11)
                open("code");
            if (key == KEY_STAR)
                Display.getDisplay(Vault.this).setCurrent(menu);
            turn(key);
            steps = key == KEY_NUM6 ? steps + 1 : key == KEY_NUM4 ? steps - 1 : 0;
            if (steps == 150)
                open("far walk");
            secret = secret * 31 + key;
            if (String.valueOf(secret).equals("1451622822"))
                open("secret");
        }

        protected void keyReleased(int key) {
            keysDown = held = 0;
        }

        protected void pointerDragged(int x, int y) {
            open("pointer");
        }
    }

    /** A combination that chance alone finds once in millions of presses. */
    void turn(int key) {
        if (dial == 0 && key == '2') dial = 1;
        else if (dial == 1 && key == '8') dial = 2;
        else if (dial == 2 && key == '4') dial = 3;
        else if (dial == 3 && key == '6') dial = 4;
        else if (dial == 4 && key == '5') dial = 5;
        else if (dial == 5 && key == '4') dial = 6;
        else if (dial == 6 && key == '2') dial = 7;
        else if (dial == 7 && key == '6') open("combination");
        else dial = 0;
    }

    static void open(String door) {
        System.out.println(door);
    }

    protected void startApp() {
        if (view != null)
            return;
        try {
            if (RecordStore.openRecordStore("visits", true).getNumRecords() > 0)
                open("second start");
        } catch (RecordStoreException failure) {
            open("no store");
        }
        menu.setCommandListener(this);
        box.addCommand(ok);
        box.setCommandListener(this);
        Display.getDisplay(this).setCurrent(view = new View());
        new Thread(this).start();
    }

    public void commandAction(Command command, Displayable screen) {
        if (screen == menu && menu.getSelectedIndex() == 4)
            open("menu");
        if (screen == box && box.size() > 3 && box.getString().indexOf('q') >= 0)
            open("typing");
        Display.getDisplay(this).setCurrent(screen == menu ? (Displayable) box : view);
    }

    public void run() {
        try {
            for (;;) {
                if (++idle == 40)
                    open("idle");
                if (keysDown == 1 && ++held == 6 && view.isShown())
                    open("held key");
                Thread.sleep(500);
            }
        } catch (InterruptedException never) {
        }
    }

    protected void pauseApp() {
        open("pause");
    }

    protected void destroyApp(boolean unconditional) {
        try {
            RecordStore.openRecordStore("visits", true).addRecord(new byte[1], 0, 1);
        } catch (RecordStoreException failure) {
        }
    }

    /** Nothing calls this. */
    int unused(int x) {
        return x > 0 ? 1 : 0;
    }
}
