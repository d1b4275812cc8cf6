import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;

// Makes the calls that test_listings.c has written down, and holds each to what the lab's C did.
// Shown.call is written by that test.
public class Replay {
    static DataInputStream in = new DataInputStream(new BufferedInputStream(System.in));

    Box a = box(), b = box();
    Margins m = margins(), n = margins();
    int px = next(), py = next();
    int ax = next(), ay = next(), ar = next(), bx = next(), by = next(), br = next();
    int dx = next(), dy = next(), depth = next();
    Level level = level();
    Crowd crowd = crowd();
    Monster foe = monster();

    static int next() {
        try {
            return in.readInt();
        } catch (IOException e) {
            throw new IllegalStateException(e.toString());
        }
    }

    static Box box() {
        Box box = new Box();
        box.x = next();
        box.y = next();
        box.w = next();
        box.h = next();
        box.parts = new Box[next()];
        for (int i = 0; i < box.parts.length; i++) box.parts[i] = box();
        box.mask = new long[next()];
        for (int i = 0; i < box.mask.length; i++)
            box.mask[i] = (long) next() << 32 | next() & 0xFFFFFFFFL;
        return box;
    }

    static Margins margins() {
        Margins margins = new Margins();
        margins.left = next();
        margins.top = next();
        margins.right = next();
        margins.bottom = next();
        return margins;
    }

    static Level level() {
        Level level = new Level();
        level.tileSize = next();
        level.columns = next();
        level.rows = next();
        level.tiles = new byte[level.rows][level.columns];
        for (int row = 0; row < level.rows; row++)
            for (int col = 0; col < level.columns; col++) level.tiles[row][col] = (byte) next();
        level.solidCount = next();
        level.solid = new int[level.solidCount];
        for (int i = 0; i < level.solidCount; i++) level.solid[i] = next();
        level.tile = new Box();
        return level;
    }

    static Crowd crowd() {
        Crowd crowd = new Crowd();
        crowd.cellSize = next();
        crowd.count = next();
        crowd.boxes = new Box[crowd.count];
        for (int i = 0; i < crowd.count; i++) crowd.boxes[i] = box();
        crowd.first = new int[64];
        crowd.next = new int[crowd.count];
        return crowd;
    }

    static Monster monster() {
        Monster foe = new Monster();
        foe.health = next();
        foe.hurtLeft = next();
        foe.deadFor = next();
        foe.hidden = next() != 0;
        foe.removed = next() != 0;
        return foe;
    }

    boolean endsAsInC(boolean hit) {
        Monster after = monster();
        return after.health == foe.health & after.hurtLeft == foe.hurtLeft
            & after.deadFor == foe.deadFor & after.hidden == foe.hidden & after.removed == foe.removed
            & hit == (next() != 0) & a.x == next() & a.y == next()
            & crowd.tests == next() & crowd.pairs == next() & crowd.hasFirstTwo == (next() != 0);
    }

    public static void main(String[] arguments) {
        int calls = 0;
        for (int listing = next(); listing >= 0; listing = next(), calls++) {
            Replay it = new Replay();
            if (!it.endsAsInC(Shown.call(listing, it))) {
                System.out.println("call " + calls + " differs: listing " + listing);
                System.exit(1);
            }
        }
        System.out.println(calls + " calls agree");
    }
}
