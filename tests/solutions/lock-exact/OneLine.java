import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class OneLine {
    static final int[] CODE = {42, 7, 315};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        System.out.print("Enter the three numbers, separated by spaces: ");
        String[] parts = reader.readLine().trim().split(" +");
        int[] entered = new int[3];
        for (int i = 0; i < 3; i++) {
            entered[i] = Integer.parseInt(parts[i]);
        }
        if (entered[0] != CODE[0] || entered[1] != CODE[1] || entered[2] != CODE[2]) {
            System.out.println("Access denied.");
        } else {
            System.out.println("Unlocked!");
        }
    }
}
