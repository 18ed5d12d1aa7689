import java.io.ByteArrayOutputStream;
import java.lang.ref.WeakReference;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;

/**
 * Keeps making what its attribute `Hoard` names, and puts each where `In` says. It stops after
 * `Most` of them or six errors, and prints how many errors there were and how many it had made
 * before the first.
 */
public class Hoarder extends Demo {
    static class Node { Node next; Object load; }
    static class Board extends GameCanvas { Board() { super(false); } }

    static class Holder extends TimerTask {
        Object load;
        Holder(Object load) { this.load = load; }

        /** Moves the load to a local variable, and sleeps. */
        public void run() {
            Object local = load;
            load = null;
            Thread.sleep(1000000);
        }
    }

    static class Screen extends Canvas {
        Node all;
        protected void paint(Graphics g) { }
    }

    static Node statics;
    String text = new String(new char[100000]);
    byte[] bytes = new byte[100000];
    String what;
    int most, kept, errors;

    Object make() {
        if (what.equals("arrays")) return new int[100000];
        if (what.equals("grids")) return new int[1000][100000];
        if (what.equals("strings")) return text + what;
        if (what.equals("substrings")) return text.substring(1);
        if (what.equals("words")) return text.substring(0, 200);
        if (what.equals("buffers")) return new StringBuffer(text);
        if (what.equals("vectors")) return new Vector(100000);
        if (what.equals("tables")) return new Hashtable(100000);
        if (what.equals("images")) return Image.createImage(300, 300);
        if (what.equals("graphics")) return Image.createImage(300, 300).getGraphics();
        if (what.equals("canvases")) return new Board();
        if (what.equals("layers")) return new TiledLayer(300, 300, Image.createImage(1, 1), 1, 1);
        if (what.equals("references")) return new WeakReference(new int[100000]);
        if (what.equals("streams")) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            out.write(bytes);
            return out;
        }
        if (what.equals("numbers")) {
            int[] numbers = new int[10000];
            for (int i = 0; i < numbers.length; i++) numbers[i] = 1000 + i;
            return numbers;
        }
        return null;
    }

    Node link(Node next) {
        Node node = new Node();
        node.load = make();
        node.next = next;
        return node;
    }

    /** Each call leaves one on the operand stack, and nowhere else. */
    Object recurse() {
        return ++kept < most ? either(make(), recurse()) : null;
    }

    static Object either(Object first, Object second) { return second; }

    void hoard(String place) {
        Display display = Display.getDisplay(this);
        Node all = null, node;
        Timer timer = new Timer();
        display.setCurrent(new Screen());
        Thread.sleep(100);
        int before = 0;
        while (errors < 6 && kept < most) {
            try {
                if (place.equals("local")) {
                    node = new Node();
                    node.load = make();
                    node.next = all;
                    all = node;
                }
                if (place.equals("static")) statics = link(statics);
                if (place.equals("operands")) recurse();
                if (place.equals("timer")) timer.schedule(new Holder(make()), 1000000);
                if (place.equals("timers")) new Timer().schedule(new Holder(make()), 1000000);
                if (place.equals("queue")) display.callSerially(new Holder(make()));
                if (place.equals("threads")) {
                    new Thread(new Holder(make())).start();
                    Thread.sleep(1);
                }
                if (place.equals("screen")) addTo((Screen) display.getCurrent());
                if (place.equals("garbage")) makeCycle();
                kept++;
            } catch (OutOfMemoryError e) {
                if (errors++ == 0) before = kept;
                if (place.equals("operands")) kept = 0;
            }
        }
        p(errors + " errors after " + (errors > 0 ? before : kept));
        if (place.equals("local") && !what.equals("grids") && !what.equals("references")) {
            all = node = null;
            for (int i = 0; i < 100; i++) make();
            p("recovered");
        }
    }

    void addTo(Screen screen) { screen.all = link(screen.all); }

    void makeCycle() {
        Node node = link(null);
        node.next = node;
    }

    protected void startApp() {
        what = getAppProperty("Hoard");
        most = Integer.parseInt(getAppProperty("Most"));
        hoard(getAppProperty("In"));
        notifyDestroyed();
    }
}
