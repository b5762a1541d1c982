import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Prints src/java/jdk.txt: the names in this JDK that the interpreter must know of. */
public class Inventory {
    static final List<String> PACKAGES =
        List.of("java.io", "java.lang", "java.security", "java.text", "java.util", "java.util.concurrent");

    static final List<String> SUPPORTED = List.of("""
        Object Enum CharSequence String StringBuilder Number Boolean Byte Short Character Integer
        Long Float Double Math System IO Thread PrintStream InputStream InputStreamReader
        BufferedReader Scanner Random SecureRandom ThreadLocalRandom Arrays List ArrayList
        DecimalFormat Locale
        Throwable Error Exception RuntimeException ArithmeticException ArrayStoreException
        ClassCastException IndexOutOfBoundsException ArrayIndexOutOfBoundsException
        StringIndexOutOfBoundsException NegativeArraySizeException NullPointerException
        IllegalArgumentException IllegalStateException NumberFormatException
        UnsupportedOperationException NoSuchElementException InputMismatchException
        ConcurrentModificationException IOException FileNotFoundException InterruptedException
        IllegalFormatException DuplicateFormatFlagsException FormatFlagsConversionMismatchException
        IllegalFormatCodePointException IllegalFormatConversionException IllegalFormatFlagsException
        IllegalFormatPrecisionException IllegalFormatWidthException MissingFormatArgumentException
        MissingFormatWidthException UnknownFormatConversionException
        """.split("\\s+"));

    public static void main(String[] args) throws Exception {
        var classes = new HashMap<String, Class<?>>();
        for (String name : PACKAGES) {
            var found = publicClasses(name);
            found.forEach(it -> classes.put(it.getSimpleName(), it));
            print("package " + name, found.stream().map(Class::getSimpleName).sorted());
        }
        List<Class<?>> supported = SUPPORTED.stream().<Class<?>>map(classes::get).toList();
        for (Class<?> type : supported) {
            // The list has each class before its subclasses, so in reverse the nearest comes first.
            var ancestry = supported.reversed().stream().filter(it -> it.isAssignableFrom(type));
            print("class", ancestry.map(Class::getSimpleName));
            print("members " + type.getSimpleName(), members(type, supported).sorted());
        }
    }

    static List<Class<?>> publicClasses(String name) throws Exception {
        var classes = new ArrayList<Class<?>>();
        var folder = Path.of(URI.create("jrt:/java.base/" + name.replace('.', '/')));
        for (Path file : Files.list(folder).toList()) {
            String[] parts = file.getFileName().toString().split("\\.");
            if (parts.length == 2 && parts[0].matches("\\w+") && parts[1].equals("class")) {
                classes.add(Class.forName(name + "." + parts[0], false, null));
            }
        }
        classes.removeIf(it -> !Modifier.isPublic(it.getModifiers()));
        return classes;
    }

    /** Without those that it has from a supported supertype. */
    static Stream<String> members(Class<?> type, List<Class<?>> supported) {
        var overloads = new HashMap<String, String>();
        Stream.concat(Stream.of(type.getMethods()), Stream.of(type.getConstructors()))
            .filter(it -> it.getDeclaringClass() == type || !supported.contains(it.getDeclaringClass()))
            .forEach(it -> {
                String name = it instanceof Method ? it.getName() : "new";
                String arity = it.isVarArgs() ? "*" : "" + it.getParameterCount();
                if (Stream.of(it.getParameterTypes()).allMatch(Class::isPrimitive)) arity += "p";
                overloads.put(name + List.of(it.getParameterTypes()), name + "/" + arity);
            });
        return Stream.of(
                overloads.values().stream(),
                Stream.of(type.getFields()).map(Field::getName),
                Stream.of(type.getClasses()).map(Class::getSimpleName))
            .flatMap(it -> it);
    }

    static void print(String start, Stream<String> words) {
        System.out.print(Stream.concat(Stream.of(start), words).collect(Collectors.joining(" ")) + "\n");
    }
}
