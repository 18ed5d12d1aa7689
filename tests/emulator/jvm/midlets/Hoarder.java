import java.io.ByteArrayOutputStream;
import java.util.Vector;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.*;

/** Keeps what its attribute `Hoard` names until memory runs out, again and again. */
public class Hoarder extends Demo {
    static class Node { Node next; Object load; }
    static class Board extends GameCanvas { Board() { super(false); } }

    String text = new String(new char[100000]);
    byte[] bytes = new byte[100000];

    Object make(String what) {
        if (what.equals("arrays")) return new int[100000];
        if (what.equals("strings")) return text + what;
        if (what.equals("substrings")) return text.substring(1);
        if (what.equals("buffers")) return new StringBuffer(text);
        if (what.equals("vectors")) return new Vector(100000);
        if (what.equals("images")) return Image.createImage(300, 300);
        if (what.equals("canvases")) return new Board();
        if (what.equals("layers")) return new TiledLayer(300, 300, Image.createImage(1, 1), 1, 1);
        if (what.equals("streams")) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            out.write(bytes);
            return out;
        }
        return null;
    }

    protected void startApp() {
        String what = getAppProperty("Hoard");
        int most = Integer.parseInt(getAppProperty("Most")), kept = 0, errors = 0;
        Node all = null;
        while (errors < 6 && kept < most) {
            try {
                Node node = new Node();
                node.load = make(what);
                node.next = all;
                all = node;
                kept++;
            } catch (OutOfMemoryError e) {
                errors++;
            }
        }
        all = null;
        for (int i = 0; i < 100; i++) make(what);
        p(errors + " errors");
        notifyDestroyed();
    }
}
