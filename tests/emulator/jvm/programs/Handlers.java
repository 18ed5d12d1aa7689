/** Exception tables, and `finally`, which this class version compiles to jsr and ret. */
public class Handlers extends Check {
    static String log;
    static final RuntimeException SHARED = new RuntimeException("shared");

    static class Mine extends java.io.IOException {
        int code;
        Mine(int code) { super("mine"); this.code = code; }
        public String getMessage() { return super.getMessage() + code; }
    }

    static void fail(int n) {
        if (n == 1) throw new Mine(7);
        if (n == 2) throw new NumberFormatException();
        if (n == 3) throw new Error("error");
        if (n == 4) log += 1 / (n - 4);
        if (n == 5) throw SHARED;
    }

    static int nested(int n) {
        int stage = 0;
        try {
            try {
                stage = 1;
                fail(n);
                stage = 2;
                return stage;
            } catch (Mine e) {
                log += e + " " + e.code;
                fail(2);
            } catch (IllegalArgumentException e) {
                log += "argument";
                return -1;
            } finally {
                log += " inner" + stage++;
                try { fail(n); } catch (Error e) { log += e.getMessage(); } finally { log += "!"; }
            }
        } catch (ArithmeticException e) {
            log += " arithmetic";
        } finally {
            log += " outer" + stage;
        }
        return stage;
    }

    static long overriding(int n) {
        for (int i = 0; ; i++) {
            try {
                fail(n);
                return 10;
            } finally {
                if (i < 2) continue;
                if (n == 3) return 30L + i;
                if (n == 2) break;
            }
        }
        return 20;
    }

    static void once() { try { throw SHARED; } finally { log += " once"; } }

    void run() {
        for (int n = 0; n < 6; n++) {
            log = "";
            try { log = nested(n) + log; } catch (Throwable e) { log += " out " + kind(e); }
            try { log += " " + overriding(n); } catch (Throwable e) { log += " " + (e == SHARED); }
            try { once(); } catch (Exception e) { log += " " + e; }
            p(n + ": " + log);
        }
        Throwable first = null;
        try {
            try { ((int[]) null)[0]++; } catch (NullPointerException e) { first = e; throw e; }
        } catch (RuntimeException e) {
            p("same object", e == first);
        }
    }
}
