/** When a class is initialised: section 5.5 of the JVM specification. */
public class Initialisation extends Check {
    static int note(String what) { p(what); return what.length(); }

    static class Base { static int base = note("Base"); static void inherited() { } }
    interface Face { int FACE = note("Face"); int FOLDED = 4; }
    static class Child extends Base implements Face {
        static final String CONSTANT = "constant";
        static int child = note("Child");
        int field = note("field");
        Child(int argument) { note("constructor"); }
    }
    static class Written { static int value = note("Written"); }
    static class Called { static { note("Called"); } static void call(int n) { } }
    static class Named { static { note("Named"); } }
    static class Hen { static int value = Egg.value + 1; }
    static class Egg { static int value = Hen.value + 10; }
    static class Top { static int seen = Bottom.value; }
    static class Bottom extends Top { static int value = note("Bottom"); }
    static class Broken { static int value = 1 / note(""); }
    static class Heir extends Broken { static void call() { } }
    static class Slow {
        static int value = 1;
        static { Thread.sleep(100); value = 2; }
    }
    static abstract class Early { Early() { p("early", late()); } abstract int late(); }
    static class Late extends Early { int value = 5; int late() { return value; } }

    void run() {
        Object array = new Child[1];
        p("nothing yet", Child.CONSTANT + Face.FOLDED + (array instanceof Child));
        Child.inherited();
        new Child(note("argument"));
        p("through the class", Child.FACE);
        Written.value = note("value first");
        Called.call(note("arguments first"));
        Class.forName("Initialisation$Named");
        p("circle", Hen.value + " " + Egg.value);
        p("upwards", Bottom.value + " " + Top.seen);
        try { p("never", Broken.value); } catch (Error e) { p("an Error"); }
        try { p("never", Broken.value); } catch (NoClassDefFoundError e) { p("unusable"); }
        try { Heir.call(); } catch (NoClassDefFoundError e) { p("so is its heir"); }
        final int[] seen = new int[1];
        Thread other = new Thread() { public void run() { seen[0] = Slow.value; } };
        other.start();
        Thread.sleep(20);
        p("waited", Slow.value);
        other.join();
        p("other", seen[0]);
        p("late", new Late().late());
    }
}
