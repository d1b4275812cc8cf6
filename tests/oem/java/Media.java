import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.Control;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.ToneControl;
import javax.microedition.media.control.VolumeControl;

public class Media extends Probe {
    private static final byte[] TUNE = {ToneControl.VERSION, 1, 69, 16};

    /** Only its player refers to it. */
    private static class Listener implements PlayerListener {
        public void playerUpdate(Player player, String event, Object data) {
            if (event == VOLUME_CHANGED)
                data = "" + ((VolumeControl) data).getLevel();
            say(event + " " + data);
            if (event == END_OF_MEDIA)
                player.close();
        }
    }

    /** Zeros without end, or else a failure. */
    private static class Odd extends InputStream {
        boolean fails;

        public int read() throws IOException {
            if (fails)
                throw new IOException();
            return 0;
        }
    }

    private static void create(String name, InputStream stream) {
        try {
            Manager.createPlayer(stream, "audio/midi");
        } catch (Exception failure) {
            threw(name, failure);
        }
    }

    private static void playTones() throws Exception {
        Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.realize();
        Control[] controls = player.getControls();
        say(controls.length + " " + (controls[1] == player.getControl("ToneControl")) + " "
            + player.getControl("RateControl"));
        ((ToneControl) controls[1]).setSequence(TUNE);
        player.addPlayerListener(new Listener());
        ((VolumeControl) controls[0]).setLevel(60);
        player.start();
    }

    protected void probe() throws Exception {
        playTones();
        collect();
        Thread.sleep(600);

        Player player = Manager.createPlayer(new ByteArrayInputStream(TUNE), null);
        player.prefetch();
        say(player.getContentType() + " " + player.getDuration() + " "
            + player.setMediaTime(400000) + " " + Manager.getSupportedProtocols(null).length);
        player.start();

        create("null", null);
        create("junk", new ByteArrayInputStream(new byte[5000]));
        Odd odd = new Odd();
        odd.fails = true;
        create("failing", odd);
        say(new MediaException("why").getMessage() + " " + new MediaException().getMessage());
        Thread.sleep(600);
    }

    public static class Endless extends Probe {
        protected void probe() {
            create("endless", new Odd());
        }
    }
}
