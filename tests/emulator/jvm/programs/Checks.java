/** The run-time checks, and which of two faults is met first. */
public class Checks extends Check {
    static Checks nobody;
    static int[] none, three = new int[3];
    static String log;
    static int zero;
    int field;

    static int note(int n) { log += n; return n; }
    void take(int n) { }
    private void hidden(int n) { }

    static void attempt(int n) {
        Object text = "text", strings = new String[1], numbers = new int[1][1];
        switch (n) {
        case 0: note(nobody.field); break;
        case 1: nobody.field = note(1); break;
        case 2: nobody.take(note(1)); break;
        case 3: nobody.hidden(note(1)); break;
        case 4: note(none.length); break;
        case 5: note(none[note(1)]); break;
        case 6: none[note(1)] = note(2); break;
        case 7: ((Runnable) null).run(); break;
        case 8: throw (RuntimeException) null;
        case 9: synchronized (nobody) { note(1); } break;
        case 10: note(((String) null).length()); break;
        case 11: ((StringBuffer) null).append(note(1)); break;
        case 12: note(three[-1]); break;
        case 13: note(three[zero - 3]); break;
        case 14: three[note(3)] = note(4); break;
        case 15: three[zero - 1] = 1 / zero; break;
        case 16: note(three[(zero + 0x40000000) * 4 + 1]); break;
        case 17: note(three[zero + 0x7fffffff + 1]); break;
        case 18: note(1 / zero); break;
        case 19: note(1 % zero); break;
        case 20: note((int) (1L / zero)); break;
        case 21: note((int) (1L % zero)); break;
        case 22: note(((Integer) text).intValue()); break;
        case 23: note(((Object[]) strings).length); note(((Integer[]) strings).length); break;
        case 24: note(((Object[]) numbers).length); note(((long[][]) numbers).length); break;
        case 25: note(((int[]) (Object) new byte[1]).length); break;
        case 26: note((Runnable) (Object) nobody == null ? 1 : 0); break;
        case 27: ((Object[]) strings)[0] = null; ((Object[]) strings)[note(0)] = numbers; break;
        case 28: ((Object[]) strings)[1] = numbers; break;
        case 29: ((Object[]) numbers)[0] = three; ((Object[]) numbers)[note(0)] = text; break;
        case 30: note(new int[zero - 1].length); break;
        case 31: note(new String[zero - 1].length); break;
        case 32: note(new int[0][zero - 1].length); break;
        case 33: System.arraycopy(three, 0, new long[3], 0, 1); break;
        case 34: System.arraycopy(three, 1, three, 0, 3); break;
        case 35: System.arraycopy(new Object[] {numbers}, 0, strings, 0, 1); break;
        case 36: System.arraycopy(text, 0, text, 0, 0); break;
        case 37: System.arraycopy(null, 0, three, 0, 0); break;
        case 38: text.notify(); break;
        case 39: three.wait(); break;
        case 40: note("text".charAt(-1)); break;
        case 41: ((Object[]) null)[0] = text; break;
        case 42: note(none[0] + 1 / zero); break;
        case 43: note(1 / zero + none[0]); break;
        case 44: note(((Object) null).hashCode()); break;
        case 45: note(((Object) null).toString().length()); break;
        case 46: note(((String) null).equals(text) ? 1 : 0); break;
        case 47: note(new StringBuffer((String) null).append(note(1)).length()); break;
        case 48: java.util.Vector v = new java.util.Vector(); v.addElement(numbers);
            v.copyInto((String[]) strings); break;
        case 49: note(((Class) null).isInstance(text) ? 1 : 0); break;
        }
    }

    void run() {
        for (int n = 0; n < 50; n++) {
            log = "";
            try {
                attempt(n);
            } catch (RuntimeException e) {
                log += " " + kind(e);
            }
            p(n + ": " + log);
        }
        boolean[] z = {true, false}; byte[] b = {-128, 0}; char[] c = {'\uffff', 0};
        short[] s = {-32768, 0}; long[] j = {1L << 40, 0}; float[] f = {1.5f, 0};
        double[] d = {0, 2.5};
        z[1] |= z[0]; b[1] = --b[0]; c[1] = ++c[0]; s[1] = s[0]--; j[1] = j[0]++; f[1] = f[0] *= 2;
        d[0] = d[1]--;
        p("arrays", z[1] + " " + b[1] + " " + (int) c[1] + " " + s[0] + " " + j[1] + " " + f[1] + d[0]);
        int[][][] cube = new int[2][3][];
        long[][] grid = new long[2][2];
        grid[0][1] = 5;
        p("nested", cube[1].length + " " + cube[1][2] + " " + grid[1][1] + " " + kind(cube[0]));
        int[] moved = {1, 2, 3, 4, 5};
        System.arraycopy(moved, 0, moved, 1, 4);
        p("overlap", "" + moved[1] + moved[2] + moved[4]);
        p("array identity", new int[0].equals(new int[0]) + " " + moved.equals(moved));
    }
}
