/** Fields that are used before their initialisers have run. */
public class Early extends Check {
    static class Shape { static Shape UNIT = new Square(); }
    static class Square extends Shape {
        static int count = 0, side = 5;
        int seen = side;
        Square() { count++; }
    }
    static abstract class Base { Base() { add(); } abstract void add(); }
    static class Log extends Base { String text = ""; void add() { text += "x"; p(text); } }
    static class Unused { static int n = -1; static int[] table = new int[n]; }
    static class Box { int left; }
    static class Counter { int n = 1; public String toString() { return "" + n; } }

    Box box;
    int count;

    void run() {
        new Square();
        p(Square.count + " " + ((Square) Shape.UNIT).seen);
        new Log();
        int x = 3;
        p(x < count && x >= box.left ? "in" : "out");
        Counter c = new Counter();
        p(c + " " + c.n++);
    }
}
