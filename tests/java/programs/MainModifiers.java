import java.text.ParseException;

// Neither C:\\users nor \uuu0041 is a malformed escape.
public final class MainModifiers {
    @SafeVarargs
    final synchronized static strictfp public void main(final String... args) throws ParseException, Exception {
        System.out.println(args.length + " C:\\users \u0041".length());
    }
}
