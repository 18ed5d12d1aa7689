import java.io.*;
import java.lang.ref.*;
import java.util.*;

/** Classes of ours under the library's: callbacks, overloads and protected members. */
public class Subclasses extends Check {
    static class Counter extends InputStream {
        int next = 125;
        public int read() { return next < 135 ? next++ : -1; }
    }
    static class Blocks extends InputStream {
        public int read() { return 1; }
        public int read(byte[] b, int off, int len) { b[off] = -2; return 1; }
    }
    static class Sink extends OutputStream {
        String seen = "";
        public void write(int b) { seen += (b & 255) + ","; }
        public void close() { seen += "closed"; super.close(); }
    }
    static class Source extends ByteArrayInputStream {
        Source() { super(new byte[] {1, 2, 3, -4}, 1, 3); }
        String peek() { mark(0); buf[pos] = 9; count--; return mark + " " + pos + " " + count; }
    }
    static class Store extends ByteArrayOutputStream {
        String patch() { buf[0] = -7; count--; return buf[1] + " " + count; }
    }
    static class In extends DataInputStream { In() { super(null); in = new Counter(); } }
    static class Out extends DataOutputStream { Out() { super(null); out = new Sink(); } Object sink() { return out; } }
    static class Letters extends Reader {
        Letters() { }
        Letters(Object lock) { super(lock); }
        Object lock() { return lock; }
        public int read(char[] c, int off, int len) { c[off] = '\u4e2d'; return 1; }
        public void close() { }
    }
    static class Page extends Writer {
        String seen = "";
        Page() { }
        Page(Object lock) { super(lock); }
        Object lock() { return lock; }
        public void write(char[] c, int off, int len) { seen += new String(c, off, len) + "|"; }
        public void flush() { }
        public void close() { }
    }
    static class Printer extends PrintStream {
        Printer(OutputStream out) { super(out); }
        public void print(int n) { super.print("int"); }
        public void print(char c) { super.print("char"); }
        void fail() { setError(); }
    }
    static class Heir extends Printer { Heir(OutputStream out) { super(out); } }
    static class Items extends Vector {
        Items() { super(2, 3); }
        public void addElement(Object item) { super.addElement(item + "!"); }
        String inside() { elementData[0] = "z"; return elementCount-- + " " + elementData.length + " " + capacityIncrement; }
    }
    static class Table extends Hashtable {
        int grown;
        protected void rehash() { grown++; super.rehash(); }
    }
    static class Key {
        int n;
        Key(int n) { this.n = n; }
        public int hashCode() { return n % 3 - 1; }
        public boolean equals(Object o) { return o instanceof Key && ((Key) o).n == n; }
        public String toString() { return "k" + n; }
    }
    static class Loaded extends Random { protected int next(int bits) { return super.next(bits) & 0xff; } }
    static class Zone extends TimeZone {
        public int getOffset(int era, int year, int month, int day, int weekday, int millis) { return 3600000; }
        public int getRawOffset() { return 3600000; }
        public boolean useDaylightTime() { return false; }
    }
    static class Almanac extends Calendar {
        protected void computeFields() { fields[YEAR] = (int) time; isSet[YEAR] = true; }
        protected void computeTime() { time = fields[YEAR]; }
        String use() { setTimeInMillis(1234); return getTimeInMillis() + " " + get(YEAR) + isSet[YEAR]; }
    }
    static class Fault extends VirtualMachineError { Fault() { } Fault(String s) { super(s); } }

    static Reference unheld() { return new WeakReference(new Key(1)); }

    void run() {
        byte[] b = new byte[4];
        InputStream counter = new Counter();
        p("read", counter.read(b) + " " + b[3] + " " + counter.skip(1) + " " + new DataInputStream(counter).readInt());
        p("blocks", new DataInputStream(new Blocks()).read(b, 1, 2) + " " + new Blocks().read(b) + b[0] + b[1]);
        p("reader", new InputStreamReader(new Blocks()).read());
        Sink sink = new Sink();
        DataOutputStream data = new DataOutputStream(sink);
        data.writeUTF("\u00e9");
        data.write(b);
        data.close();
        p(sink.seen);
        Source source = new Source();
        p("source", source.peek() + " " + source.read() + " " + source.available());
        Store store = new Store();
        store.write(new byte[] {1, -2, 3});
        p("store", store.patch());
        store.write(new byte[100]);
        p("stored", store.toByteArray()[0] + " " + store.size() + " " + store.toString().length());
        Out out = new Out();
        out.writeShort(new In().readShort());
        p(((Sink) out.sink()).seen);
        char[] c = new char[2];
        Letters letters = new Letters();
        p("letters", letters.read() + " " + letters.read(c) + c[0] + letters.skip(2) + (letters.lock() == letters));
        Page page = new Page();
        page.write("text");
        page.write('c');
        page.write("\ud83d\ude00!", 1, 2);
        page.write(c);
        p("page", page.seen + new Page("x").lock() + new Letters("y").lock());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Printer printer = new Printer(bytes);
        printer.print(1); printer.print(2L); printer.print('c'); printer.print("s"); printer.print("long");
        printer.print(1.5f);
        new Heir(bytes).print(3L);
        printer.fail();
        p("printer", bytes + " " + printer.checkError());

        Vector items = new Items();
        for (int i = 0; i < 3; i++) items.addElement("" + i);
        p("items", ((Items) items).inside() + " " + items);
        Table table = new Table();
        for (int i = 0; i < 12; i++) table.put(new Key(i), new Integer(i));
        items.insertElementAt(new Key(4), 0);
        p("table", table.get(new Key(7)) + " " + table.grown + " " + items.indexOf(new Key(4)) + items);
        Random random = new Loaded();
        random.setSeed(5);
        p("random", random.nextInt() + " " + random.nextLong() + " " + (new Random().nextInt(1)));
        p("fault", new Fault() + " " + new Fault("why"));
        InterruptedIOException cut = new InterruptedIOException();
        cut.bytesTransferred += 3;
        p("transferred", cut.bytesTransferred);
        Reference weak = new WeakReference(b);
        Reference alone = unheld();
        p("weak", (weak.get() == b) + " " + alone.get());

        TimeZone gmt = TimeZone.getTimeZone("GMT");
        p("zone", gmt.getID() + gmt.getRawOffset() + gmt.useDaylightTime() + gmt.getOffset(1, 2004, 5, 1, 3, 0)
            + TimeZone.getDefault().getID() + kind(TimeZone.getAvailableIDs()) + new Zone().getRawOffset());
        Calendar day = Calendar.getInstance(gmt), now = Calendar.getInstance();
        day.setTime(new Date(1078012345678L));
        day.set(Calendar.MONTH, Calendar.MARCH);
        day.setTimeZone(gmt);
        p("day", day.get(Calendar.DAY_OF_WEEK) + " " + day.getTime().getTime() + " " + day.getTimeZone().getID());
        p("compared", day.equals(now) + " " + day.after(day) + " " + day.before(day) + " " + day.getTime().toString().substring(0, 19));
        p("almanac", new Almanac().use());

        Runtime runtime = Runtime.getRuntime();
        runtime.gc();
        System.gc();
        p("collected", alone.get() + " " + (weak.get() == b));
        p("system", (runtime.freeMemory() <= runtime.totalMemory()) + " " + System.getProperty("absent"));
        Object plain = new Object();
        p("identity", (System.identityHashCode(plain) == plain.hashCode()) + " " + System.identityHashCode(null));
    }
}
