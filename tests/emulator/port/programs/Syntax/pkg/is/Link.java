package pkg.is;

public class Link {
    static final int SECOND = Cycle.FIRST + 1;
    static class Deeper extends Cycle { public int depth() { return super.depth() * SECOND; } }
    public Cycle next() { return new Deeper(); }
}
