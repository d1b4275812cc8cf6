/** Character, in every alphabet whose case the phone knows. */
public class Characters extends Program {
    protected void run() {
        describe(0, 0xA9);
        // Later editions of Unicode call the ordinal signs, 0xAA and 0xBA, small letters.
        describe(0xAB, 0xB9);
        describe(0xBB, 0x17F);
        describe(0x386, 0x3CE);
        describe(0x400, 0x4FF);
        describe(0xD800, 0xD800);
        describe(0xFFFF, 0xFFFF);

        int[] radixes = {Integer.MIN_VALUE, 0, 1, 2, 10, 16, 36, 37};
        String units = "/019:@AFGZ[`afgz{";
        for (int radix = 0; radix < radixes.length; radix++) {
            for (int index = 0; index < units.length(); index++)
                System.out.print(Character.digit(units.charAt(index), radixes[radix]) + " ");
            System.out.println();
        }
        System.out.println("\u0416\u00c9\u03a9".toLowerCase().equals("\u0436\u00e9\u03c9"));
        System.out.println("\u0451\u00ff\u0142".toUpperCase().equals("\u0401\u0178\u0141"));
        System.out.println("\u03c2\u0131".regionMatches(true, 0, "\u03c3\u0130", 0, 2));
    }

    private static void describe(int first, int last) {
        StringBuffer line = new StringBuffer();
        for (int code = first; code <= last; code++) {
            char unit = (char) code;
            line.setLength(0);
            line.append(code).append(Character.isDigit(unit) ? 'd' : ' ');
            line.append(Character.isLowerCase(unit) ? 'l' : ' ').append((int) Character.toLowerCase(unit));
            line.append(Character.isUpperCase(unit) ? 'u' : ' ').append((int) Character.toUpperCase(unit));
            System.out.println(line.toString());
        }
    }
}
