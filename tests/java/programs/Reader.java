import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// BufferedReader gives lines, single characters, and null at the end.
public class Reader {
    static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));

    static int readInt() throws IOException {
        while (true) {
            try {
                return Integer.parseInt(IN.readLine().trim());
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    public static void main(String[] args) throws IOException {
        System.out.println(readInt() * 2);
        System.out.println("|" + IN.readLine());
        String line;
        while ((line = IN.readLine()) != null) {
            System.out.println(line.length() + " [" + line + "]");
        }
        System.out.println(IN.readLine());
        IN.close();
        try {
            IN.readLine();
        } catch (IOException e) {
            System.out.println(e);
        }
    }
}
