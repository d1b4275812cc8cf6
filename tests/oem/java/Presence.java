/** Prints the makers whose classes the phone has. */
public class Presence extends Probe {
    protected void probe() {
        String[] names = {"com.nokia.mid.ui.DeviceControl", "com.nokia.mid.sound.Sound",
            "com.samsung.util.LCDLight", "com.siemens.mp.game.Light",
            "com.siemens.mp.color_game.Sprite"};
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
