import java.io.*;
import javax.microedition.io.Connector;
import javax.microedition.rms.RecordStore;

/** Tries the thing that its attribute `Try` names on its attribute `On`. */
public class Prying extends Demo {
    Object attempt(String what, String on) {
        if (what.equals("class")) return Class.forName(on);
        if (what.equals("resource")) return getClass().getResourceAsStream(on) == null ? null : "found";
        if (what.equals("connection")) return Connector.open(on);
        if (what.equals("property")) return System.getProperty(on);
        if (what.equals("attribute")) return getAppProperty(on);
        if (what.equals("store")) return RecordStore.openRecordStore(on, true).getName();
        if (what.equals("theirs")) return RecordStore.openRecordStore(on, "pymidp", "midlets").getName();
        if (what.equals("bytes")) return on.getBytes().length + " " + new String(new byte[] {-42, -48});
        return new String(new byte[1], on);
    }

    protected void startApp() {
        try {
            p("" + attempt(getAppProperty("Try"), getAppProperty("On")));
        } catch (Exception e) {
            p(e.getClass().getName());
        }
    }
}
