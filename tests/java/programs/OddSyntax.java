import java.util.*;
import java.util.Scanner;
import java.util.Scanner;
import java.io.File;
import javax.swing.*;

/** Odd but valid declarations, names and expressions. */
final public class OddSyntax {
    ;
    static int size = 1;;
    static int size() { return size; };
    static int pair()[] { return new int[] {1, 2,}; }
    static byte tiny() { return 'a'; }
    void OddSyntax() { System.out.println("a method, not a constructor"); }

    @SuppressWarnings("unused")
    static public final void main(final String args[]) throws Exception {
        byte b = 100 + 27;
        char c = 65, d = 'a' + 1;
        short s = 'x';
        final int ten = 10;
        byte product = ten * 12, chosen = ten > 5 ? 1 : 1000;
        Character boxed = 66;
        Byte boxedByte = 3;
        System.out.println(b + " " + c + d + " " + s + " " + product + " " + chosen + boxed + boxedByte + tiny());

        int[] row = {,}, grid[] = {{1}, {2, 3}};
        int plain = 4, list[] = {plain}, $ = 5, _x = 6;
        System.out.println(row.length + grid[1][1] + list[0] + $ + _x + pair()[1] + new int[] {7}[0]);

        int var = 1, record = 2, yield = 3, sealed = 4, permits = 5, module = 6, when = 7, to = 8, main = 9;
        record = var + yield;
        record++;
        System.out.println(record + sealed + permits + module + when + to + main);
        String String = "text";
        int Scanner = String.length();
        Random Random = new Random(Scanner);
        System.out.println(String.valueOf(Random.nextInt(10)));

        int size = size() + OddSyntax.size;
        size: for (;;) break size;
        { int inner = 1; } { double inner = 2; } { }
        ;;
        if (size > 5); else;
        switch (size) { }
        (size)++;
        (size) = (size) - (plain) + (int) +1.5 - -1;
        System.out.println(size+++plain + " " + (size<plain == plain>size) + " " + (size-->0));
        boolean done;
        if (done = size > 0) new OddSyntax().OddSyntax();
        System /* here */ . out // and here
            . println("a" + + 1 + - 1 + ~1 + !done);
        https://example.com is a label and a comment
        /**/ /***/ /* /* */ System.out.println(((OddSyntax) null).size);
    }
};
