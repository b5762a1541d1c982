// Operands go left to right, and compound assignment hides a cast.
public class EvaluationOrder {
    static int total = 1;

    static int say(int n) {
        System.out.print("<" + n + ">");
        return n;
    }

    static boolean say(boolean b) {
        System.out.print("<" + b + ">");
        return b;
    }

    static int bump() {
        total += 100;
        return 1;
    }

    public static void main(String[] args) {
        int i = 5;
        i = i++;
        System.out.println(i);
        i = i++ + ++i * i--;
        System.out.println(i);
        i += i += 2;
        System.out.println(i + (i = 3) + i);
        total += bump();
        System.out.println(total + " " + bump() + " " + total);
        System.out.println(say(1) + say(2) * say(3));
        System.out.println(say(false) && say(true) || say(true) || say(false));
        System.out.println(say(false) & say(true) | say(true) ^ say(true));

        int[] a = {10, 20, 30, 40};
        int k = 0;
        a[k++] = a[k++] + k;
        a[k] = k = 3;
        a[say(1)] += say(5);
        a[say(3)]++;
        System.out.println(a[0] + " " + a[1] + " " + a[2] + " " + a[3]);
        try {
            a[say(9)] = say(1);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(" after the right side");
        }
        try {
            a[say(9)] += say(1);
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(" before the right side");
        }

        byte b = 127;
        b++;
        System.out.println(b + " " + (b += 300) + " " + (b = -8) + " " + (b >>>= 1));
        short s = 1000;
        s *= s;
        int n = 10;
        n *= 1.55;
        n -= 0.5;
        n /= 0.3;
        System.out.println(s + " " + n + " " + (n += 1e20) + " " + (n <<= 33L));
        boolean flag = true;
        flag &= say(false);
        flag ^= true;
        flag |= say(false);
        String text = null;
        text += 1 + 2;
        text += 'c';
        text += flag;
        System.out.println(text);
    }
}
