import java.util.Random;

// A seeded Random gives the same sequence everywhere.
public class SeededRandom {
    public static void main(String[] args) {
        for (long seed : new long[] {0, 42, -1, 123456789012345L}) {
            Random random = new Random(seed);
            System.out.println(random.nextInt() + " " + random.nextLong() + " " + random.nextBoolean());
            System.out.println(random.nextDouble() + " " + random.nextFloat());
            for (int bound : new int[] {1, 6, 16, 100, (1 << 30) + 1, Integer.MAX_VALUE}) {
                System.out.print(random.nextInt(bound) + " ");
            }
            System.out.println();
            System.out.println(random.nextInt(1, 7) + " " + random.nextInt(0, 16) + " " + random.nextInt(-5, 5));
            System.out.println(random.nextInt(0, (1 << 30) + 1) + " " + random.nextInt(-2000000000, 2000000000));
            System.out.println(random.nextDouble(10) + " " + random.nextDouble(1.5, 2.5));
        }
        Random random = new Random(7);
        int first = random.nextInt(1000);
        random.setSeed(7);
        System.out.println(first == random.nextInt(1000));
        try {
            random.nextInt(0);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        try {
            random.nextInt(5, 5);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(random.nextInt(1000));
    }
}
