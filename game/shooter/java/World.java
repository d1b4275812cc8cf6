import java.util.Random;

/** The rules. */
class World {
    static final int SIZE = 16, ENEMIES = 6, SHOTS = 3;

    final int width, height;
    final Actor ship = new Actor(SIZE, SIZE);
    final Enemy[] enemies = new Enemy[ENEMIES];
    final Actor[] shots = new Actor[SHOTS];
    private final Random random = new Random();
    int score, lives, steps, reload;
    /** In quarters of a pixel. */
    int speed;

    World(int width, int height) {
        this.width = width;
        this.height = height;
        for (int i = 0; i < ENEMIES; i++)
            enemies[i] = new Enemy();
        for (int i = 0; i < SHOTS; i++)
            shots[i] = new Actor(2, 6);
        reset();
    }

    void reset() {
        score = steps = reload = speed = 0;
        lives = 3;
        ship.setPosition((width - SIZE) / 2, height - SIZE - 2);
        for (int i = 0; i < ENEMIES; i++)
            enemies[i].kind = Enemy.GONE;
        for (int i = 0; i < SHOTS; i++)
            shots[i].setPosition(0, -SIZE);
    }

    static boolean isFlying(Actor shot) {
        return shot.y > -shot.height;
    }

    /** From 0 to count - 1. */
    private int pick(int count) {
        return (random.nextInt() >>> 1) % count;
    }

    private void steer(int direction) {
        speed = (speed + direction * 10) * 3 / 4;
        ship.x = Math.max(0, Math.min(ship.x + (speed >> 2), width - SIZE));
        ship.frame = steps / 2 % 2;
    }

    private void shoot(boolean firing) {
        reload--;
        for (int i = 0; i < SHOTS; i++) {
            if (isFlying(shots[i])) {
                shots[i].y -= 10;
            } else if (firing && reload <= 0) {
                shots[i].setPosition(ship.x + SIZE / 2 - 1, ship.y);
                reload = 4;
            }
        }
    }

    private void launch(Enemy enemy) {
        int kind = pick(5) < 3 ? Enemy.SAUCER : Enemy.ROCK;
        enemy.launch(kind, pick(width - SIZE), random.nextInt() % 3);
    }

    private void collide(Enemy enemy) {
        for (int i = 0; i < SHOTS; i++) {
            if (isFlying(shots[i]) && enemy.isCollidingWith(shots[i])) {
                shots[i].setPosition(0, -SIZE);
                enemy.damage(1);
                score += 10;
                return;
            }
        }
        // The ship's wing tips do not count.
        boolean rammed = Actor.isIntersectingRect(ship.x + 4, ship.y + 4, SIZE - 8, SIZE - 8,
                                                  enemy.x, enemy.y, SIZE, SIZE);
        if (rammed || (enemy.kind == Enemy.SAUCER && enemy.y > height - SIZE)) {
            enemy.damage(enemy.armour);
            lives--;
        } else if (enemy.y > height) {
            enemy.kind = Enemy.GONE;
        }
    }

    void step(int direction, boolean firing) {
        steps++;
        steer(direction);
        shoot(firing);
        for (int i = 0; i < ENEMIES && lives > 0; i++) {
            Enemy enemy = enemies[i];
            if (enemy.kind == Enemy.GONE) {
                if (steps % (ENEMIES * 12) == i * 12)
                    launch(enemy);
            } else {
                enemy.move(2 + score / 300, width);
                if (enemy.armour > 0)
                    collide(enemy);
            }
        }
    }
}
