import java.util.Vector;

/** Loops that look like ranges but are not, and jumps that Python lacks. */
public class Loops extends Check {
    int count = 5, shared;
    Vector items = new Vector();

    void shrink() { count--; }
    int size() { return items.size(); }
    void inner() { for (shared = 0; shared < 2; shared++) { } }

    static String fall(int n) {
        String s = "";
        switch (n) {
        case 1: s += "a";
        default: s += "b"; if (n == 7) break;
        case 2: s += "c"; break;
        case 3: if (s != null) { if (n == 3) break; s += "never"; } s += "d";
        case 4: n++; s += "e";
        case 5: s += n;
        }
        return s;
    }

    void run() {
        String s = "";
        for (int i = 0; i < count; i++) { shrink(); s += i; }
        items.addElement(s);
        for (int i = 0; i < size(); i++) if (i < 3) items.addElement(s += i);
        for (shared = 0; shared < 4; shared++) { s += shared; if (shared == 0) inner(); }
        int k;
        for (k = 0; k < 3; k++) { }
        p(s + " " + k);
        rows:
        for (int y = 0; y < 4; y++) {
            for (int x = 0, z = 1; x < 4; x++, z *= 2) {
                switch (x + y) { case 1: continue; case 3: continue rows; case 4: break rows; }
                try { if (z == 4) continue; s += z; } finally { s += x; }
            }
        }
        do { if (k-- == 2) continue; s += "d"; } while (k > 0);
        block: { if (k == 0) { for (;;) break block; } s += "never"; }
        p(s);
        for (int n = 1; n < 8; n++) p(fall(n));
    }
}
