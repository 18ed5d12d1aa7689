import java.util.*;

/** Monitors, pre-emption and timers, in ways whose outcome no scheduler may change. */
public class Threads extends Check {
    static volatile boolean stop;
    static int count;
    int slot;

    static synchronized void slowly() {
        int seen = count;
        for (int i = 0; i < 9000; i++) { }
        count = seen + 1;
    }

    synchronized void put(int value) { while (slot != 0) wait(); slot = value; notifyAll(); }
    synchronized int take() { while (slot == 0) wait(1000); int v = slot; slot = 0; notify(); return v; }
    synchronized void fail() { synchronized (this) { throw new Error(); } }

    static boolean holds(Object lock) {
        try { lock.notify(); return true; } catch (IllegalMonitorStateException e) { return false; }
    }

    static class Task extends TimerTask {
        int runs;
        public synchronized void run() { if (++runs == 3) cancel(); notify(); }
        synchronized int await(int wanted) { while (runs < wanted) wait(); return runs; }
    }

    void run() {
        Thread spinner = new Thread("spinner") { public void run() { while (!stop) { } } };
        spinner.start();
        Thread.sleep(5);
        p("pre-empted", spinner.isAlive() + " " + spinner.getName() + " " + (Thread.activeCount() > 1));
        stop = true;
        spinner.join();

        Runnable adder = new Runnable() { public void run() { for (int i = 0; i < 5; i++) slowly(); } };
        Thread a = new Thread(adder), b = new Thread(adder, "b");
        a.start();
        b.start();
        synchronized (Threads.class) { int seen = count; Thread.yield(); count = seen + 100; }
        a.join();
        b.join();
        p("no lost update", count);
        try { a.start(); } catch (IllegalThreadStateException e) { p("started twice"); }

        new Thread() { public void run() { for (int i = 1; i <= 5; i++) put(i); } }.start();
        p("in order", "" + take() + take() + take() + take() + take());
        try { fail(); } catch (Error e) { p("released", !holds(this)); }
        Object[] locks = {"text", new int[0], new byte[0], new Object()};
        for (int i = 0; i < locks.length; i++) {
            synchronized (locks[i]) {
                synchronized (locks[i]) { locks[i].wait(1, 5); }
                p("held", holds(locks[i]) + " " + holds(new int[0]));
            }
        }

        final Vector queue = new Vector();
        final Hashtable table = new Hashtable();
        Thread filler = new Thread() { public void run() { queue.addElement(""); table.put("", ""); } };
        synchronized (table) {
            synchronized (queue) { filler.start(); Thread.sleep(20); p("a locked vector", queue.size()); }
            Thread.sleep(20);
            p("a locked table", table.size());
        }
        filler.join();
        p("unlocked", queue.size() + table.size());

        Thread sleeper = new Thread() {
            public void run() {
                p("current", currentThread() == this);
                try { sleep(100000); } catch (InterruptedException e) { p("interrupted"); }
            }
        };
        sleeper.setPriority(Thread.MAX_PRIORITY);
        sleeper.start();
        sleeper.interrupt();
        sleeper.join();
        p("priority", sleeper.getPriority() + " " + b.toString().startsWith("Thread[b,"));
        new Thread().run();

        Timer timer = new Timer();
        long start = System.currentTimeMillis();
        Task[] tasks = {new Task(), new Task(), new Task(), new Task(), new Task(), new Task()};
        timer.schedule(tasks[0], 5);
        timer.schedule(tasks[1], new Date(start + 5));
        timer.schedule(tasks[2], 5, 5);
        timer.schedule(tasks[3], new Date(), 5);
        timer.scheduleAtFixedRate(tasks[4], 5, 5);
        timer.scheduleAtFixedRate(tasks[5], new Date(start), 5);
        for (int i = 0; i < tasks.length; i++) p("runs", tasks[i].await(i < 2 ? 1 : 3));
        p("scheduled", tasks[1].scheduledExecutionTime() - start);
        ((TimerTask) tasks[0]).run();
        timer.cancel();
    }
}
