/** Every method of String and StringBuffer that takes an index, with each pair of awkward ones. */
public class StringIndices extends Program {
    private static final String TEXT = "abcab";
    private static final int[] INDICES = {Integer.MIN_VALUE, -1, 0, 2, 4, 5, 6, Integer.MAX_VALUE};

    protected void run() throws Exception {
        for (int method = 0; method < 26; method++) {
            for (int first = 0; first < INDICES.length; first++) {
                System.out.print(method);
                for (int second = 0; second < INDICES.length; second++) {
                    System.out.print(' ');
                    System.out.print(outcome(method, INDICES[first], INDICES[second]));
                }
                System.out.println();
            }
        }
    }

    /** The specification leaves open which kind of IndexOutOfBoundsException most of them throw. */
    private static String outcome(int method, int first, int second) throws Exception {
        try {
            return (method < 17 ? onString(method, first, second)
                                : onBuffer(method - 17, first, second)).toString();
        } catch (IndexOutOfBoundsException failure) {
            return "outside";
        }
    }

    private static Object onString(int method, int first, int second) throws Exception {
        char[] target = ".....".toCharArray();
        switch (method) {
        case 0: return new String(TEXT.toCharArray(), first, second);
        case 1: return new String(TEXT.getBytes(), first, second);
        case 2: return new String(TEXT.getBytes(), first, second, "UTF-8");
        case 3: return String.valueOf(TEXT.toCharArray(), first, second);
        case 4: return new Character(TEXT.charAt(first));
        case 5: return TEXT.substring(first);
        case 6: return TEXT.substring(first, second);
        case 7: return TEXT.indexOf('b', first) + "/" + TEXT.lastIndexOf('b', second);
        case 8: return TEXT.indexOf("ab", first) + "/" + TEXT.indexOf("", second);
        case 9: return TEXT.indexOf("cab", first) + "/" + TEXT.indexOf("axc", second);
        case 10: return TEXT.startsWith("ca", first) + "/" + TEXT.startsWith("", second);
        case 11: return new Boolean(TEXT.regionMatches(false, first, "..cab", 2, second));
        case 12: return new Boolean(TEXT.regionMatches(true, 2, "..CAB", first, second));
        case 13: return new Boolean(TEXT.regionMatches(false, first, "abCab", second, 1));
        case 14:
            TEXT.getChars(first, second, target, 1);
            break;
        case 15:
            TEXT.getChars(2, first, target, second);
            break;
        default:
            new StringBuffer(TEXT).getChars(first, 5, target, second);
        }
        return new String(target);
    }

    private static Object onBuffer(int method, int first, int second) {
        StringBuffer buffer = new StringBuffer(TEXT);
        switch (method) {
        case 0: return new Character(buffer.charAt(first));
        case 1: return buffer.append(TEXT.toCharArray(), first, second);
        case 2: return buffer.delete(first, second);
        case 3: return buffer.deleteCharAt(first).deleteCharAt(second);
        case 4: return buffer.insert(first, "XY").insert(second, 'Z');
        case 5: return buffer.insert(first, 12).insert(second, -3L);
        case 6: return buffer.insert(first, true).insert(second, new char[] {'X', 'Y'});
        case 7: return buffer.insert(first, "").insert(second, (Object) null);
        default:
            buffer.setCharAt(first, 'X');
            return buffer;
        }
    }
}
