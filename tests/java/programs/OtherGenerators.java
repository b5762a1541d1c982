import java.security.SecureRandom;
import java.util.Random;
import java.util.concurrent.*;

public class OtherGenerators {
    public static void main(String[] args) {
        Random rolled = new Random();
        System.out.println(rolled.nextInt() + " " + rolled.nextLong());
        Random[] all = {new SecureRandom(), ThreadLocalRandom.current()};
        for (Random dice : all) {
            System.out.println((dice instanceof SecureRandom) + " " + (dice instanceof ThreadLocalRandom));
            System.out.println(dice.nextInt(1) + " " + dice.nextInt(7, 8) + " " + (dice.nextDouble() < 1));
            try {
                dice.nextInt(0);
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
            try {
                dice.nextInt(3, 3);
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
            try {
                dice.setSeed(1);
            } catch (UnsupportedOperationException e) {
                System.out.println(e);
            }
        }
        ThreadLocalRandom local = ThreadLocalRandom.current();
        System.out.println((local == all[1]) + " " + local.nextInt(4, 5) + " " + new SecureRandom().nextInt(1));
    }
}
