package quiz1;

import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.Scanner;

// One method for each puzzle, with a Scanner for names and another for numbers.
public class Methods {
    static int buzzCount;

    public static void main(String[] args) {
        System.out.println("--- Puzzle 1: The Name Cipher ---");
        int key = nameCipher();
        System.out.println("Cipher key generated: " + key);
        System.out.println("--- Puzzle 2: The Memory Bank ---");
        double average = memoryBank();
        System.out.println("Memory verified! Average: " + new DecimalFormat("0.00").format(average));
        System.out.println("--- Puzzle 3: The Pattern Lock ---");
        System.out.println(pattern(key));
        System.out.println("--- Puzzle 4: The Time Lock ---");
        long total = (long) average;
        long size = Math.abs(total);
        System.out.printf("%s%02d:%02d:%02d%n", total < 0 ? "-" : "", size / 3600, size / 60 % 60, size % 60);
        System.out.println(message(total < 0 ? -1 : (int) (total / 3600)));
        System.out.println("--- Final Challenge ---");
        int code = key % 10 * (String.valueOf(size).charAt(0) - '0') * buzzCount;
        System.out.println(code % 2 == 0 ? "🔓 ESCAPE SUCCESSFUL!" : "🔒 ACCESS DENIED - Try again!");
    }

    static int nameCipher() {
        Scanner names = new Scanner(System.in);
        System.out.print("Enter your first name: ");
        String both = names.nextLine().trim();
        System.out.print("Enter your last name: ");
        both = both.concat(names.nextLine().trim());
        int sum = -1;
        for (char c : both.toCharArray()) {
            if (Character.isDigit(c)) {
                sum = Math.max(sum, 0) + Character.getNumericValue(c);
            }
        }
        return sum < 0 ? both.length() : sum;
    }

    static double readNumber(Scanner numbers, String prompt) {
        System.out.print(prompt);
        while (!numbers.hasNextDouble()) {
            numbers.next();
            System.out.print("That is not a number. " + prompt);
        }
        return numbers.nextDouble();
    }

    static double memoryBank() {
        Scanner numbers = new Scanner(System.in);
        ArrayList<Double> bank = new ArrayList<>();
        double sum = 0;
        while (bank.size() < 6) {
            bank.add(readNumber(numbers, "Enter memory bank value " + (bank.size() + 1) + ": "));
            sum += bank.get(bank.size() - 1);
        }
        String[] ordinals = {"1st", "2nd", "3rd", "4th", "5th", "6th"};
        int position = (int) (Math.random() * 6) + 1;
        if (readNumber(numbers, "Enter the " + ordinals[position - 1] + " value again: ") != bank.get(position - 1)) {
            System.out.println("Wrong! Start over.");
            return memoryBank();
        }
        numbers.close();
        return sum / 6;
    }

    static boolean hasDigit(int number, int digit) {
        for (; number > 0; number /= 10) {
            if (number % 10 == digit) {
                return true;
            }
        }
        return false;
    }

    static String pattern(int key) {
        StringBuilder line = new StringBuilder();
        for (int n = 1; n <= 20; n++) {
            if (n > 1) {
                line.append(", ");
            }
            if (key > 1 && n % key == 0) {
                if (hasDigit(n, key)) {
                    line.append("FIZZ");
                } else {
                    buzzCount++;
                }
                line.append("BUZZ");
            } else if (hasDigit(n, key)) {
                line.append("FIZZ");
            } else {
                line.append(n);
            }
        }
        return line.toString();
    }

    static String message(int hours) {
        return switch (hours) {
            case 0 -> "Midnight escape!";
            case 1, 2, 3, 4, 5 -> "Dawn break!";
            case 6, 7, 8, 9, 10, 11 -> "Morning mission!";
            case 12, 13, 14, 15, 16, 17 -> "Afternoon adventure!";
            case 18, 19, 20, 21, 22, 23 -> "Evening escape!";
            default -> "Time anomaly detected!";
        };
    }
}
