package java.util;

public abstract class Random {
    public abstract int nextInt(int bound);

    public abstract boolean nextBoolean();
}
