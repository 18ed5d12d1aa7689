import java.io.*;
import java.util.*;

/** UTF-16 strings, identity of strings, and numbers as text. */
public class Text extends Check {
    static String field = "literal";
    static int calls;
    static class Nameless { public String toString() { return null; } }
    static class Counting { public String toString() { return "#" + ++calls; } }

    void run() {
        String s = "a\u00e9\u4e2d\ud83d\ude00\u0000z";
        p(s, s.length() + " " + (int) s.charAt(4) + " " + s.indexOf('z') + " " + s.hashCode());
        p("halves", s.substring(0, 4) + "|" + s.substring(4) + "|" + s.indexOf("\ude00"));
        p("rejoined", (s.substring(0, 4) + s.substring(4)).equals(s));
        p("order", "\uffff".compareTo("\ud83d\ude00"));
        String decoded = new String(s.getBytes("UTF-8"), "UTF-8");
        p("UTF-8", s.getBytes("UTF-8").length + " " + decoded.length() + " " + decoded.equals(s));
        p("buffer", new StringBuffer(s).insert(4, '-').deleteCharAt(4).toString().length());
        Hashtable table = new Hashtable();
        table.put(s, s);
        p("key", table.get(new String(s.toCharArray())) + " " + table.toString().length());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new DataOutputStream(bytes).writeUTF(s);
        p("modified UTF-8", new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())).readUTF().length());
        p("message", new Error(s).getMessage().length());
        byte[] all = new byte[256];
        new DataInputStream(getClass().getResourceAsStream("/data/bytes.bin")).readFully(all);
        p("Latin-1", new String(all).hashCode() + " " + all[255] + " " + new String(all).getBytes()[200]);
        p("GBK", new String(new byte[] {-42, -48}, "GBK"));

        p("literals", field == "literal");
        p("copies", (new String(field) == field) + " " + (new String("") == "") + " " + (new String("a") == "a"));
        p("interned", (new String(field).intern() == field) + " " + (new String("a").intern() == "a"));
        p("whole", (field.substring(0) == field) + " " + (field.toString() == field) + " " + (field.trim() == field));
        String empty = "", a = "a";
        p("joined", (field + empty == field) + " " + (empty + a == "a") + " " + (empty + 'a' == "a"));
        Object counting = new Counting(), nothing = null;
        p("parts", "" + 'c' + 1 + 2L + true + 1.5f + 2.5 + nothing + (byte) -1 + counting + calls + counting);
        p("null text", "" + new Nameless() + (String) nothing);
        p("choice", field + (calls > 0 ? "yes" + calls : "no") + calls++ + calls);
        p("arrays", ("" + new int[0]).substring(0, 3) + new StringBuffer(1).append(new int[0]).toString().substring(0, 3)
            + String.valueOf(new String[0]).substring(0, 20));

        double[] doubles = {0.001, 0.0001, 1e7, 9999999, 123456.789, 1e21, 100, 1.0 / 3, -1e-300,
            Integer.MAX_VALUE, Long.MIN_VALUE + 5000, 123456789012345678L, 33554434};
        for (int i = 0; i < doubles.length; i++) {
            p("number", doubles[i] + " " + (float) doubles[i] + " " + (double) (float) doubles[i]);
            System.out.print((float) doubles[i]);
            System.out.println(new StringBuffer(1).append((float) doubles[i]).insert(0, doubles[i]));
        }
        p("least", Double.MIN_VALUE + " " + Boolean.TRUE + Boolean.FALSE);
        System.err.flush();
    }
}
