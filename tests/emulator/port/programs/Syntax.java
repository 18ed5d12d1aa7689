import java.io.*;

/** Java 1.3 that today's grammar reads otherwise, and names that Python has other uses for. */
public class Syntax extends Check {
    static final int LIMIT = 5;
    static class record { int enum = 1, enum_ = 2, lambda = 3, len = 4; int len() { return 5; } }
    static class Texts { static float ratio = 1.5f; static int Float; static String s = "f" + ratio; }
    static class Loud extends PrintStream {
        Loud() { super(System.out); }
        public void println(String text) { super.println("<" + text + ">"); }
    }

    static boolean assert(boolean fact) { return fact; }

    void run() {
        int x = 300, _ = 1, __ = 2, a$ = 3, a_ = 4, self = 5, range = 6;
        p((byte) x++ + " " + -x++ + " " + ((Syntax.LIMIT) - x) + " " + _ + __ + a$ + a_ + self + range);
        record r = new record();
        p("" + r.enum + r.enum_ + r.lambda + r.len + r.len() + assert(true) + Texts.s);
        if (x > 0) { switch (x) { case 302: p("a\u005cnb" + '\u005c''); }; }
        int[] cells = new int[2];
        try { cells[5] = cells[1] = 7; } catch (RuntimeException e) { p("" + cells[1]); }
        PrintStream loud = new Loud();
        loud.println('c');
        loud.println(1.5f);
        loud.println("s");
        p("" + new pkg.is.Cycle().next().depth());
    }
}
