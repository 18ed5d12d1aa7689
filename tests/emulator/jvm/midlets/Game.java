import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.lcdui.game.*;
import javax.microedition.rms.*;

/** Its frames depend on keys, time, threads, chance, identity hashes, attributes and a store. */
public class Game extends Demo {
    static int ticks;

    static class Hero extends Sprite {
        int moves;
        Hero(Image image) { super(image, 8, 8); }
        public void move(int dx, int dy) { moves++; super.move(2 * dx, 2 * dy); }
    }

    class Board extends GameCanvas implements Runnable {
        Board() { super(true); }

        public void run() {
            Image sheet = Image.createImage(16, 8);
            sheet.getGraphics().fillArc(0, 0, 16, 8, 0, 360);
            Hero hero = new Hero(sheet);
            LayerManager layers = new LayerManager();
            layers.append(hero);
            RecordStore store = RecordStore.openRecordStore("runs", true);
            store.addRecord(new byte[] {-1}, 0, 1);
            Random random = new Random();
            Graphics g = getGraphics();
            Object[] shared = {Font.getDefaultFont(), AlertType.INFO, List.SELECT_COMMAND, System.out,
                Boolean.TRUE, Runtime.getRuntime(), TimeZone.getDefault(), "".getClass(), new long[0]};
            while (true) {
                int keys = getKeyStates(), hashes = new Object().hashCode();
                if ((keys & RIGHT_PRESSED) != 0) hero.move(1, 0);
                if ((keys & DOWN_PRESSED) != 0) hero.move(0, 1);
                for (int i = 0; i < shared.length; i++) hashes = hashes * 31 + System.identityHashCode(shared[i]);
                hero.nextFrame();
                g.setColor(0x0000ff);
                g.fillRect(0, 0, getWidth(), getHeight());
                g.setColor(0xffffff);
                g.drawString("moves " + hero.moves + " x " + hero.getX(), 0, 40, 0);
                g.drawString(ticks + " " + random.nextInt(1000) + " " + hashes, 0, 60, 0);
                g.drawString(getAppProperty("Level") + " " + store.getNumRecords(), 0, 80, 0);
                g.drawString("" + System.currentTimeMillis(), 0, 100, 0);
                layers.paint(g, 0, 0);
                flushGraphics();
                Thread.sleep(40);
            }
        }
    }

    protected void startApp() {
        Board board = new Board();
        show(board);
        new Thread(board).start();
        new Timer().schedule(new TimerTask() { public void run() { ticks++; } }, 0, 70);
    }
}
