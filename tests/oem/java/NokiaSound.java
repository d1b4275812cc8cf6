import com.nokia.mid.sound.Sound;
import com.nokia.mid.sound.SoundListener;
import com.nokia.mid.ui.DeviceControl;

/** A beep that nothing but the speaker holds, and then a ringtone. */
public class NokiaSound extends Probe {
    /** One quarter note: A, at 63 beats a minute. */
    private static final byte[] RINGTONE = {2, 0x4A, 0x3A, -128, 0x40, 0, 0x26, -112};

    private static class Named extends Sound {
        Named() {
            super(1000, 50L);
        }
    }

    private static void playAndForget() {
        Sound sound = new Named();
        sound.setSoundListener(new SoundListener() {
            public void soundStateChanged(Sound changed, int state) {
                say("state " + state + " " + (changed instanceof Named));
            }
        });
        sound.play(2);
    }

    protected void probe() throws Exception {
        playAndForget();
        collect();
        Thread.sleep(200);
        Sound sound = new Sound(RINGTONE, Sound.FORMAT_TONE);
        sound.release();
        say("released " + sound.getState());
        sound.init(440, 10L);
        sound.init(RINGTONE, Sound.FORMAT_TONE);
        sound.setGain(100);
        sound.play(1);
        say("playing " + sound.getState() + " at " + sound.getGain());
        int[] formats = Sound.getSupportedFormats();
        say(formats[0] + " " + formats[1] + " " + Sound.getConcurrentSoundCount(formats[1]));
        DeviceControl.setLights(0, 100);
        DeviceControl.flashLights(20);
        DeviceControl.startVibra(50, 1L << 33);
        Thread.sleep(1000);
    }
}
