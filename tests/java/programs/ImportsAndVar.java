package course.week3;

import static java.lang.Integer.MAX_VALUE;
import static java.lang.Integer.parseInt;
import static java.lang.Math.*;
import static java.lang.System.out;

import java.lang.String;
import java.util.*;
import java.util.ArrayList;

// A package, static imports, qualified names and var.
public class ImportsAndVar {
    enum Level { LOW }

    // A method of the class hides an imported one of the same name.
    static int min(int a, int b) {
        return -1;
    }

    public static void main(java.lang.String[] args) {
        var count = 7;
        var ratio = count / 2f;
        var letter = 'a';
        var wide = 1L << 40;
        final var small = 10;
        byte fits = small;
        letter += count;
        out.println(count / 2 + " " + ratio + " " + letter + " " + wide + " " + fits);
        var names = new ArrayList<String>();
        names.add("red");
        for (var name : names) out.println(name.length());
        var grid = new int[][] {{1, 2}, {3}};
        for (var row : grid) {
            for (var i = 0; i < row.length; i++) out.print(row[i]);
        }
        out.println();
        out.println(max(2, 3) + " " + min(2, 3) + " " + sqrt(16) + " " + PI + " " + (MAX_VALUE - parseInt("7")));
        java.text.DecimalFormat format = new java.text.DecimalFormat("0.0");
        java.lang.System.out.println(format.format(java.lang.Math.E));
        try {
            Level.valueOf("HIGH");
        } catch (IllegalArgumentException e) {
            out.println(e.getMessage());
        }
    }
}
