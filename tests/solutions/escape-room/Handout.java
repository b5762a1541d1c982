import java.util.Scanner;

public class Handout {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("=== DIGITAL ESCAPE ROOM ===");

        System.out.print("Enter your first name: ");
        String first = in.nextLine();
        System.out.print("Enter your last name: ");
        String last = in.nextLine();
        String name = first + last;
        int key = 0;
        boolean hasDigit = false;
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (Character.isDigit(c)) {
                key += c - '0';
                hasDigit = true;
            }
        }
        if (!hasDigit) {
            key = name.length();
        }
        System.out.println("Cipher key generated: " + key);

        double[] values = new double[6];
        boolean verified;
        do {
            System.out.println();
            for (int i = 0; i < values.length; i++) {
                System.out.print("Enter memory bank value " + (i + 1) + ": ");
                values[i] = in.nextDouble();
            }
            int position = (int) (Math.random() * 6) + 1;
            System.out.print("Verification: Re-enter value " + position + ": ");
            verified = in.nextDouble() == values[position - 1];
            if (!verified) {
                System.out.println("✗ Memory check failed. Start again.");
            }
        } while (!verified);
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        double average = sum / 6;
        System.out.printf("✓ Memory verified! Average: %.2f%n", average);

        System.out.println("\nPattern Lock Sequence:");
        int buzzCount = 0;
        for (int n = 1; n <= 20; n++) {
            boolean divisible = key > 1 && n % key == 0;
            boolean contains = n % 10 == key || (n >= 10 && n / 10 == key);
            if (divisible && contains) {
                System.out.print("FIZZBUZZ");
            } else if (divisible) {
                System.out.print("BUZZ");
                buzzCount++;
            } else if (contains) {
                System.out.print("FIZZ");
            } else {
                System.out.print(n);
            }
            System.out.print(n < 20 ? ", " : "\n");
        }

        int seconds = (int) average;
        int hours = seconds / 3600;
        System.out.printf("%nTime Lock: %02d:%02d:%02d%n", hours, seconds % 3600 / 60, seconds % 60);
        switch (hours) {
            case 0:
                System.out.println("Midnight escape!");
                break;
            case 1, 2, 3, 4, 5:
                System.out.println("Dawn break!");
                break;
            case 6, 7, 8, 9, 10, 11:
                System.out.println("Morning mission!");
                break;
            case 12, 13, 14, 15, 16, 17:
                System.out.println("Afternoon adventure!");
                break;
            case 18, 19, 20, 21, 22, 23:
                System.out.println("Evening escape!");
                break;
            default:
                System.out.println("Time anomaly detected!");
        }

        int lastDigit = key % 10;
        int firstDigit = seconds;
        while (firstDigit >= 10) {
            firstDigit /= 10;
        }
        int code = lastDigit * firstDigit * buzzCount;
        System.out.println("\nMaster Code Calculation:");
        System.out.println("Last digit of cipher (" + lastDigit + ") × First digit of average (" + firstDigit
                + ") × BUZZ count (" + buzzCount + ") = " + code);
        if (code % 2 == 0) {
            System.out.println("🔓 ESCAPE SUCCESSFUL!");
        } else {
            System.out.println("🔒 ACCESS DENIED - Try again!");
        }
        in.close();
    }
}
