import com.samsung.util.AudioClip;
import com.samsung.util.LCDLight;
import com.samsung.util.Vibration;
import java.io.IOException;

public class Samsung extends Probe {
    protected void probe() throws Exception {
        say("" + (AudioClip.isSupported() && LCDLight.isSupported() && Vibration.isSupported()));
        AudioClip clip = new AudioClip(AudioClip.TYPE_MMF, new byte[8], 2, 6);
        clip.play(200, 5);
        clip.pause();
        clip.resume();
        clip.stop();
        try {
            new AudioClip(AudioClip.TYPE_MMF, "/none.mmf");
        } catch (IOException failure) {
            threw("missing", failure);
        }
        LCDLight.on(60);
        Vibration.start(60, 3);
    }
}
