/** Classes in methods: the variables that they keep, and their identity from call to call. */
public class Locals extends Check {
    interface Named { int id(); }
    class Member { }

    Object make(final int n, Object earlier) {
        class Item { int value = n; }
        if (earlier instanceof Item) p("earlier " + ((Item) earlier).value);
        return new Item();
    }

    static Object anonymous() { return new Object() { }; }

    void run() {
        Named[] all = new Named[3];
        for (int i = 0; i < all.length; i++) {
            final int id = i * 10;
            all[i] = new Named() { public int id() { return id + 1; } };
        }
        p(all[0].id() + " " + all[2].id());
        make(2, make(1, null));
        p("" + (anonymous().getClass() == anonymous().getClass()));
        Locals nobody = null;
        try { nobody.new Member(); } catch (NullPointerException e) { p("no outer"); }
    }
}
