import java.util.Objects;
import javax.microedition.midlet.MIDlet;

/** Ordinary source, for which javac calls classes and methods that CLDC does not have. */
public class Modern extends MIDlet {
    enum Suit {
        HEARTS,
        SPADES {
            public String toString() { return "black " + name(); }
        }
    }

    interface Greeter extends Runnable {
        default String greet() { return "hello"; }
        default void run() { say("runs " + greet()); }
        static int twice(int n) { return 2 * n; }
    }

    interface Loud extends Greeter {
        default String greet() { return Greeter.super.greet().toUpperCase(); }
    }

    static class Plain implements Greeter {}

    static class Both extends Plain implements Greeter, Loud {}

    static class Own {
        public String greet() { return "own"; }
    }

    static class Heir extends Own implements Loud {}

    static class Door implements AutoCloseable {
        public void close() { throw new IllegalStateException("stuck"); }
    }

    class Inner {
        private int secret = 7;
    }

    static void say(Object value) { System.out.println(value); }

    static int sum(int... numbers) {
        int total = 0;
        for (int each : numbers) total += each;
        return total;
    }

    void concatenation(int n, Object nothing) {
        say("a" + n + 2L * n + 'c' + (n > 0) + n / 2f + n / 4.0 + nothing + (byte) n);
        say("a" + (n > 0 ? "yes" : "no") + n);
        String text = null;
        text += n;
        say(text);
        StringBuilder made = new StringBuilder("ab").append(n).append(0.1f);
        made.insert(0, new char[] {'x', 'y'}).deleteCharAt(1).setCharAt(0, 'z');
        made.append(new StringBuilder().append(1)).append(new StringBuffer("2"));
        say(made + " " + made.length() + made.charAt(1) + made.indexOf("b") + made.substring(1, 3));
        say(new StringBuffer().append(new StringBuffer("buffer")));
        Object object = made;
        say(object.getClass().getName() + (object instanceof StringBuffer));
        say(object instanceof StringBuilder);
        say((int) new StringBuilder("a\ud83d\ude00").reverse().charAt(0));
    }

    void boxing(int n) {
        Integer small = n, same = n, large = 1000 * n;
        small++;
        small--;
        Object[] boxes = {large, 2L, 'c', true, 1.5f, 2.5, (byte) -1, (short) 4};
        for (Object each : boxes) say(each.getClass().getName() + " " + each);
        say((small == same) + " " + (boxes[3] == Boolean.TRUE) + " " + (small + large));
    }

    void enums() {
        for (Suit each : Suit.values()) {
            switch (each) {
                case HEARTS: say(each + " " + each.ordinal()); break;
                default: say(each + " " + each.compareTo(Suit.HEARTS));
            }
        }
        Suit.values()[0] = null;
        say(Suit.values()[0].name() + (Suit.valueOf("SPADES") == Suit.SPADES));
        try { Suit.valueOf("CUPS"); } catch (IllegalArgumentException e) { say("no cups"); }
    }

    void nulls(Modern nobody) {
        say(this.new Inner().secret);
        try { nobody.new Inner(); } catch (NullPointerException e) { say("no outer"); }
        try { Objects.requireNonNull(nobody, "why"); } catch (RuntimeException e) { say(e); }
        try { int n = (Integer) (Object) nobody; } catch (NullPointerException e) { say("no box"); }
    }

    void statements(String word) {
        switch (word) {
            case "Aa": say("first"); break;
            case "BB": say("second, of the same hash"); break;
        }
        int[] numbers = {1, 2}, copy = numbers.clone();
        copy[0] = 5;
        say(sum(numbers) + " " + sum(copy) + " " + sum());
        assert word == null : "assertions are off";
        try (Door door = new Door()) {
            throw new ArithmeticException("inside");
        } catch (ArithmeticException | IllegalStateException e) {
            say(e.getMessage());
        }
        say(Modern.class.getName());
    }

    void interfaces() throws InterruptedException {
        for (Greeter each : new Greeter[] {new Plain(), new Both(), new Heir()}) {
            each.run();
            Thread thread = new Thread(each);
            thread.start();
            thread.join();
        }
        say(new Both().greet() + Greeter.twice(4));
    }

    protected void startApp() {
        concatenation(3, null);
        boxing(5);
        enums();
        nulls(null);
        statements("BB");
        try { interfaces(); } catch (InterruptedException e) { say(e); }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
