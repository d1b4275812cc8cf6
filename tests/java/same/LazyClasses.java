/** Each class is initialised at its first use, which may be in the middle of an expression. */
public class LazyClasses extends Cases {
    static int shared;

    static int change(int value) {
        return shared = note(value);
    }

    static int pair(int a, int b) { return a * 100 + b; }

    static class Read { static int value = change(1); }
    static class ReadFirst { static int value = change(2); }
    static class Written { static int value = change(3); }
    static class Added { static int value = change(4); }
    static class Called { static { change(5); } static int twice(int a) { return a * 2 + shared; } }
    static class Made { static { change(6); } final int value; Made(int value) { this.value = value; } }
    static class Skipped { static int value = change(7); }
    static class InLoop { static int value = change(8); }
    static class InTry { static int value = change(9); }
    static class Parent { static int value = change(10); static int get() { return value; } }
    static class Child extends Parent { static int own = change(11); }
    static class Quiet { static { change(12); } static final int CONSTANT = 3; }
    static class Copier { static int value = shared; }
    static class Tables { static int[] numbers = {1, 2}; static int size = 2; }
    static class TooLong { static int size = -1; static int[] numbers = new int[size]; }
    static class Divider { static int zero; static int value = 1 / zero; }
    static class Unread { static int value = change(13); }
    static class Empty { static { change(14); } static void nothing() {} }
    interface Face { int VALUE = change(15); }
    static class Faced implements Face { static int own = change(16); }
    static class Hen { static int[] eggs = new int[Egg.count]; }
    static class Egg { static int count = 2, seen = lengthOfEggs(); }
    static class Base { static int seen = lengthOfLate(); }
    static class Late extends Base { static int[] numbers = new int[3]; }
    static class Only { static final Only ONE = new Only(); static int[] numbers = {4}; int seen = lengthOfOnly(); }
    static class Clearer { static int value; static { held = null; } }
    static class Broken { static int value = change(17) / (shared - 17); static int get() { return 1; } }

    static int[] held = {1};

    static int lengthOfEggs() {
        try { return Hen.eggs.length; } catch (NullPointerException e) { return -1; }
    }

    static int lengthOfLate() {
        try { return Late.numbers[0]; } catch (NullPointerException e) { return -1; }
    }

    static int lengthOfOnly() {
        try { return Only.numbers[0]; } catch (NullPointerException e) { return -1; }
    }

    long attempt(int number) {
        shared = 50;
        switch (number) {
        case 0: return pair(shared, Read.value);
        case 1: return pair(ReadFirst.value, shared);
        case 2: Written.value = change(30); return pair(Written.value, shared);
        case 3: Added.value += change(40); return pair(Added.value, shared);
        case 4: return Called.twice(change(20));
        case 5: return new Made(shared).value;
        case 6: return (shared < 0 && Skipped.value > 0 ? 0 : note(70)) + Skipped.value;
        case 7: for (int i = 50; i < shared; i++) note(InLoop.value); note(80); return InLoop.value;
        case 8: try { note(held[5] + InTry.value); } catch (RuntimeException e) { note(90); } return InTry.value;
        case 9: return pair(Child.value, Child.get());
        case 10: return Child.own;
        case 11: return Quiet.CONSTANT + new Quiet[2].length + ((Object) this instanceof Quiet ? 1 : 0);
        case 12: return Copier.value;
        case 13: Tables.size = 7; return Tables.numbers[1] + Tables.size;
        case 14: return TooLong.size;
        case 15: return Divider.zero;
        case 16: { int unused = Unread.value; return shared; }
        case 17: Empty.nothing(); return shared;
        case 18: return pair(Faced.own, Faced.VALUE);
        case 19: return pair(Hen.eggs.length, Egg.seen);
        case 20: return pair(Late.numbers.length, Base.seen);
        case 21: return Only.ONE.seen;
        case 22: if (held == null) return 0; note(Clearer.value); return held[0];
        case 23: case 24: return Broken.get();
        default: return NO_MORE;
        }
    }
}
