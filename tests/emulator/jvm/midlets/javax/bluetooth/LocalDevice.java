package javax.bluetooth;

/** Stands for an optional API. The build leaves it out of the JAR. */
public class LocalDevice {
    public static int count;
    public static LocalDevice getLocalDevice() { return null; }
}
