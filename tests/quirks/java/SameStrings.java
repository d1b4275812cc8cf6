import javax.microedition.lcdui.*;
import javax.microedition.rms.*;

/** Counts the getters that give back the very String that was set. */
public class SameStrings extends Probe {
    final String a = new String("one \u0416\0\ud800"), b = new String(a), c = "three";
    int same, copies;

    void check(String got, String given) {
        if (got == given)
            same++;
        else if (got.equals(given))
            copies++;
        else
            say("wrong: " + got);
    }

    void checkScreen(Screen screen) {
        check(screen.getTitle(), a);
        screen.setTitle(b);
        check(screen.getTitle(), b);
    }

    void checkItem(Item item) {
        check(item.getLabel(), a);
        item.setLabel(b);
        check(item.getLabel(), b);
    }

    /** It has the one element `b`. */
    void checkChoice(Choice choice) {
        choice.insert(0, a, null);
        choice.append(c, null);
        try {
            choice.set(1, a, Image.createImage(1, 1));
        } catch (IllegalArgumentException refused) {
            check(choice.getString(1), b);
        }
        check(choice.getString(0), a);
        choice.delete(0);
        check(choice.getString(0), b);
        check(choice.getString(1), c);
        choice.set(0, a, null);
        check(choice.getString(0), a);
    }

    void checkScreens() {
        List list = new List(a, List.IMPLICIT, new String[] {b}, null);
        checkChoice(list);
        checkScreen(list);
        checkScreen(new List(a, List.MULTIPLE));
        checkScreen(new Alert(a));
        Alert alert = new Alert(a, b, null, null);
        checkScreen(alert);
        check(alert.getString(), b);
        alert.setString(a);
        check(alert.getString(), a);
        TextBox box = new TextBox(a, b, 20, 0);
        checkScreen(box);
        check(box.getString(), b);
        box.setString(a);
        check(box.getString(), a);
        box.delete(3, box.size() - 3);
        say(box.getString());
        Form form = new Form(a);
        checkScreen(form);
        form.append(b);
        collect();
        check(((StringItem) form.get(0)).getText(), b);
    }

    void checkItems() {
        ChoiceGroup group = new ChoiceGroup(a, Choice.EXCLUSIVE, new String[] {b}, null);
        checkChoice(group);
        checkItem(group);
        checkItem(new ChoiceGroup(a, Choice.MULTIPLE));
        checkItem(new Gauge(a, true, 1, 0));
        checkItem(new DateField(a, DateField.DATE));
        StringItem text = new StringItem(a, b);
        checkItem(text);
        check(text.getText(), b);
        text.setText(a);
        check(text.getText(), a);
        text.setText(null);
        say("" + text.getText());
        ImageItem image = new ImageItem(a, null, 0, b);
        checkItem(image);
        check(image.getAltText(), b);
        image.setAltText(a);
        check(image.getAltText(), a);
        TextField field = new TextField(a, b, 20, 0);
        checkItem(field);
        check(field.getString(), b);
        field.setString(a);
        check(field.getString(), a);
    }

    void checkOthers() throws Exception {
        check(new Command(a, Command.OK, 1).getLabel(), a);
        check(List.SELECT_COMMAND.getLabel(), List.SELECT_COMMAND.getLabel());
        Ticker ticker = new Ticker(a);
        check(ticker.getString(), a);
        ticker.setString(b);
        check(ticker.getString(), b);
        RecordStore.openRecordStore(c, true);
        check(RecordStore.openRecordStore(new String(c), true).getName(), c);
        check(getAppProperty("MIDlet-Name"), getAppProperty("MIDlet-Name"));
        say("literal " + (getAppProperty("MIDlet-Name") == "Quirks"));
    }

    /** Only the List holds these Strings. They would fill the heap if it kept those it deleted. */
    void checkLifetime() {
        List list = new List(new String(c), List.IMPLICIT);
        for (int count = 0; count < 100; count++) {
            list.append(new String(new char[50000]), null);
            list.append(new String(c), null);
            list.delete(count);
        }
        collect();
        check(list.getString(99), list.getString(99));
        say(list.getTitle() + " " + list.getString(0));
    }

    protected void probe() throws Exception {
        checkScreens();
        checkItems();
        checkOthers();
        checkLifetime();
        say(same + " same, " + copies + " copies");
    }
}
