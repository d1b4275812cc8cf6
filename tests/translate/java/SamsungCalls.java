import com.samsung.util.AudioClip;
import com.samsung.util.LCDLight;
import com.samsung.util.Vibration;
import javax.microedition.lcdui.Form;

/** The rest of DirectCalls, which needs another handset. */
public class SamsungCalls extends Probe {
    protected void probe() throws Exception {
        show(new Form("Samsung"));
        AudioClip clip = new AudioClip(AudioClip.TYPE_MMF, new byte[8], 2, 6);
        clip.play(2, 5); clip.pause(); clip.resume(); clip.stop();
        LCDLight.on(60); Vibration.start(60, 3);
        Thread.sleep(100);
        LCDLight.off(); Vibration.stop();
        try { clip.play(-1, 9); } catch (Exception e) { say("play: " + e); }
        try { LCDLight.on(-1); } catch (Exception e) { say("on: " + e); }
        try { Vibration.start(-1, 9); } catch (Exception e) { say("start: " + e); }
        say("the end");
    }
}
