import java.io.IOException;
import java.util.InputMismatchException;
import java.util.NoSuchElementException;

// The common exceptions, their messages and which catch takes them.
public class Exceptions {
    static void fail(int how) throws Exception {
        switch (how) {
            case 0 -> System.out.println(1 / how);
            case 1 -> Integer.parseInt("x");
            case 2 -> "abc".charAt(-1);
            case 3 -> System.out.println((new int[3])[how]);
            case 4 -> throw new InputMismatchException();
            case 5 -> throw new IOException("checked");
            case 6 -> throw new Exception("plain");
            case 7 -> throw new UnsupportedOperationException("");
            case 8 -> throw new RuntimeException("outer", new IllegalStateException("inner"));
            default -> throw new Error("serious");
        }
    }

    public static void main(String[] args) {
        for (int how = 0; how < 10; how++) {
            try {
                fail(how);
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                System.out.println("argument or index: " + e);
            } catch (NoSuchElementException e) {
                System.out.println("element: " + e + " " + e.getMessage());
            } catch (RuntimeException e) {
                System.out.println("runtime: " + e.toString() + " caused by " + e.getCause());
            } catch (Exception e) {
                System.out.println("exception: " + e + " " + (e instanceof IOException));
                e.printStackTrace();
            } catch (Throwable t) {
                System.out.println("throwable: " + t.getMessage());
            }
        }
        RuntimeException kept = new IllegalArgumentException("made early");
        try {
            try {
                throw kept;
            } catch (Exception e) {
                // Only unchecked exceptions can arrive here, so main need declare none.
                throw e;
            }
        } catch (IllegalArgumentException e) {
            System.out.println(e == kept);
        }
    }
}
