package other;

public class Guarded {
    String local() { return "Guarded.local"; }
    protected String shared() { return "Guarded.shared"; }
    public String both() { return local() + " " + shared(); }
}
