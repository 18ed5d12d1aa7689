import javax.microedition.midlet.MIDlet;

/** A program that prints. It uses no corner of Java that would change how the rest is ported. */
public abstract class Check extends MIDlet {
    abstract void run();

    protected void startApp() { run(); notifyDestroyed(); }
    protected void pauseApp() { }
    protected void destroyApp(boolean unconditional) { }

    static void p(String text) { System.out.println(text); }
}
