import com.siemens.mp.game.ExtendedImage;
import com.siemens.mp.game.GraphicObjectManager;
import com.siemens.mp.game.Light;
import com.siemens.mp.game.MelodyComposer;
import com.siemens.mp.game.TiledBackground;
import com.siemens.mp.game.Vibrator;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Plays a melody, and blits a tile whose one black pixel is mirrored into the far corner. */
public class Siemens extends Probe {
    private static GraphicObjectManager makeLayers() {
        byte[] bits = {-128, 0, 0, 0, 0, 0, 0, 0};
        Image tile = com.siemens.mp.ui.Image.createImageFromBitmap(bits, 8, 8);
        com.siemens.mp.ui.Image.mirrorImageHorizontally(tile);
        com.siemens.mp.ui.Image.mirrorImageVertically(tile);
        TiledBackground background = new TiledBackground(tile, null, new byte[] {3, 1}, 2, 1);
        background.setPositionInMap(2, 1);
        say("visible " + background.getVisible());
        GraphicObjectManager manager = new GraphicObjectManager();
        manager.addObject(background);
        return manager;
    }

    protected void probe() throws Exception {
        int[] notes = {MelodyComposer.TONE_A0, MelodyComposer.TONELENGTH_1_4,
            MelodyComposer.TONE_H1, MelodyComposer.TONELENGTH_DOTTED_1_8};
        new MelodyComposer(notes, 125).getMelody().play();
        Light.setLightOn();
        Vibrator.triggerVibrator(60000);
        show(new Canvas() {
            protected void paint(Graphics g) {}
        });
        GraphicObjectManager manager = makeLayers();
        ExtendedImage buffer = new ExtendedImage(Image.createImage(16, 8));
        collect();
        manager.paint(buffer, 3, 0);
        buffer.blitToScreen(10, 20);
        say("width " + buffer.getImage().getWidth());
        Thread.sleep(1000);
    }
}
