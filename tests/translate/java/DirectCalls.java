import com.nokia.mid.sound.Sound;
import com.nokia.mid.ui.DeviceControl;
import com.nokia.mid.ui.DirectUtils;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.rms.RecordStore;

/** Makes each call that the translator sends straight to the C API, with good arguments and with
 * bad ones. The port must print and draw what the JAR does. */
public class DirectCalls extends Probe {
    private final char[] letters = {'a', '\u042f', '\0', 'c'};
    private final byte[] bytes = {1, -2, 3, 4};
    private Image icon, mutable;
    private Display display;
    private byte[] png;

    private static void tell(long value) { System.out.print(value + " "); }
    private static void tell(boolean value) { System.out.print(value + " "); }

    private class Field extends Canvas {
        protected void paint(Graphics g) {
            g.translate(1, 2);
            g.setClip(3, 4, 110, 100);
            g.clipRect(0, 6, 100, 200);
            g.setColor(0x123456);
            g.drawLine(1, 2, 30, 40);
            g.setColor(10, 20, 30);
            g.drawRect(5, 6, 7, 8);
            g.fillRect(9, 10, 11, 12);
            tell(g.getColor()); tell(g.getRedComponent()); tell(g.getGreenComponent()); tell(g.getBlueComponent());
            g.setGrayScale(77);
            g.setStrokeStyle(Graphics.DOTTED);
            g.drawRoundRect(13, 14, 25, 26, 7, 8);
            g.fillRoundRect(40, 41, 22, 23, 4, 5);
            g.drawArc(60, 61, 22, 23, 40, 150);
            g.fillArc(70, 11, 22, 23, 50, 160);
            g.drawImage(mutable, 90, 20, Graphics.RIGHT | Graphics.BOTTOM);
            g.setFont(Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD, Font.SIZE_LARGE));
            g.drawString("h\u00e9l\0lo", 10, 70, 0);
            g.setFont(null);
            g.drawSubstring("h\u00e9llo", 1, 3, 50, 81, Graphics.HCENTER | Graphics.BASELINE);
            g.drawChar('\u042f', 70, 82, 0);
            g.drawChars(letters, 1, 3, 80, 83, 0);
            tell(g.getTranslateX()); tell(g.getTranslateY()); tell(g.getClipX()); tell(g.getClipY());
            tell(g.getClipWidth()); tell(g.getClipHeight()); tell(g.getGrayScale()); tell(g.getStrokeStyle());
        }
    }

    private void graphics() throws Exception {
        java.io.InputStream stream = getClass().getResourceAsStream("/shot.png");
        png = new byte[stream.available()];
        stream.read(png);
        icon = Image.createImage("/shot.png");
        mutable = Image.createImage(8, 9);
        mutable.getGraphics().drawImage(Image.createImage(png, 0, png.length), 1, 1, 0);
        mutable.getGraphics().drawImage(DirectUtils.createImage(png, 0, png.length), 4, 1, 0);
        mutable.getGraphics().drawImage(DirectUtils.createImage(2, 3, 0xFFFF0000), 5, 5, 0);
        tell(icon.getWidth()); tell(icon.getHeight()); tell(mutable.isMutable()); tell(Image.createImage(mutable).isMutable());

        Font font = Font.getFont(Font.FACE_PROPORTIONAL, Font.STYLE_ITALIC | Font.STYLE_UNDERLINED, Font.SIZE_SMALL);
        tell(font.charsWidth(letters, 1, 3)); tell(font.stringWidth("wi\u00e9")); tell(font.substringWidth("\u00e9wi", 1, 1));
        tell(font.getFace()); tell(font.getStyle()); tell(font.getSize()); tell(font.isPlain()); tell(font.isBold());
        tell(font.isItalic()); tell(font.isUnderlined()); tell(font.getHeight()); tell(font.getBaselinePosition());
        tell(font.charWidth('\u042f')); tell(font == Font.getFont(font.getFace(), font.getStyle(), font.getSize()));

        Canvas canvas = new Field();
        show(canvas);
        canvas.repaint(5, 6, 50, 60);
        canvas.serviceRepaints();
        canvas.repaint();
        tell(canvas.getGameAction(Canvas.KEY_NUM2)); tell(canvas.getKeyCode(Canvas.FIRE)); tell(canvas.getWidth());
        tell(canvas.getHeight()); tell(canvas.hasPointerEvents()); tell(canvas.hasPointerMotionEvents());
        tell(canvas.hasRepeatEvents()); tell(canvas.isDoubleBuffered()); tell(canvas.isShown());
        tell(display.isColor()); tell(display.numColors());
        Thread.sleep(100);
    }

    private void screens() throws Exception {
        Command command = new Command("Go", Command.OK, 3);
        Gauge gauge = new Gauge("Level", true, 10, 4);
        StringItem item = new StringItem("Label", null);
        TextField field = new TextField("Name", "Al", 9, TextField.ANY);
        ChoiceGroup group = new ChoiceGroup("Pick", Choice.MULTIPLE);
        Ticker ticker = new Ticker("news");
        Form form = new Form("Form");
        tell(form.append("text")); tell(form.append(icon)); form.append(gauge); form.append(item); form.append(field);
        form.append(group); form.append(new ImageItem("Icon", icon, ImageItem.LAYOUT_CENTER, "alt")); form.delete(0);
        form.setTitle("Title"); ticker.setString("more"); form.setTicker(ticker); item.setText("said"); field.setString("Bo");
        form.addCommand(command); gauge.setMaxValue(20); gauge.setValue(30);
        tell(group.append("a", null)); group.insert(0, "b", icon); group.set(1, "c", null); group.append("d", null);
        group.delete(2); group.setSelectedIndex(1, true);
        tell(group.isSelected(1)); tell(group.size()); tell(group.getSelectedIndex()); tell(form.size());
        tell(gauge.getValue()); tell(gauge.getMaxValue()); tell(gauge.isInteractive()); tell(field.size());
        tell(field.getMaxSize()); tell(command.getCommandType()); tell(command.getPriority());
        show(form);
        form.removeCommand(command); form.removeCommand(null); form.setTicker(null); form.setTitle(null);

        List list = new List("List", Choice.EXCLUSIVE);
        tell(list.append("a", icon)); list.insert(0, "b", null); list.set(1, "c", null); list.append("d", null);
        list.delete(0); list.setSelectedIndex(1, true);
        tell(list.isSelected(0)); tell(list.size()); tell(list.getSelectedIndex());
        show(list);

        TextBox box = new TextBox("Box", null, 12, TextField.NUMERIC);
        box.setString("123");
        tell(box.size()); tell(box.getMaxSize());
        Alert alert = new Alert("Alert");
        alert.setString("Mind"); alert.setImage(icon); alert.setTimeout(200);
        tell(alert.getTimeout()); tell(alert.getDefaultTimeout());
        display.setCurrent(alert, box);
        Thread.sleep(400);
        display.setCurrent(null);
    }

    private void records() throws Exception {
        RecordStore store = RecordStore.openRecordStore("store", true);
        byte[] back = new byte[5];
        tell(store.addRecord(bytes, 1, 3)); store.addRecord(null, 0, 0); store.setRecord(2, bytes, 0, 2);
        tell(store.getRecord(1, back, 1)); tell(back[1]); tell(store.getRecordSize(2)); store.deleteRecord(1);
        tell(store.getVersion()); tell(store.getLastModified()); tell(store.getNumRecords());
        tell(store.getNextRecordID()); tell(store.getSize()); tell(store.getSizeAvailable());
        store.closeRecordStore();
        try { store.getSize(); } catch (Exception e) { threw("closed", e); }
        RecordStore.deleteRecordStore("store");
    }

    private static class Listener implements CommandListener {
        public void commandAction(Command command, Displayable shown) { tell(command.getPriority()); }
    }

    private static class Tick extends TimerTask {
        public void run() { tell(scheduledExecutionTime()); }
    }

    private void threads() throws Exception {
        Thread thread = new Thread(new Tick());
        thread.setPriority(7); thread.start();
        tell(thread.isAlive()); tell(thread.getPriority()); tell(Thread.activeCount());
        Thread.yield(); thread.join(); System.gc();
        Timer timer = new Timer();
        TimerTask task = new Tick();
        timer.schedule(new Tick(), 5); timer.schedule(task, 10, 30); timer.scheduleAtFixedRate(new Tick(), 15, 40);
        Thread.sleep(60);
        tell(task.cancel()); tell(task.cancel()); timer.cancel(); tell(System.currentTimeMillis());
        try { timer.schedule(new Tick(), 1); } catch (Exception e) { threw("cancelled", e); }
        notifyPaused(); resumeRequest();
        Thread.sleep(100);
    }

    private void numbers(int x, long y, char letter, String text) {
        Random random = new Random(y);
        tell(random.nextInt()); random.setSeed(x); tell(random.nextLong()); tell(new Random().nextInt());
        tell(Math.abs(x)); tell(Math.abs(y)); tell(Math.min(x, 3)); tell(Math.max(x, 3)); tell(Math.min(y, x)); tell(Math.max(y, x));
        tell(Character.digit(letter, 16)); tell(Character.isDigit(letter)); tell(Character.isLowerCase(letter));
        tell(Character.isUpperCase(letter)); tell(Character.toLowerCase(letter)); tell(Character.toUpperCase(letter));
        tell(Integer.parseInt("-12")); tell(Integer.parseInt("ff", 16)); tell(Long.parseLong("12345678901")); tell(Long.parseLong("z", 36));
        tell(text.equals("ab")); tell(text.length()); tell(text.hashCode()); tell(text.compareTo("a\u00e9"));
        tell(text.startsWith("a")); tell(text.startsWith("b", x)); tell(text.endsWith("b")); tell(text.indexOf(letter));
        tell(text.indexOf('b', x)); tell(text.indexOf("b")); tell(text.indexOf("", x)); tell(text.lastIndexOf('b')); tell(text.lastIndexOf('b', x));
    }

    private void nokia() throws Exception {
        Sound sound = new Sound(440, 500);
        sound.setGain(300); sound.play(1);
        Thread.sleep(50);
        tell(sound.getState()); sound.stop(); sound.resume(); tell(sound.getGain()); sound.release(); tell(sound.getState());
        DeviceControl.setLights(0, 100); DeviceControl.flashLights(20); DeviceControl.startVibra(50, 1L << 33); DeviceControl.stopVibra();
    }

    /** Returns false after the last one. */
    private boolean blunder(int number, String noText, char[] noLetters, byte[] noBytes, Image noImage) throws Exception {
        Graphics g = mutable.getGraphics();
        Font font = Font.getDefaultFont();
        List list = new List("", Choice.IMPLICIT);
        RecordStore store = RecordStore.openRecordStore("blunders", true);
        switch (number) {
        case 0: g.setColor(256, 0, 0); break;
        case 1: g.setGrayScale(-1); break;
        case 2: g.setStrokeStyle(2); break;
        case 3: g.drawImage(noImage, 0, 0, 0); break;
        case 4: g.drawString(noText, 0, 0, 0); break;
        case 5: g.drawSubstring("ab", 1, 2, 0, 0, 0); break;
        case 6: g.drawChar('a', 0, 0, 3); break;
        case 7: g.drawChars(noLetters, 0, 0, 0, 0, 0); break;
        case 8: g.drawChars(letters, 2, 3, 0, 0, 0); break;
        case 9: Image.createImage(noText); break;
        case 10: Image.createImage("/none.png"); break;
        case 11: Image.createImage(noBytes, 0, 0); break;
        case 12: Image.createImage(bytes, 0, 4); break;
        case 13: Image.createImage(noImage); break;
        case 14: icon.getGraphics(); break;
        case 15: noImage.getWidth(); break;
        case 16: Font.getFont(1, 0, 0); break;
        case 17: font.stringWidth(noText); break;
        case 18: font.charsWidth(noLetters, 0, 0); break;
        case 19: new Field().getKeyCode(99); break;
        case 20: display.setCurrent(null, list); break;
        case 21: list.addCommand(null); break;
        case 22: new Command(noText, Command.OK, 0); break;
        case 23: new Gauge(noText, false, 0, 0); break;
        case 24: new TextBox(noText, "abc", 2, 0); break;
        case 25: new Ticker(noText); break;
        case 26: new Alert(noText).setTimeout(0); break;
        case 27: new Alert(noText).setImage(mutable); break;
        case 28: new Form(noText).append(noText); break;
        case 29: new Form(noText).append(noImage); break;
        case 30: list.append(noText, null); break;
        case 31: list.isSelected(0); break;
        case 32: store.addRecord(bytes, 2, 3); break;
        case 33: store.addRecord(noBytes, 0, 1); break;
        case 34: store.getRecord(store.addRecord(bytes, 0, 4), noBytes, 0); break;
        case 35: store.getRecord(store.addRecord(bytes, 0, 4), bytes, 1); break;
        case 36: store.deleteRecord(99); break;
        case 37: RecordStore.deleteRecordStore(noText); break;
        case 38: Thread.sleep(-1); break;
        case 39: Thread.currentThread().setPriority(11); break;
        case 40: Thread.currentThread().start(); break;
        case 41: new Timer().schedule(null, 1); break;
        case 42: Integer.parseInt(noText); break;
        case 43: Long.parseLong("1", 99); break;
        case 44: noText.equals("a"); break;
        case 45: "a".compareTo(noText); break;
        case 46: "a".indexOf(noText); break;
        case 47: DirectUtils.createImage(noBytes, 0, 1); break;
        case 48: DeviceControl.setLights(0, 101); break;
        case 49: new Sound(440, 10).play(-1); break;
        // The phone never passes null to these two, but the game may.
        case 50: new Field().paint(null); break;
        case 51: ((CommandListener) new Listener()).commandAction(null, list); break;
        default: return false;
        }
        say(number + ": nothing thrown");
        return true;
    }

    protected void probe() throws Exception {
        display = Display.getDisplay(this);
        graphics();
        screens();
        records();
        threads();
        numbers(Integer.MIN_VALUE, Long.MIN_VALUE, '\u00c9', "ab");
        numbers(2, -5, 'b', "\u00e9\0b\ud83d\ude00b");
        nokia();
        for (int number = 0; ; number++) {
            try {
                if (!blunder(number, null, null, null, null)) break;
            } catch (Exception e) {
                say(number + ": " + e);
            }
        }
        say("the end");
    }
}
