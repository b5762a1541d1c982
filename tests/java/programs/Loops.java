// Loops, labels and branches.
public class Loops {
    public static void main(String[] args) {
        for (int i = 0, j = 6; i < j; i++, j--) System.out.print(i + "" + j + " ");
        int n = 0;
        do {
            if (++n % 2 == 0) continue;
            System.out.print(n + " ");
        } while (n < 6);
        do System.out.println("once"); while (false);
        while (n-- > 0);
        System.out.println(n);
        for (System.out.print("start "); n < 2; System.out.print("step ")) {
            n++;
        }
        for (;;) {
            if (n++ > 4) break;
        }
        System.out.println(n);

        rows:
        for (int row = 0; row < 5; row++) {
            int col = 0;
            while (true) {
                if (col > row) continue rows;
                if (row * col == 6) break rows;
                System.out.print(row + "," + col++ + " ");
            }
        }
        block: {
            System.out.println("in");
            if (n > 0) break block;
            System.out.println("skipped");
        }

        // An else belongs to the nearest if.
        if (n > 0)
            if (n > 100) System.out.println("large");
        else System.out.println("small");

        for (char c = 'a'; c < 'e'; c++) System.out.print(c);
        for (double x = 0; x < 0.5; x += 0.1) System.out.print(" " + x);
        for (long wide : new int[] {1 << 30}) System.out.println(" " + wide * 8);
        assert n < 0 : "assertions are off by default";
    }
}
