/** Prints which of these classes the phone has. */
public class Presence extends Probe {
    protected void probe() {
        String[] names = {"com.nokia.mid.ui.DeviceControl", "com.nokia.mid.sound.Sound",
            "com.samsung.util.LCDLight", "com.siemens.mp.game.Light",
            "com.siemens.mp.game.Sound", "com.siemens.mp.io.File", "mmpp.media.MediaPlayer",
            "javax.microedition.media.Manager", "javax.microedition.media.PhonePlayer",
            "com.siemens.mp.game.Sprite", "com.siemens.mp.color_game.Sprite"};
        for (int index = 0; index < names.length; index++) {
            try {
                Class.forName(names[index]);
                say(names[index]);
            } catch (ClassNotFoundException absent) {
                continue;
            }
        }
    }
}
