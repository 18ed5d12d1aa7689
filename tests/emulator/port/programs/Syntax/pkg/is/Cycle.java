package pkg.is;

/** Its file and Link's extend each other's classes, and use each other's constants. */
public class Cycle extends Link {
    static final int FIRST = 1, THIRD = Link.SECOND + 1;
    public int depth() { return THIRD; }
}
