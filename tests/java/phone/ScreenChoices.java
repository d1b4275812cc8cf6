import javax.microedition.lcdui.*;

/** List and ChoiceGroup, through the interface that they share. */
public class ScreenChoices extends Probe implements CommandListener {
    private static final String[] ROWS = {"one", "tw\u00f6"};
    private final Image icon = Image.createImage(Image.createImage(2, 2));

    private void edit(Choice choice) {
        int index = choice.append("three", null);
        choice.insert(0, "zero", icon);
        choice.set(1, "\0\ud800", null);
        choice.delete(3);
        collect();
        say(index + " " + choice.size() + " " + choice.getString(1).equals("\0\ud800") + " "
            + choice.getString(2).equals(ROWS[1]) + " " + choice.getImage(1) + " "
            + (choice.getImage(0) == icon) + " " + (choice.getImage(2) == icon));
        choice.setSelectedFlags(new boolean[] {false, true, false});
        choice.setSelectedIndex(2, true);
        boolean[] flags = {true, false, false, true};
        say(choice.getSelectedFlags(flags) + " " + flags[0] + " " + flags[1] + " " + flags[2] + " "
            + flags[3] + " " + choice.getSelectedIndex() + " " + choice.isSelected(1));
    }

    public void commandAction(Command command, Displayable list) {
        say("selected " + (command == List.SELECT_COMMAND)
            + " " + ((List) list).getSelectedIndex());
    }

    protected void probe() throws Exception {
        Image[] icons = {null, icon};
        edit(new List("List", Choice.EXCLUSIVE, ROWS, icons));
        edit(new ChoiceGroup("Group", Choice.MULTIPLE, ROWS, icons));

        List list = new List(null, Choice.IMPLICIT, ROWS, null);
        try { list.append(null, null); } catch (Exception e) { threw("append(null)", e); }
        try { list.getString(2); } catch (Exception e) { threw("index", e); }
        try { list.getSelectedFlags(null); } catch (Exception e) { threw("get flags", e); }
        try { list.setSelectedFlags(null); } catch (Exception e) { threw("set flags", e); }
        try { list.getSelectedFlags(new boolean[1]); }
        catch (Exception e) { threw("few flags", e); }
        try { new List("", 1, null, null); } catch (Exception e) { threw("no strings", e); }
        try { new List("", 1, new String[1], null); }
        catch (Exception e) { threw("null string", e); }
        try { new List("", 1, ROWS, new Image[0]); } catch (Exception e) { threw("few images", e); }
        try { new ChoiceGroup("", Choice.IMPLICIT); } catch (Exception e) { threw("implicit", e); }
        say("empty " + new List("", 1).size() + " " + new List("", 1, new String[0], null).size());

        list.setCommandListener(this);
        show(list);
        Thread.sleep(2000);
    }
}
