// Arrays: defaults, sharing, several dimensions and their exceptions.
public class ArrayBasics {
    static int[] doubled(int[] values) {
        values[0] = -1;
        values = new int[] {values[1] * 2, values[2] * 2};
        return values;
    }

    public static void main(String[] args) {
        System.out.println(new int[1][0].length + " " + (new long[1])[0] + " " + (new double[1])[0] + " " + (new float[1])[0]);
        System.out.println((new boolean[1])[0] + " " + (int) (new char[1])[0] + " " + (new String[1])[0]);
        int[] a = {1, 2, 3};
        int[] alias = a;
        int[] copy = a.clone();
        System.out.println(doubled(a)[1] + " " + alias[0] + " " + copy[0] + " " + (a == alias) + " " + a.equals(copy));
        for (int value : a) {
            a[2] = 30;
            value++;
            System.out.print(value + " ");
        }
        double[] widened = {1, 'a', 2L, 0.5f};
        System.out.println(widened[1] + " " + a['\2']);

        int[][] triangle = new int[5][];
        System.out.println(triangle[0] == null);
        for (int row = 0; row < triangle.length; row++) {
            triangle[row] = new int[row + 1];
            for (int col = 0; col <= row; col++) {
                triangle[row][col] = col == 0 || col == row ? 1 : triangle[row - 1][col - 1] + triangle[row - 1][col];
                System.out.print(triangle[row][col] + " ");
            }
            System.out.println();
        }
        int[][] shallow = triangle.clone();
        shallow[1][0] = 9;
        String[][][] cube = new String[2][3][4];
        cube[1][2][3] += "!";
        System.out.println(triangle[1][0] + " " + cube[1][2][3] + " " + cube[0][2][3] + " " + cube[1].length);

        int[][] jagged = {{1}, {}, null};
        for (int i = -1; i < 3; i++) {
            try {
                System.out.println(jagged[i][0]);
                System.out.println(new int[i - 2].length);
            } catch (ArrayIndexOutOfBoundsException | NegativeArraySizeException e) {
                System.out.println(e);
            } catch (NullPointerException e) {
                System.out.println("no row");
            }
        }
    }
}
