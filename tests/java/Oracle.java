package oracle;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.charset.StandardCharsets;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;
import javax.tools.*;

/**
 * Compiles and runs many programs in one JVM, which is far quicker than one JVM for each.
 *
 * <p>Its arguments are a folder, and the milliseconds after which a run counts as endless. Each
 * folder in that one is a program: its .java files, and for each run an N.in and an
 * N.rolls. It gains a file "rejected" with the line of the first error, or else for each run an
 * N.out, and an N.end that says how the run ended.
 */
public class Oracle {
    static final int MOST_OUTPUT = 1_000_000;
    static int mostMilliseconds;
    /** As the last line of an N.in, this leaves the program waiting instead of ending its input. */
    static final String WAIT = "\u0000";

    static Iterator<String> rolls;
    static volatile String end;

    public static void main(String[] args) throws Exception {
        PrintStream errors = System.err;
        mostMilliseconds = Integer.parseInt(args[1]);
        try {
            for (Path folder : Files.list(Path.of(args[0])).sorted().toList()) {
                if (compile(folder)) {
                    for (Path input : files(folder, ".in")) run(folder, input.toString().replaceAll("in$", ""));
                }
            }
        } catch (Exception problem) {
            problem.printStackTrace(errors);
            System.exit(1);
        }
        System.exit(0);
    }

    static List<Path> files(Path folder, String extension) throws IOException {
        try (var all = Files.walk(folder)) {
            return all.filter(it -> it.toString().endsWith(extension)).sorted().toList();
        }
    }

    /** The programs call this class for random values and to exit. Their lines stay where they are. */
    static boolean compile(Path folder) throws IOException {
        for (Path file : files(folder, ".java")) {
            Files.writeString(file, Files.readString(file)
                .replaceAll("Math\\s*\\.\\s*random\\s*\\(", "oracle.Oracle.roll(")
                .replaceAll("new\\s+(java\\.util\\.)?Random\\s*\\(\\s*\\)", "new oracle.Oracle.Dice()")
                .replace("System.exit(", "oracle.Oracle.exit("));
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        var problems = new DiagnosticCollector<JavaFileObject>();
        try (var manager = javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var sources = manager.getJavaFileObjectsFromPaths(files(folder, ".java"));
            var options = List.of("-proc:none", "-d", folder.toString());
            if (javac.getTask(null, manager, problems, options, null, sources).call()) return true;
        }
        var errors = problems.getDiagnostics().stream().filter(it -> it.getKind() == Diagnostic.Kind.ERROR);
        var first = errors.findFirst().orElseThrow();
        Files.writeString(folder.resolve("rejected"), first.getLineNumber() + " " + first.getMessage(null));
        return false;
    }

    static void run(Path folder, String stem) throws Exception {
        var output = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int start, int length) {
                if (end != null || size() > MOST_OUTPUT) stop("endless");
                super.write(bytes, start, length);
            }
        };
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.setIn(new Keyboard(Files.readAllLines(Path.of(stem + "in")).iterator()));
        rolls = Files.readAllLines(Path.of(stem + "rolls")).iterator();
        end = null;
        // A new loader gives the program fresh static fields.
        var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        Thread thread = Thread.ofPlatform().daemon().start(() -> launch(folder, loader));
        thread.join(mostMilliseconds);
        Files.writeString(Path.of(stem + "end"), thread.isAlive() ? "endless" : end);
        Files.write(Path.of(stem + "out"), output.toByteArray());
    }

    static void launch(Path folder, ClassLoader loader) {
        try {
            for (Path file : files(folder, ".class")) {
                String path = folder.relativize(file).toString().replace(".class", "");
                Class<?> type = loader.loadClass(path.replace(File.separatorChar, '.'));
                for (Method main : type.getDeclaredMethods()) {
                    if (!main.getName().equals("main")) continue;
                    main.setAccessible(true);
                    main.invoke(receiver(main), main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
                    stop("ended");
                }
            }
            stop("no main");
        } catch (Throwable thrown) {
            Throwable cause = Objects.requireNonNullElse(thrown.getCause(), thrown);
            var frames = Stream.of(cause.getStackTrace()).filter(it -> it.getModuleName() == null && !it.getClassName().startsWith("oracle."));
            int line = frames.findFirst().map(StackTraceElement::getLineNumber).orElse(0);
            if (end == null) end = "crashed " + cause.getClass().getSimpleName() + " " + line;
        }
    }

    static Object receiver(Method main) throws Exception {
        if (Modifier.isStatic(main.getModifiers())) return null;
        var constructor = main.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    static void stop(String how) {
        if (end == null) end = how;
        throw new Error(how);
    }

    public static void exit(int status) {
        stop("ended");
    }

    public static double roll() {
        if (!rolls.hasNext()) stop("out of rolls");
        return Double.parseDouble(rolls.next());
    }

    public static class Dice extends Random {
        @Override
        public int nextInt() { return (int) nextLong(); }

        @Override
        public long nextLong() { return new SplittableRandom(Double.doubleToLongBits(roll())).nextLong(); }

        @Override
        public int nextInt(int bound) { return bound > 0 ? (int) (roll() * bound) : super.nextInt(bound); }

        @Override
        public int nextInt(int origin, int bound) { return origin + nextInt(bound - origin); }

        @Override
        public double nextDouble() { return roll(); }

        @Override
        public float nextFloat() { return nextInt(1 << 24) * 0x1p-24f; }

        @Override
        public boolean nextBoolean() { return roll() >= 0.5; }
    }

    /** Gives one line for each read, as a terminal does. */
    static class Keyboard extends InputStream {
        final Iterator<String> lines;
        InputStream line = nullInputStream();
        boolean isClosed;

        Keyboard(Iterator<String> lines) { this.lines = lines; }

        @Override
        public int read(byte[] bytes, int start, int length) throws IOException {
            if (isClosed) throw new IOException("Stream closed");
            if (line.available() == 0 && lines.hasNext()) {
                String next = lines.next();
                if (next.equals(WAIT)) stop("waiting");
                line = new ByteArrayInputStream((next + "\n").getBytes(StandardCharsets.UTF_8));
            }
            return line.read(bytes, start, length);
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public void close() { isClosed = true; }
    }
}
