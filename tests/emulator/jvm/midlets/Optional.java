import javax.bluetooth.LocalDevice;

/** Uses an API that the phone lacks. */
public class Optional extends Demo {
    LocalDevice device;
    static class Derived extends LocalDevice { }

    protected void startApp() {
        if (device != null) LocalDevice.getLocalDevice();
        p("unused");
        for (int way = 0; way < 5; way++) {
            try {
                if (way == 0) Class.forName("javax.bluetooth.LocalDevice");
                if (way == 1) LocalDevice.getLocalDevice();
                if (way == 2) LocalDevice.count++;
                if (way == 3) new LocalDevice();
                if (way == 4) new Derived();
            } catch (Throwable e) {
                p(e.toString());
            }
        }
    }
}
