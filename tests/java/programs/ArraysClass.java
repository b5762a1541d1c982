import java.util.Arrays;

// The helpers in java.util.Arrays.
public class ArraysClass {
    public static void main(String[] args) {
        int[] numbers = {5, -2, 9, 0, 7};
        int[] sorted = Arrays.copyOf(numbers, numbers.length);
        System.out.println(Arrays.equals(numbers, sorted));
        Arrays.sort(sorted);
        System.out.println(Arrays.toString(sorted) + Arrays.equals(numbers, sorted));
        System.out.println(Arrays.binarySearch(sorted, 7) + " " + Arrays.binarySearch(sorted, 1));
        System.out.println(Arrays.toString(Arrays.copyOf(numbers, 7)) + Arrays.toString(Arrays.copyOfRange(numbers, 3, 6)));
        Arrays.sort(numbers, 1, 4);
        System.arraycopy(numbers, 0, numbers, 1, 4);
        System.out.println(Arrays.toString(numbers));

        double[] doubles = {1, Double.NaN, 0.0, -0.0, -3.5};
        String[] words = {"pear", "Zoo", "apple", "", "10", "9"};
        char[] letters = "Banana".toCharArray();
        Arrays.sort(doubles);
        Arrays.sort(words);
        Arrays.sort(letters);
        System.out.println(Arrays.toString(doubles) + Arrays.toString(words) + Arrays.toString(letters));
        System.out.println(Arrays.toString(Arrays.copyOf(words, 7)) + Arrays.toString(new boolean[2]) + Arrays.toString(new long[0]));
        Arrays.fill(doubles, 2);
        Arrays.fill(letters, 1, 3, '-');
        System.out.println(Arrays.toString(doubles) + new String(letters));

        char[][] board = new char[2][3];
        for (char[] row : board) Arrays.fill(row, '.');
        board[1][2] = 'X';
        System.out.println(Arrays.deepToString(board) + Arrays.toString((int[]) null));
    }
}
