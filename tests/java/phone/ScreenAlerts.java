import javax.microedition.lcdui.*;

/** Alert, and the title and Ticker that every Screen has. */
public class ScreenAlerts extends Probe {
    protected void probe() throws Exception {
        Display display = Display.getDisplay(this);
        Image icon = Image.createImage("/images/gray-key.png");
        Alert alert = new Alert("Title", "Text", icon, AlertType.INFO);
        say(alert.getTitle() + " " + alert.getString() + " " + (alert.getImage() == icon) + " "
            + (alert.getType() == AlertType.INFO) + " " + (AlertType.INFO == AlertType.ERROR));
        alert.setTitle(null);
        alert.setString("Other");
        alert.setImage(null);
        alert.setType(new AlertType() {
            public String toString() { return "mine"; }
        });
        alert.setTicker(new Ticker("news") {
            public String toString() { return "my " + getString(); }
        });
        collect();
        say(alert.getTitle() + " " + alert.getString() + " " + alert.getImage()
            + " " + alert.getType());
        alert.getTicker().setString("weather");
        say(alert.getTicker().toString());
        say("sound " + AlertType.ALARM.playSound(display));

        Alert bare = new Alert(null);
        say(bare.getType() + " " + bare.getTicker()
            + " " + (bare.getTimeout() == bare.getDefaultTimeout()));
        try { bare.addCommand(List.SELECT_COMMAND); } catch (Exception e) { threw("command", e); }
        try { bare.setCommandListener(null); } catch (Exception e) { threw("listener", e); }
        try { bare.setTimeout(0); } catch (Exception e) { threw("timeout", e); }
        try { display.setCurrent(bare, null); } catch (Exception e) { threw("no next", e); }
        try { display.setCurrent(null, new Form("")); }
        catch (Exception e) { threw("no alert", e); }
        try { display.setCurrent(bare, alert); } catch (Exception e) { threw("two alerts", e); }
        try { new Ticker(null); } catch (Exception e) { threw("ticker", e); }

        alert.setTimeout(500);
        display.setCurrent(alert, new Form("Next"));
        Thread.sleep(100);
        collect();
        say("shown " + (display.getCurrent() == alert) + " " + alert.getTimeout());
        Thread.sleep(500);
        say(((Form) display.getCurrent()).getTitle());
    }
}
