import javax.microedition.lcdui.*;

/** Fails where its attribute `Fault` says. */
public class Faulty extends Demo implements Runnable {
    int frames;

    static class Mute extends RuntimeException {
        public String toString() { throw new Mute(); }
    }

    static class Broken { static int value = 1 / "".length(); }

    public Faulty() { reach("constructor"); }

    void reach(String place) {
        String fault = getAppProperty("Fault");
        if (fault.equals(place)) ((int[]) null)[0] = 1;
        if (fault.equals("mute " + place)) throw new Mute();
        if (fault.equals("static " + place)) Broken.value++;
        if (fault.equals("printed " + place)) new Error("seen").printStackTrace();
        if (fault.equals("exit " + place)) {
            try { System.exit(0); } catch (SecurityException e) { Runtime.getRuntime().exit(0); }
        }
    }

    protected void startApp() {
        reach("start");
        show(new Canvas() {
            protected void keyPressed(int key) { reach("key"); }
            protected void paint(Graphics g) { frames++; repaint(); reach("paint"); }
            protected void keyReleased(int key) { p("alive " + (frames > 3)); }
        });
        new Thread(this, "worker").start();
        reach("shown");
    }

    public void run() { reach("thread"); }
    protected void pauseApp() { reach("pause"); }
}
