/** Running out of stack or memory is an error that a program can catch, and go on from. */
public class Exhaustion extends Check {
    static int depth;
    static final Object LOCK = new Object();

    static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
    static void dive() { depth++; dive(); }
    synchronized void locked() { synchronized (LOCK) { locked(); } }
    static void padded(Exhaustion e, int frames) { if (frames > 0) padded(e, frames - 1); else e.locked(); }
    public String toString() { return new StringBuffer(1).append(this).toString(); }
    public int hashCode() { return new java.util.Hashtable().containsKey(this) ? 1 : 0; }

    static class Fresh { static int value() { return 42; } }
    static int atTheBrink() { try { return atTheBrink(); } catch (StackOverflowError e) { return Fresh.value(); } }

    void run() {
        p("deep", sum(1500));
        try { dive(); } catch (StackOverflowError e) { p("overflow", depth > 1500); }
        try { toString(); } catch (VirtualMachineError e) { p("through the API", kind(e)); }
        try { hashCode(); } catch (Error e) { p("through a table", kind(e)); }
        for (int frames = 0; frames < 3; frames++) {
            try { padded(this, frames); } catch (StackOverflowError e) {
                p("locks held", Threads.holds(this) + " " + Threads.holds(LOCK));
            }
        }
        p("first call on a full stack", atTheBrink());
        try { p("never", new long[0x7ffffff0].length); } catch (OutOfMemoryError e) { p("array"); }
        try { new StringBuffer().setLength(0x7ffffff0); } catch (OutOfMemoryError e) { p("buffer"); }
        try { for (String s = "x"; ; ) s += s; } catch (OutOfMemoryError e) { p("string"); }
        p("afterwards", new int[1000].length);
    }
}
