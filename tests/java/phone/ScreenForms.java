import java.util.Date;
import java.util.TimeZone;
import javax.microedition.lcdui.*;

/** Form and its simple items. */
public class ScreenForms extends Probe {
    protected void probe() throws Exception {
        Image icon = Image.createImage("/images/gray-key.png");
        final Gauge gauge = new Gauge("Volume", true, 5, 2);
        Form form = new Form("Title", new Item[] {gauge});
        say(form.append("words") + " " + form.append(icon)
            + " " + form.append(new StringItem("a", "b")));
        int hash = form.get(1).hashCode();
        collect();
        say("same " + (form.get(0) == gauge) + " " + (form.get(1).hashCode() == hash));
        say(((StringItem) form.get(1)).getText()
            + " " + (((ImageItem) form.get(2)).getImage() == icon));
        StringItem last = (StringItem) form.get(3);
        form.delete(3);
        form.insert(1, last);
        form.set(2, new StringItem(null, null));
        last.setLabel("c");
        last.setText("d");
        say(form.size() + " " + form.get(1).getLabel() + last.getText()
            + " " + form.get(2).getLabel());
        refusals(form);

        ImageItem picture = new ImageItem("label", icon, ImageItem.LAYOUT_RIGHT, "alt");
        say(picture.getLabel() + " " + picture.getLayout() + " " + picture.getAltText());
        picture.setImage(null);
        picture.setLayout(ImageItem.LAYOUT_NEWLINE_AFTER);
        picture.setAltText("text");
        say(picture.getImage() + " " + picture.getLayout() + " " + picture.getAltText());
        dates();

        say(gauge.isInteractive() + " " + gauge.getValue() + " of " + gauge.getMaxValue());
        gauge.setMaxValue(9);
        gauge.setValue(7);
        form.setItemStateListener(new ItemStateListener() {
            public void itemStateChanged(Item item) { say((item == gauge)
                + " " + gauge.getValue()); }
        });
        show(form);
        collect();
        Thread.sleep(700);
        form.setItemStateListener(null);
        Thread.sleep(700);
        say("unheard " + gauge.getValue());
    }

    private void refusals(Form form) {
        try { form.append((Item) null); } catch (Exception e) { threw("append(null)", e); }
        try { form.append((String) null); } catch (Exception e) { threw("null text", e); }
        try { new Form("", new Item[1]); } catch (Exception e) { threw("null item", e); }
        try { form.get(4); } catch (Exception e) { threw("index", e); }

        // An item stays in its Form, even in one that the game has dropped.
        Item owned = new StringItem("", "");
        new Form("").append(owned);
        collect();
        try { form.append(owned); } catch (Exception e) { threw("owned", e); }
    }

    private void dates() {
        DateField field = new DateField("When", DateField.DATE_TIME, TimeZone.getDefault());
        say(field.getDate() + " " + new DateField("When", DateField.DATE_TIME).getInputMode());
        field.setDate(new Date(86400000L + 61234));
        say("" + field.getDate().getTime());
        field.setInputMode(DateField.DATE);
        say(field.getDate().getTime() + " " + field.getInputMode());
        field.setDate(null);
        say("" + field.getDate());
    }
}
