import java.io.IOException;
import mmpp.media.BackLight;
import mmpp.media.Beep;
import mmpp.media.LED;
import mmpp.media.MediaPlayer;
import mmpp.media.Vibration;
import mmpp.phone.Phone;

public class Lg extends Probe {
    protected void probe() throws Exception {
        Beep.playBeep(Beep.SND_5OCT_A, 100);
        Thread.sleep(200);
        MediaPlayer player = new MediaPlayer();
        try {
            player.setMediaLocation("/absent.mid");
        } catch (IOException failure) {
            threw("missing", failure);
        }
        player.setMediaSource(new byte[] {0, -2, 1, 69, 16}, 1, 4);
        player.setVolumeLevel("3");
        say(player.getVolumeLevel() + " " + player.isPlayBackLoop() + " " + LED.getNumber());
        player.start();
        player = null;
        collect();
        BackLight.on(0);
        Vibration.start(Vibration.getLevelNum(), 60000);
        say(Phone.getProperty("phone.LCD.width") + " " + Phone.getProperty("MIN"));
        Phone.invokeWAPBrowser("http://host/\u001b");
        Thread.sleep(1000);
    }
}
