import java.util.Scanner;

// Whole numbers in six variables, and one pattern entry a line.
public class OwnWords {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("You wake up in a locked room. Solve 5 puzzles to get out.");
        System.out.println("What's your first name?");
        String name = keyboard.nextLine().trim();
        System.out.println("And your last name?");
        name += keyboard.nextLine().trim();
        int key = 0, digits = 0;
        for (char c : name.toCharArray()) {
            if (c >= '0' && c <= '9') {
                key += Character.getNumericValue(c);
                digits++;
            }
        }
        if (digits == 0) key = name.length();
        System.out.println("Your cipher key is " + key);

        int a, b, c, d, e, f;
        while (true) {
            System.out.println("Type 6 numbers and remember them.");
            a = keyboard.nextInt();
            b = keyboard.nextInt();
            c = keyboard.nextInt();
            d = keyboard.nextInt();
            e = keyboard.nextInt();
            f = keyboard.nextInt();
            int pick = (int) (Math.random() * 6) + 1;
            int wanted = f;
            if (pick == 1) wanted = a;
            if (pick == 2) wanted = b;
            if (pick == 3) wanted = c;
            if (pick == 4) wanted = d;
            if (pick == 5) wanted = e;
            System.out.println("What was number #" + pick + "?");
            if (keyboard.nextInt() == wanted) break;
            System.out.println("Nope, from the top.");
        }
        double mean = ((double) a + b + c + d + e + f) / 6;
        System.out.println("Good memory. The average is " + String.format("%.2f", mean));

        int buzzes = 0;
        for (int i = 1; i < 21; i++) {
            String word = "";
            if (key < 10 && ("" + i).contains("" + key)) word += "FIZZ";
            if (key != 0 && key != 1 && i % key == 0) word += "BUZZ";
            if (word.equals("BUZZ")) buzzes++;
            System.out.println(word.isEmpty() ? "" + i : word);
        }

        int total = (int) mean;
        System.out.printf("The clock shows %02d:%02d:%02d\n", total / 3600, total / 60 % 60, total % 60);
        switch (total / 3600) {
            case 0: System.out.println("Midnight escape!"); break;
            case 1: case 2: case 3: case 4: case 5:
                System.out.println("Dawn break!"); break;
            case 6: case 7: case 8: case 9: case 10: case 11:
                System.out.println("Morning mission!"); break;
            case 12: case 13: case 14: case 15: case 16: case 17:
                System.out.println("Afternoon adventure!"); break;
            case 18: case 19: case 20: case 21: case 22: case 23:
                System.out.println("Evening escape!"); break;
            default: System.out.println("Time anomaly detected!");
        }

        int master = key % 10 * (("" + Math.abs(total)).charAt(0) - '0') * buzzes;
        System.out.println("Master code: " + master);
        System.out.println(master % 2 == 0 ? "ESCAPE SUCCESSFUL!" : "ACCESS DENIED - Try again!");
        keyboard.close();
    }
}
