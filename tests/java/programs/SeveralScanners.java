import java.util.Scanner;

// Each Scanner keeps the rest of the line it read; closing one closes System.in.
public class SeveralScanners {
    static int ask(String prompt) {
        System.out.print(prompt);
        Scanner fresh = new Scanner(System.in);
        return fresh.nextInt();
    }

    public static void main(String[] args) {
        System.out.println(ask("First? ") + ask("Second? "));
        Scanner numbers = new Scanner(System.in);
        Scanner words = new Scanner(System.in);
        System.out.println(numbers.nextInt());
        System.out.println(words.nextLine());
        System.out.println(numbers.nextInt());

        Scanner kept = null;
        try (Scanner in = new Scanner(System.in)) {
            kept = in;
            System.out.println(in.nextLine());
            System.out.println(in.nextInt());
        } catch (RuntimeException e) {
            System.out.println(e);
            try {
                kept.next();
            } catch (IllegalStateException closed) {
                System.out.println(closed);
            }
        } finally {
            System.out.println("finally");
        }
        kept.close();
        System.out.println(numbers.nextInt());
        Scanner late = new Scanner(System.in);
        System.out.println(late.hasNextLine());
        try {
            late.nextLine();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }
}
