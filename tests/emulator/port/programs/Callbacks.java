import java.util.*;

/** Loops whose limits change in code that they reach only through the API, or by another name. */
public class Callbacks extends Check {
    static int left;
    static class Noisy { public String toString() { left--; return "n"; } }
    static class Late { static int value; static { left = 2; } }
    static class Shrinking extends Vector { public int size() { return left--; } }

    void run() {
        Runnable shrink = new Runnable() { public void run() { left--; } };
        Object noisy = new Noisy();
        String s = "";
        left = 4;
        for (int i = 0; i < left; i++) { shrink.run(); s += "r"; }
        left = 4;
        for (int i = 0; i < left; i++) s += noisy;
        left = 4;
        for (int i = 0; i < left; i++) s += Late.value;
        left = 4;
        Vector items = new Shrinking();
        for (int i = 0; i < items.size(); i++) s += "v";
        String[] words = {"four"};
        Object[] objects = words;
        for (int i = 0; i < words[0].length(); i++) { objects[0] = "xx"; s += "w"; }
        p(s);
        try { objects[0] = noisy; } catch (RuntimeException e) { p("refused"); }
    }
}
