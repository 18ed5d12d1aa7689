import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that needs a phone. Tests read what it prints. */
public abstract class Demo extends MIDlet {
    protected void pauseApp() { p("pauseApp"); }
    protected void destroyApp(boolean unconditional) { }

    void show(Displayable screen) { Display.getDisplay(this).setCurrent(screen); }
    static void p(String text) { System.out.println(text); }
}
