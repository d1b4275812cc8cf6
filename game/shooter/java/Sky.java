import java.io.IOException;
import javax.microedition.lcdui.*;

/** The Canvas: the game's thread, its keys and its picture. */
class Sky extends Canvas implements Runnable {
    private static final int STEP_TIME = 60, GAME_OVER_TIME = 2000, STARS = 6;

    private final Image figures = Image.createImage("/figures.png");
    private final Image shot = Image.createImage("/shot.png");
    private final World world = new World(getWidth(), getHeight());
    private final Scores scores = new Scores();
    private Thread runner;
    private int direction;
    private boolean firing;

    Sky() throws IOException {
        scores.load();
    }

    protected void showNotify() {
        direction = 0;
        firing = false;
        runner = new Thread(this);
        runner.start();
    }

    protected void hideNotify() {
        runner = null;
    }

    public void run() {
        try {
            while (runner == Thread.currentThread()) {
                if (world.lives == 0) {
                    world.reset();
                    System.gc();
                }
                world.step(direction, firing);
                repaint();
                serviceRepaints();
                if (world.lives == 0) {
                    scores.add(world.score);
                    Thread.sleep(GAME_OVER_TIME);
                }
                Thread.sleep(STEP_TIME);
            }
        } catch (InterruptedException e) {
        }
    }

    protected void keyPressed(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == LEFT || action == RIGHT)
            direction = action == LEFT ? -1 : 1;
        else if (action == FIRE || action == UP)
            firing = true;
    }

    protected void keyReleased(int keyCode) {
        int action = getGameAction(keyCode);
        if (action == (direction < 0 ? LEFT : RIGHT))
            direction = 0;
        else if (action == FIRE || action == UP)
            firing = false;
    }

    /** The stars are the same in each frame, so a formula stands in for a table. */
    private void paintStars(Graphics g) {
        g.setColor(0x0a0c28);
        g.fillRect(0, 0, world.width, world.height);
        g.setColor(0xb0b8e0);
        for (int i = 0, seed = 7; i < STARS; i++) {
            seed = seed * 1103515245 + 12345;
            int y = (seed >>> 20) + world.steps * (1 + i % 3);
            g.fillRect((seed >>> 8) % world.width, y % world.height, 1, 1 + i % 3);
        }
    }

    private void paintText(Graphics g) {
        g.setColor(0xffffff);
        g.drawString(world.score + "/" + scores.best, 2, 1, Graphics.TOP | Graphics.LEFT);
        g.setColor(0xff6070);
        if (world.lives == 0)
            g.drawString("GAME OVER", world.width / 2, world.height / 2,
                         Graphics.BASELINE | Graphics.HCENTER);
        for (int i = 1; i <= world.lives; i++)
            g.fillRect(world.width - 8 * i, 4, 5, 5);
    }

    protected void paint(Graphics g) {
        paintStars(g);
        for (int i = 0; i < World.SHOTS; i++)
            if (World.isFlying(world.shots[i]))
                world.shots[i].draw(g, shot);
        world.ship.draw(g, figures);
        for (int i = 0; i < World.ENEMIES; i++)
            if (world.enemies[i].kind != Enemy.GONE)
                world.enemies[i].draw(g, figures);
        paintText(g);
    }
}
