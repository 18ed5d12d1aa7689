import javax.microedition.midlet.MIDlet;

/** A program that prints, in ASCII, the same on a phone and on a real JVM. */
public abstract class Check extends MIDlet {
    abstract void run();

    protected void startApp() { run(); notifyDestroyed(); }
    protected void pauseApp() { }
    protected void destroyApp(boolean unconditional) { }

    static void p(String text) {
        StringBuffer line = new StringBuffer();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c < 127) line.append(c);
            else line.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
        }
        System.out.println(line.toString());
    }

    static void p(String label, long value) { p(label + " " + value); }
    static void p(String label, boolean value) { p(label + " " + value); }
    static void p(String label, Object value) { p(label + " " + value); }
    static String kind(Object value) { return value.getClass().getName(); }
}
