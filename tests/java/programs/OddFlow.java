// Valid programs at the edge of definite assignment and reachability.
public class OddFlow {
    static final boolean ALWAYS = true;
    static final int SIZE;
    final int field;

    static {
        SIZE = 2;
    }

    OddFlow(boolean big) {
        if (big) field = 100;
        else this.field = 1;
    }

    static int loops(int n) { while (ALWAYS) { if (++n > 3) return n; } }
    static int forever(int n) { for (;;) { for (;;) break; if (n-- < 0) return n; } }
    static int once() { do { return 1; } while (false); }
    static int folded() { while (1 < 2) { return 2; } }
    static int throwing() { throw new IllegalStateException(); }
    static int guarded() { try { return throwing(); } catch (Exception e) { return 3; } }
    static int cases(int n) { switch (n) { case 1: default: return 4; } }
    static int arrows(int n) { switch (n) { case 1 -> { return 5; } default -> throw new Error(); } }

    public static void main(String[] args) {
        int n = args.length;
        int a;
        while (true) {
            if (n == 0) { a = 1; break; }
        }
        int b;
        if (n == 0 && (b = 2) > 0) System.out.println(b);
        if (!(n != 0 || (b = 3) < 0)) System.out.println(b);
        int c;
        if (ALWAYS) c = 4;
        int never;
        if (false) System.out.println(never);
        if (false && never > 0) return;
        final int d;
        switch (n) {
            case 0: d = 5; break;
            case 1: return;
            default: d = 6;
        }
        int e;
        try { e = Integer.parseInt("x"); } catch (NumberFormatException x) { e = 7; }
        int f;
        try { n++; } finally { f = 8; }
        int g;
        do { g = 9; } while (g < 0);
        int h;
        found: { if (n > 0) { h = 10; break found; } h = 11; }
        int i = (i = 6) * 2;
        int j;
        boolean unused = n > 0 ? (j = 13) > 0 : (j = 14) > 0;
        for (int k = 0; k < 2; k++) { final int each; each = k; n += each; }
        int k;
        for (k = 15; k < 0; ) { }
        System.out.println(a + " " + c + " " + d + " " + e + " " + f + " " + g + " " + h + " " + i + " " + j + " " + k);
        System.out.println(loops(0) + " " + forever(2) + " " + once() + folded() + guarded() + cases(0) + arrows(1));
        System.out.println(new OddFlow(true).field + SIZE);
        if (ALWAYS) return;
        System.out.println("reachable as far as the compiler knows");
    }
}
