// System.exit ends the program at once, past every catch and finally.
public class Exit {
    static void countDown(int n) {
        try {
            if (n == 0) {
                System.err.println("giving up");
                System.out.print("no newline before the end");
                System.out.flush();
                System.exit(0);
            }
            System.out.println(n);
            System.err.printf("%d left%n", n);
            countDown(n - 1);
        } catch (Throwable t) {
            System.out.println("never caught");
        } finally {
            System.out.println("never cleaned up");
        }
    }

    public static void main(String[] args) {
        System.out.print(1);
        System.out.print(2L);
        System.out.print(3f);
        System.out.print('4');
        System.out.print(false);
        System.out.print(System.lineSeparator());
        System.err.print("not on standard output");
        countDown(3);
        System.out.println("never reached");
    }
}
