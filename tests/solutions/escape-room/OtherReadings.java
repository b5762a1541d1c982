import java.util.Scanner;

// The full name includes its space, and FIZZBUZZ counts as a BUZZ.
public class OtherReadings {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.print("First name: ");
        String fullName = sc.nextLine();
        System.out.print("Last name: ");
        fullName = fullName + " " + sc.nextLine();
        String digits = fullName.replaceAll("[^0-9]", "");
        int key = digits.isEmpty() ? fullName.length() : 0;
        for (int i = 0; i < digits.length(); i++) {
            key += Integer.parseInt(digits.substring(i, i + 1));
        }
        System.out.println("Cipher key generated: " + key);

        double average = 0;
        boolean remembered = false;
        while (!remembered) {
            double[] bank = new double[7];
            double sum = 0;
            for (int i = 1; i <= 6; i++) {
                System.out.printf("Value %d of 6: ", i);
                bank[i] = Double.parseDouble(sc.nextLine());
                sum += bank[i];
            }
            average = sum / 6;
            int position = (int) (Math.random() * 6) + 1;
            System.out.println("DEBUG expecting " + bank[position]);
            System.out.printf("Re-enter value %d: ", position);
            remembered = Double.parseDouble(sc.nextLine()) == bank[position];
            System.out.println(remembered ? "Correct!" : "Incorrect! Start over.");
        }
        System.out.printf("Average: %.2f%n", average);

        int count = 0;
        for (int i = 1; i <= 20; i++) {
            boolean fizz = key <= 9 && Integer.toString(i).indexOf('0' + key) >= 0;
            boolean buzz = key >= 2 && i % key == 0;
            if (fizz) System.out.print("FIZZ");
            if (buzz) {
                System.out.print("BUZZ");
                count++;
            }
            if (!fizz && !buzz) System.out.print(i);
            System.out.print(" ");
        }
        System.out.println();

        int time = (int) average;
        int h = time / 3600;
        System.out.printf("Time Lock: %02d:%02d:%02d%n", h, time % 3600 / 60, time % 60);
        switch (h == 0 ? -1 : h / 6) {
            case -1 -> System.out.println("Midnight escape!");
            case 0 -> System.out.println("Dawn break!");
            case 1 -> System.out.println("Morning mission!");
            case 2 -> System.out.println("Afternoon adventure!");
            case 3 -> System.out.println("Evening escape!");
            default -> System.out.println("Time anomaly detected!");
        }

        int lead = Math.abs(time);
        while (lead > 9) lead /= 10;
        int code = key % 10 * lead * count;
        System.out.printf("Master code: %d x %d x %d = %d%n", key % 10, lead, count, code);
        if (code % 2 != 0) System.out.println("🔒 ACCESS DENIED - Try again!");
        else System.out.println("🔓 ESCAPE SUCCESSFUL!");
        sc.close();
    }
}
