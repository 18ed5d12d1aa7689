/** Numbers that start small and overflow by degrees, which the bounds must foresee. */
public class Overflow extends Check {
    static int total, scale = 1;
    int[] cells = new int[2];
    byte age;

    static int grow(int n) { return n * 3 + 1; }
    static void fill(int[] into, int value) { into[1] += value; }

    void run() {
        int sum = 0, power = 1, doubled = 1, a = 1, b = 1, chain = 1;
        for (int i = 0; i < 70000; i++) sum += i;
        for (int i = 0; i < 31; i++) { power *= 2; doubled += doubled; }
        p(sum + " " + (power - 1) + " " + (doubled - 1) + " " + -power + " " + Math.abs(power) + " " + power / -1);
        for (int i = 0; i < 60; i++) { int next = a + b; a = b; b = next; chain = grow(chain); }
        p(a + " " + chain + " " + chain / 7 + " " + chain % 7 + " " + (chain >> 3) + " " + (chain >>> 3));
        int[] alias = cells;
        for (int i = 0; i < 3000; i++) { total += 1000000; fill(alias, 900000); age++; }
        p(total + " " + cells[1] + " " + (cells[1] + cells[1]) + " " + age + " " + age / 2);
        for (int i = 0; i < 12; i++) scale *= 10;
        int width = 50000, nearly = 2147483646;
        nearly++;
        nearly++;
        p(scale + " " + width * width + " " + (long) width * width + " " + nearly);
        int turns = 0;
        for (byte i = 120; i > 0; i++) turns++;
        for (int i = 2147483645; i <= 2147483647 && turns < 20; i++) turns += i < 0 ? 5 : 1;
        p(turns + " " + (Integer.parseInt("2147483647") + 1) + " " + ((int) 1e20 + 1));
    }
}
