import javax.microedition.lcdui.*;

/** TextBox and TextField, which share their natives. */
public class ScreenText extends Probe {
    protected void probe() throws Exception {
        TextBox box = new TextBox("Name", "ad", 10, TextField.ANY);
        box.insert("c", 1);
        box.insert("xbx".toCharArray(), 1, 1, 1);
        say(box.getTitle() + " " + box.getString() + " " + box.size() + " " + box.getMaxSize());
        box.delete(1, 2);
        char[] chars = {'.', '.', '.'};
        say(box.getChars(chars) + " " + new String(chars));
        try { box.getChars(null); } catch (Exception e) { threw("getChars(null)", e); }
        try { box.getChars(new char[1]); } catch (Exception e) { threw("short", e); }
        try { box.insert(null, 0); } catch (Exception e) { threw("insert(null)", e); }
        try { box.insert(null, 0, 0, 0); } catch (Exception e) { threw("null chars", e); }

        TextField field = new TextField("Age", null, 5, TextField.NUMERIC);
        field.setChars("x123x".toCharArray(), 1, 3);
        say(field.setMaxSize(2) + " " + field.getLabel() + " " + field.getString()
            + " " + field.getConstraints());
        try { field.setString("a"); } catch (Exception e) { threw("letters", e); }
        field.setConstraints(TextField.ANY);
        field.setString("a");
        say(field.getString());
        field.setChars(null, 0, 0);
        say("emptied " + field.size());

        box.setString(null);
        show(box);
        Thread.sleep(1000);
        say("typed " + box.getString().equals("h\u00e9") + " " + box.getCaretPosition());
    }
}
