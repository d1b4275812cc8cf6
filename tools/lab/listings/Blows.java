// What follows a hit. The game calls one of these every 50 ms, and it returns whether a blow of
// box a has landed on the monster, whose box is b.
class Blows extends Boxes {
    //@ test
    //@ foe.health: mark_health_bar(b)
    static boolean takeBlows(Box a, Box b, Monster foe) {  // every 50 ms
        if (foe.health <= 0) fade(foe);
        if (foe.hurtLeft > 0) {
            foe.hurtLeft -= 50;
            if (foe.hurtLeft > 0) return false;  // safe
            foe.health -= 10;
        }
        if (foe.health <= 0 || !overlaps(a, b)) return false;
        foe.hurtLeft = 400;
        return true;
    }

    static void fade(Monster foe) {
        foe.deadFor += 50;
        int blinking = foe.deadFor - 400;  // after the fall
        foe.hidden = blinking >= 0 && blinking % 500 < 250;
        foe.removed = blinking >= 3000;
    }

    //@ test
    //@ foe.health: mark_health_bar(b)
    static boolean loseEachStep(Box a, Box b, Monster foe) {  // every 50 ms
        if (foe.health <= 0) fade(foe);
        if (foe.health <= 0 || !overlaps(a, b)) return false;
        foe.health -= 10;
        return true;
    }

    //@ test
    //@ foe.health: mark_health_bar(b)
    static boolean restartHurt(Box a, Box b, Monster foe) {  // every 50 ms
        if (foe.health <= 0) fade(foe);
        if (foe.hurtLeft > 0) {
            foe.hurtLeft -= 50;
            if (foe.hurtLeft == 0) foe.health -= 10;
        }
        if (foe.health <= 0 || !overlaps(a, b)) return false;
        foe.hurtLeft = 400;  // even if it is hurt already
        return true;
    }
}
