import java.util.InputMismatchException;
import java.util.NoSuchElementException;
import java.util.Scanner;

// Tokens, lines, mismatches and the end of input.
public class ScannerTokens {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + " [" + in.nextLine() + "] [" + in.nextLine() + "]");
        System.out.println(in.nextInt() + " " + in.next() + " [" + in.nextLine() + "]");
        System.out.println(in.nextDouble() + " " + in.nextLong() + " " + in.nextBoolean() + " " + in.nextFloat());
        System.out.println(in.nextByte() + " " + in.nextShort() + " " + in.next().charAt(0));
        in.nextLine();

        // Looking ahead consumes nothing, not even blank lines.
        System.out.println(in.hasNextInt() + " [" + in.nextLine() + "] [" + in.nextLine() + "]");

        // A token that does not match stays to be read.
        for (int i = 0; i < 3; i++) {
            try {
                System.out.println(in.nextInt());
            } catch (InputMismatchException e) {
                System.out.println(e + " [" + in.nextLine() + "]");
            }
        }
        while (in.hasNext()) {
            if (in.hasNextInt()) System.out.println("int " + in.nextInt());
            else if (in.hasNextLong()) System.out.println("long " + in.nextLong());
            else if (in.hasNextDouble()) System.out.println("double " + in.nextDouble());
            else if (in.hasNextBoolean()) System.out.println("boolean " + in.nextBoolean());
            else System.out.println("word " + in.next());
        }
        while (in.hasNextLine()) System.out.println("[" + in.nextLine() + "]");
        try {
            in.nextLine();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
        try {
            in.nextInt();
        } catch (NoSuchElementException e) {
            System.out.println(e);
        }
    }
}
