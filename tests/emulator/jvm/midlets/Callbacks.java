import java.io.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.media.*;
import javax.microedition.media.control.*;
import javax.microedition.rms.*;

/** Each way in which the phone calls a JAR, and each kind of array that the two share. */
public class Callbacks extends Demo implements CommandListener, ItemStateListener, Runnable,
        RecordFilter, RecordComparator, RecordListener, PlayerListener {
    Form form = new Form("Form");
    ChoiceGroup choices = new ChoiceGroup("", Choice.MULTIPLE, new String[] {"one", "two"}, null);

    class View extends Canvas {
        protected void showNotify() { p("shown"); }
        protected void hideNotify() { p("hidden"); }
        protected void keyPressed(int key) { p("pressed " + key + " " + (getGameAction(key) == FIRE)); }
        protected void keyReleased(int key) { p("released " + key); super.keyReleased(key); }
        protected void paint(Graphics g) {
            g.drawRGB(new int[] {0xffff0000, 0xff00ff00}, 0, 2, 0, 0, 2, 1, true);
            g.drawChars("-chars-".toCharArray(), 1, 5, 0, 20, 0);
            g.drawChar('\u4e2d', 0, 40, 0);
        }
    }

    static class Swatch extends CustomItem {
        Swatch() { super(null); }
        protected int getMinContentWidth() { return 60; }
        protected int getMinContentHeight() { return 24; }
        protected int getPrefContentWidth(int height) { return 60; }
        protected int getPrefContentHeight(int width) { return 24; }
        protected void paint(Graphics g, int w, int h) { g.drawString(w + "x" + h, 0, 0, 0); }
        protected boolean traverse(int dir, int w, int h, int[] visible) {
            p("traverse " + visible.length);
            return false;
        }
    }

    protected void startApp() {
        View view = new View();
        view.addCommand(new Command("Form", Command.SCREEN, 1));
        view.addCommand(new Command("Store", Command.SCREEN, 2));
        view.addCommand(new Command("Sound", Command.SCREEN, 3));
        view.setCommandListener(this);
        show(view);
        Display.getDisplay(this).callSerially(this);
    }

    public void run() {
        // A CLDC reader, unlike the JDK's, has its stream's mark.
        InputStreamReader reader = new InputStreamReader(new ByteArrayInputStream(new byte[] {7, 8}));
        Reader any = reader;
        reader.mark(1);
        any.mark(1);
        reader.read();
        reader.reset();
        p("serially " + (reader.markSupported() && any.markSupported()) + " " + reader.read());
    }

    public void commandAction(Command command, Displayable from) {
        if (command.getLabel() == "Form") {
            form.append(new Swatch());
            form.append(choices);
            form.setItemStateListener(this);
            show(form);
        } else if (command.getLabel() == "Store") {
            RecordStore store = RecordStore.openRecordStore("s", true);
            store.addRecordListener(this);
            for (int i = -2; i < 2; i++) store.addRecord(new byte[] {(byte) (i * 60)}, 0, 1);
            RecordEnumeration found = store.enumerateRecords(this, this, false);
            while (found.hasNextElement()) p("record " + found.nextRecord()[0]);
            p("stores " + RecordStore.listRecordStores()[0]);
        } else {
            Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
            player.realize();
            byte[] tune = {ToneControl.VERSION, 1, ToneControl.C4, 8};
            ((ToneControl) player.getControl("ToneControl")).setSequence(tune);
            p("controls " + (player.getControls() instanceof Control[]));
            player.addPlayerListener(this);
            player.start();
        }
    }

    public void itemStateChanged(Item item) {
        boolean[] flags = new boolean[2];
        p("chosen " + ((Choice) item).getSelectedFlags(flags) + " " + flags[0] + " " + flags[1]);
    }

    public boolean matches(byte[] record) { return record[0] != 0; }
    public int compare(byte[] a, byte[] b) { return a[0] > b[0] ? PRECEDES : FOLLOWS; }
    public void recordAdded(RecordStore store, int id) { if (id == 4) p("added " + id); }
    public void recordChanged(RecordStore store, int id) { }
    public void recordDeleted(RecordStore store, int id) { }

    public void playerUpdate(Player player, String event, Object data) {
        if (event == END_OF_MEDIA) p("ended at " + ((Long) data).longValue());
    }
}
