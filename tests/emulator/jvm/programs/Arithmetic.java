/** Every operator and conversion, on the values at which Python and Java part ways. */
public class Arithmetic extends Check {
    static int[] ints = {0, 1, -1, 7, -7, 33, 0x3fffffff, 0x40000000, 0x7fffffff, 0x80000000};
    static long[] longs = {0, 1, -1, -7, 65, 1L << 32, (1L << 53) + (1L << 29) + 1,
        Long.MAX_VALUE, Long.MIN_VALUE};
    static float[] floats = {0f, -0f, 1f, 2f, -0.1f, 16777216f, 3e9f, Float.MIN_VALUE,
        Float.MAX_VALUE, Float.NEGATIVE_INFINITY, Float.NaN};
    static double[] doubles = {0d, -0d, 1d, -2.5, 0.1, 2147483647.5, -9.3e18, 4.9e-324, 1e308,
        Double.POSITIVE_INFINITY, Double.NaN};

    static String f(float x) { return " " + Integer.toHexString(Float.floatToIntBits(x)); }
    static String d(double x) { return " " + Long.toString(Double.doubleToLongBits(x), 36); }
    static String t(boolean x) { return x ? "T" : "F"; }

    static String ints(int a, int b) {
        return (a + b) + " " + (a - b) + " " + a * b + " " + (b == 0 ? "" : a / b + " " + a % b)
            + " " + (a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (a & b) + " " + (a | b)
            + " " + (a ^ b) + " " + t(a < b) + t(a <= b) + t(a == b) + t(a != b) + t(a > b)
            + t(a >= b) + t(a + b < a);
    }

    static String longs(long a, long b) {
        return (a + b) + " " + (a - b) + " " + a * b + " " + (b == 0 ? "" : a / b + " " + a % b)
            + " " + (a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (a & b) + " " + (a | b)
            + " " + (a ^ b) + " " + t(a < b) + t(a == b) + t(a >= b);
    }

    static String floats(float a, float b) {
        return f(a + b) + f(a - b) + f(a * b) + f(a / b) + f(a % b) + " " + t(a < b) + t(a <= b)
            + t(a == b) + t(a != b) + t(a > b) + t(a >= b) + t(!(a < b)) + t(!(a >= b));
    }

    static String doubles(double a, double b) {
        return d(a + b) + d(a - b) + d(a * b) + d(a / b) + d(a % b) + " " + t(a < b) + t(a <= b)
            + t(a == b) + t(a != b) + t(a > b) + t(a >= b) + t(!(a > b)) + t(!(a <= b));
    }

    void run() {
        for (int i = 0; i < ints.length; i++) {
            int a = ints[i], up = a, down = a;
            up += 127;
            down -= 30000;
            p("int " + a, -a + " " + (byte) a + " " + (int) (char) a + " " + (short) a + " "
                + (long) a * a + f(a) + d(a) + " " + a / 3 + " " + a % 3 + " " + a / -1 + " " + up
                + " " + down + " " + (a >>> 0) + " " + (a >>> 1) + " " + Math.abs(a) + " "
                + t(a < 0) + t(a <= 0) + t(a == 0) + t(a != 0) + t(a > 0) + t(a >= 0));
            for (int j = 0; j < ints.length; j++) p(ints(a, ints[j]));
        }
        for (int i = 0; i < longs.length; i++) {
            long a = longs[i];
            p("long " + a, -a + " " + (int) a + f(a) + d(a) + " " + (a + 1) / 10 + " " + (a >>> 64));
            for (int j = 0; j < longs.length; j++) p(longs(a, longs[j]));
        }
        for (int i = 0; i < floats.length; i++) {
            float a = floats[i];
            p("float " + a, f(-a) + " " + (int) a + " " + (long) a + d(a) + " " + (byte) a);
            for (int j = 0; j < floats.length; j++) p(floats(a, floats[j]));
        }
        for (int i = 0; i < doubles.length; i++) {
            double a = doubles[i];
            p("double " + a, d(-a) + " " + (int) a + " " + (long) a + f((float) a));
            for (int j = 0; j < doubles.length; j++) p(doubles(a, doubles[j]));
        }
    }
}
