import java.util.*;

/** Interfaces, overriding, reflection, and names that an obfuscator has made alike. */
public class Dispatch extends Check {
    interface Shape { int area(); String toString(); }
    interface Solid extends Shape, Runnable { }
    interface Sized { int size(); }
    static abstract class Partial implements Solid { int twice() { return 2 * area(); } }
    static class Cube extends Partial { public int area() { return 6; } public void run() { } }
    static class Plain { public int area() { return 1; } private int own() { return 1; } }
    static class Heir extends Plain implements Shape { int own() { return 2; } }
    static class Bag extends Vector implements Sized { }
    static class Outside extends other.Guarded {
        String local() { return "Outside.local"; }
        protected String shared() { return "Outside+" + super.shared(); }
    }

    // The build cuts `_as_N` from each name.
    static class Alike {
        int a_as_1 = 1; long a_as_2 = 2; String a_as_3 = "3"; static byte a_as_4 = 4;
        static int b_as_1 = 5;
        int __class___as_1 = 6, _midp_as_1 = 7;
        int a_as_5() { return 1; }
        long a_as_6() { return 2; }
        static String a_as_7() { return "3"; }
        int toString_as_1() { return 8; }
        long hashCode_as_1() { return 9; }
        int __init___as_1() { return 10; }
    }
    interface Hiding { int b_as_2 = "sixteen".length(); }
    static class Likewise extends Alike implements Hiding {
        int a_as_8 = 10;
        long a_as_6() { return 20 + super.a_as_6(); }
    }
    static class Shut { private Shut() { } }
    static class Failing { int field = ((int[]) null).length; }
    static class Job extends Thread { int run_as_1() { return 1; } }

    void run() {
        Shape[] shapes = {new Cube(), new Heir()};
        p("areas", shapes[0].area() + " " + shapes[1].area() + " " + new Cube().twice());
        p("from Object", shapes[0].toString().startsWith("Dispatch$Cube@") && shapes[1].equals(shapes[1]));
        p("private", ((Plain) new Heir()).own() + " " + new Heir().own());
        Bag bag = new Bag();
        bag.addElement(bag);
        p("from the API", ((Sized) bag).size());
        p("packages", new Outside().both() + " " + new Outside().local());

        Likewise x = new Likewise();
        Alike y = x;
        p("fields", y.a_as_1 + " " + y.a_as_2 + y.a_as_3 + Alike.a_as_4 + " " + x.a_as_8);
        p("methods", y.a_as_5() + " " + y.a_as_6() + " " + Alike.a_as_7());
        p("an interface's field comes first", Likewise.b_as_2 + " " + Alike.b_as_1);
        p("Python's names", "" + y.__class___as_1 + y._midp_as_1 + y.__init___as_1());
        p("the API's names", "" + y.toString_as_1() + y.hashCode_as_1() + ("" + y).indexOf('@'));
        Job job = new Job();
        job.start();
        job.join();
        p("run", job.run_as_1());

        Object[] all = {"", new Cube(), bag, new int[0], new Cube[0], new String[0][], new Error(),
            bag.elements(), new Object(), job, System.out, getClass(), null};
        Class[] types = {Object.class, String.class, Shape.class, Runnable.class, Vector.class,
            Enumeration.class, int[].class, Object[].class, Solid[].class, Object[][].class,
            Throwable.class, java.io.OutputStream.class, Class.class};
        for (int i = 0; i < types.length; i++) {
            String row = "";
            for (int j = 0; j < all.length; j++) row += types[i].isInstance(all[j]) ? 1 : 0;
            row += " ";
            for (int j = 0; j < types.length; j++) row += types[i].isAssignableFrom(types[j]) ? 1 : 0;
            p(types[i].toString(), row + " " + types[i].isArray() + " " + types[i].isInterface());
        }
        for (int i = 0; i < all.length; i++) {
            p("instanceof", (all[i] instanceof Shape) + " " + (all[i] instanceof Object[]));
        }
        p("one Class each", "".getClass() == String.class && all[3].getClass() == int[].class);
        String[] names = {"Dispatch$Cube", "Dispatch$Partial", "Dispatch$Shape", "java.util.Stack",
            "java.lang.Integer", "java.lang.String", "[I", "[", "Dispatch$Shut", "Dispatch$Failing",
            "int", "Absent", "java/lang/Object", "", null};
        for (int i = 0; i < names.length; i++) {
            try {
                p("new", kind(Class.forName(names[i]).newInstance()));
            } catch (Exception e) {
                p(names[i] + "", kind(e));
            }
        }
        p("resource", getClass().getResourceAsStream("/data/bytes.bin").skip(200));
        p("no resource", getClass().getResourceAsStream("/absent"));
    }
}
