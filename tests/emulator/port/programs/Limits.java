import java.io.*;

/** Numbers that land exactly on their type's limits, with no large constant to say so. */
public class Limits extends Check {
    static int power(int base, int n) { return n == 0 ? 1 : base * power(base, n - 1); }
    static class Short extends ByteArrayInputStream {
        Short() { super(new byte[0]); }
        public int available() { return -3; }
    }

    void run() {
        int doubled = 1, k = 31;
        for (int i = 0; i < 31; i++) { int next = doubled * 2; doubled = next; }
        p((power(2, 31) - 1) + " " + (doubled - 1) + " " + ((1L << k * 2 + 1) - 1));
        byte[] raw = {127, -1, -1, -1};
        p("" + (new DataInputStream(new ByteArrayInputStream(raw)).readInt() + 1));
        p("" + (Integer.valueOf("2147483647").intValue() + 1));
        InputStream stream = new Short();
        p("" + stream.available() / 2);
    }
}
