import java.io.*;
import java.lang.ref.*;
import java.util.*;

/** Receivers and arguments for the Library program, which tools/jvm/library.py writes. */
class Samples {
    static final int[] INTS = {0, 0, 1, 1, 1, 2, 2, 3, 4, 10, 16, -1, 97, 300, -70000};
    static final long[] LONGS = {0, 1, 2, 5, -1, 1L << 40, Long.MIN_VALUE, Long.MAX_VALUE};
    static final double[] REALS = {0, -0.0, 0.1, -2.5, 4, 1e10, 300.7, 1 / 0.0, 0 / 0.0};
    static final String[] WORDS = {"", "a", "banana", " An\u00e9\u4e2d ", "12", "-128", "7f", "1.5e3",
        "2147483648"};
    static final byte[] BYTES = {0, 2, 97, 98, -1, -128, 64, 9, 33, 5};

    static StringBuffer line;
    static ByteArrayOutputStream written;
    static String label;
    static int seed, left;

    static void begin(String member, int calls) {
        line = new StringBuffer(label = member);
        seed = member.hashCode();
        left = calls;
    }

    static boolean more() {
        if (left-- == 0) Check.p(line.toString());
        line.append(" |");
        written = new ByteArrayOutputStream();
        return left >= 0;
    }

    static int pick(int count) { return ((seed = seed * 1103515245 + 12345) >>> 12) % count; }
    static boolean booleanSample() { return pick(2) == 0; }
    static byte byteSample() { return BYTES[pick(BYTES.length)]; }
    static short shortSample() { return (short) intSample(); }
    static char charSample() { return "an7Z \u00e9\u00c9\u4e2d".charAt(pick(8)); }
    static float floatSample() { return (float) doubleSample(); }
    static double doubleSample() { return REALS[pick(REALS.length)]; }
    static long longSample() { return LONGS[pick(label.indexOf(".skip") > 0 ? 4 : LONGS.length)]; }
    static int intSample() { return left < 2 ? 0 : INTS[pick(INTS.length)]; }

    /** The last two calls have the bad references and no bad numbers, so faults never compete. */
    static Object makeOrNull(String type) {
        boolean wrapped = type.endsWith("Stream") || type.equals("DataInput");
        if (!wrapped && left == 0) return null;
        boolean encoding = label.indexOf("StreamWriter.<") >= 0 || label.indexOf("StreamReader.<") >= 0
            || label.startsWith("String.<init>([B") || label.startsWith("String.getBytes");
        if (encoding && type.equals("String")) return new String[] {"UTF-8", "ISO-8859-1", "UTF-16BE", "none"}[left == 1 ? 3 : pick(3)];
        return make(type);
    }

    static Object make(String type) {
        if (type.equals("String")) return WORDS[pick(WORDS.length)];
        if (type.equals("Object")) return make(label.indexOf(".equals") > 0 ? label.substring(0, label.indexOf('.')) : pick(3) == 0 ? "Integer" : "String");
        if (type.equals("byte[]")) return new String(BYTES, 0, pick(3) == 0 ? 2 : 10).getBytes();
        if (type.equals("char[]")) return (pick(3) == 0 ? "" : "ch\u00e4rs\u4e2d").toCharArray();
        if (type.equals("Object[]")) return new Object[pick(8)];
        if (type.equals("Boolean")) return new Boolean(booleanSample());
        if (type.equals("Byte")) return new Byte(byteSample());
        if (type.equals("Short")) return new Short(shortSample());
        if (type.equals("Character")) return new Character(charSample());
        if (type.equals("Integer")) return new Integer(intSample());
        if (type.equals("Long")) return new Long(longSample());
        if (type.equals("Float")) return new Float(floatSample());
        if (type.equals("Double")) return new Double(doubleSample());
        if (type.equals("StringBuffer")) return new StringBuffer((String) make("String"));
        if (type.equals("Throwable")) return new Throwable((String) makeOrNull("String"));
        if (type.equals("Date")) return new Date(longSample());
        if (type.equals("Random")) return new Random(longSample());
        if (type.equals("Reference")) return new WeakReference(WORDS[2]);
        if (type.equals("Enumeration")) return ((Vector) make("Vector")).elements();
        if (type.equals("Vector") || type.equals("Stack")) {
            Vector vector = type.equals("Stack") ? new Stack() : new Vector(3);
            for (int n = pick(7); n > 0; n--) vector.addElement(pick(6) == 0 ? null : make("String"));
            return vector;
        }
        if (type.equals("Hashtable")) {
            Hashtable table = new Hashtable();
            for (int n = pick(12); n > 0; n--) table.put(make("String"), make("String"));
            return table;
        }
        if (type.equals("ByteArrayInputStream")) return new ByteArrayInputStream((byte[]) make("byte[]"));
        if (type.equals("InputStream")) {
            final InputStream source = (InputStream) make("ByteArrayInputStream");
            return new InputStream() { public int read() { return source.read(); } };
        }
        if (type.startsWith("DataInput")) return new DataInputStream((InputStream) make("ByteArrayInputStream"));
        if (type.endsWith("Reader")) return new InputStreamReader((InputStream) make("ByteArrayInputStream"));
        if (type.equals("ByteArrayOutputStream")) { written.write(BYTES, 2, 3); return written; }
        if (type.equals("OutputStream")) return new OutputStream() { public void write(int b) { written.write(b); } };
        if (type.startsWith("DataOutput")) return new DataOutputStream(written);
        if (type.equals("PrintStream")) return new PrintStream(written);
        if (type.endsWith("Writer")) return new OutputStreamWriter(written, "UTF-8");
        throw new Error("no sample of " + type);
    }

    static void result(boolean value) { line.append(' ').append(value); }
    static void result(long value) { line.append(' ').append(value); }
    static void result(float value) { line.append(' ').append(value); }
    static void result(double value) {
        // Trigonometry may differ in its last place.
        if (label.indexOf("Math.sin") == 0 || label.indexOf("Math.cos") == 0 || label.indexOf("Math.t") == 0) {
            result((float) value);
        } else line.append(' ').append(value);
    }

    /** The specification names only IndexOutOfBoundsException in most places. */
    static void failure(Throwable e) {
        String name = e instanceof IndexOutOfBoundsException ? ".IndexOutOfBounds" : Check.kind(e);
        line.append(" !").append(name.substring(name.lastIndexOf('.') + 1));
    }

    static void after(Object value) { line.append(" ;"); result(value); }

    static void result(Object value) {
        line.append(' ');
        try {
            show(value);
        } catch (IOException e) {
            line.append("closed");
        }
    }

    static void show(Object value) {
        if (value instanceof byte[]) line.append(new String((byte[]) value));
        else if (value instanceof char[]) line.append((char[]) value);
        else if (value instanceof Object[]) for (int i = 0; i < ((Object[]) value).length; i++) result(((Object[]) value)[i]);
        else if (value instanceof InputStream) line.append(((InputStream) value).read());
        else if (value instanceof Reader) line.append(((Reader) value).read());
        else if (value instanceof Random) line.append(((Random) value).nextInt());
        else if (value instanceof Date) line.append(((Date) value).getTime());
        else if (value instanceof Reference) result(((Reference) value).get());
        else if (value instanceof Throwable && label.indexOf("(I)") > 0) line.append(Check.kind(value));
        else if (value instanceof Enumeration) {
            while (((Enumeration) value).hasMoreElements()) result(((Enumeration) value).nextElement());
        } else if (value instanceof OutputStream || value instanceof Writer) {
            if (value instanceof Writer) ((Writer) value).flush();
            show(written.toByteArray());
        } else line.append(value);
    }
}
