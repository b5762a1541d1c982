// Every way out of a try passes through its finally.
public class Finally {
    static int keepsValue() {
        int n = 1;
        try {
            return n;
        } finally {
            n = 2;
            System.out.println("n is " + n);
        }
    }

    static int swallows() {
        try {
            throw new IllegalStateException("lost");
        } finally {
            return 3;
        }
    }

    static int cancelsReturn() {
        while (true) {
            try {
                return 1;
            } finally {
                break;
            }
        }
        return 4;
    }

    static void replaces() {
        try {
            throw new ArithmeticException("first");
        } catch (ArithmeticException e) {
            throw new IllegalStateException("second");
        } catch (IllegalStateException e) {
            System.out.println("a sibling catch is not tried");
        } finally {
            System.out.println("cleaning up");
        }
    }

    public static void main(String[] args) {
        System.out.println(keepsValue() + " " + swallows() + " " + cancelsReturn());
        outer:
        for (int i = 0; i < 4; i++) {
            try {
                for (int j = 0; j < 2; j++) {
                    try {
                        if (i == 0) continue;
                        if (i == 1) continue outer;
                        break outer;
                    } finally {
                        System.out.print("inner" + i + j + " ");
                    }
                }
            } finally {
                System.out.println("outer" + i);
            }
        }
        try {
            replaces();
        } catch (RuntimeException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(10 + switch (args.length) {
            default -> {
                try {
                    yield 5 + 1 / args.length;
                } catch (ArithmeticException e) {
                    yield 7;
                } finally {
                    System.out.println("yielding");
                }
            }
        });
    }
}
