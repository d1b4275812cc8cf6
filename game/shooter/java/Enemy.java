/** A saucer, which sways, or a rock, which drifts and takes two shots. */
class Enemy extends Actor {
    /** The frames in figures.png. Each is the first of two. */
    static final int SAUCER = 2, ROCK = 4, BLAST = 6;
    static final int GONE = 0;
    private static final byte[] SWAY = {1, 2, 3, 3, 2, 1, -1, -2, -3, -3, -2, -1};

    int kind, armour, drift, age;

    Enemy() {
        super(World.SIZE, World.SIZE);
    }

    void launch(int kind, int x, int drift) {
        this.kind = frame = kind;
        this.drift = drift;
        armour = kind == ROCK ? 2 : 1;
        age = 0;
        setPosition(x, -height);
    }

    /** What leaves by one side comes back by the other. */
    void move(int pace, int skyWidth) {
        age++;
        if (kind == BLAST) {
            frame = BLAST + age / 3 % 2;
            if (age == 6)
                kind = GONE;
            return;
        }
        int dx = drift, dy = pace + 1;
        if (kind == SAUCER) {
            frame = SAUCER + age / 4 % 2;
            dx = SWAY[age / 2 % SWAY.length];
            dy = pace;
        }
        int middle = (x + width / 2 + dx) % skyWidth;
        if (middle < 0)
            middle += skyWidth;
        setPosition(middle - width / 2, y + dy);
    }

    void damage(int amount) {
        armour -= amount;
        if (armour > 0) {
            frame = ROCK + 1;
        } else {
            kind = frame = BLAST;
            armour = age = 0;
        }
    }
}
