import com.nokia.mid.sound.Sound;

/** Fills Sounds with a short ringtone whose repeats unfold into thousands of notes. */
public class LongRingtones extends Probe {
    private final byte[] ringtone = new byte[512];
    private int position;

    private void put(int bits, int value) {
        for (; bits > 0; bits--, position++)
            ringtone[position / 8] |= (value >> bits - 1 & 1) << 7 - position % 8;
    }

    protected void probe() {
        put(26, 0x024A3A << 2 | 2); // a song without a title
        put(8, 4); // patterns
        put(17, 14 << 8 | 255); // 15 times 255 instructions
        for (int count = 0; count < 255; count++)
            put(12, 0x348);
        for (int count = 0; count < 3; count++)
            put(17, 14 << 8); // the same again
        Sound[] sounds = new Sound[200];
        for (int index = 0; index < sounds.length; index++)
            sounds[index] = new Sound(440, 1L);
        try {
            for (int index = 0; index < sounds.length; index++)
                sounds[index].init(ringtone, Sound.FORMAT_TONE);
        } catch (OutOfMemoryError failure) {
            for (int index = 0; index < sounds.length; index++)
                sounds[index].release();
            say("out of memory");
        }
    }
}
