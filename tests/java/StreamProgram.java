/** For the tests of java.io: tries numbered steps, and prints what each gave or threw. */
public abstract class StreamProgram extends Program {
    /** Returns null for a number past the last. */
    protected abstract String attempt(int step) throws Exception;

    protected final void attemptAll() {
        for (int step = 0;; step++) {
            String outcome;
            try {
                outcome = attempt(step);
            } catch (Exception failure) {
                boolean isRange = failure instanceof IndexOutOfBoundsException;
                outcome = isRange ? "out of bounds" : failure.getClass().getName();
            }
            if (outcome == null)
                return;
            System.out.println(step + ": " + outcome);
        }
    }

    static byte[] bytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int index = 0; index < bytes.length; index++)
            bytes[index] = (byte) Integer.parseInt(hex.substring(2 * index, 2 * index + 2), 16);
        return bytes;
    }

    static String hex(byte[] bytes) {
        StringBuffer text = new StringBuffer();
        for (int index = 0; index < bytes.length; index++)
            text.append(Integer.toHexString(0x100 | bytes[index] & 0xFF).substring(1));
        return text.toString();
    }

    static String units(String string) {
        StringBuffer text = new StringBuffer();
        for (int index = 0; index < string.length(); index++)
            text.append(Integer.toHexString(string.charAt(index))).append(' ');
        return text.toString();
    }
}
