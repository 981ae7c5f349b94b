package dev.hotwork.bench.measure;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.Unavailable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Measures a case in a JVM of its own, so that what the JIT learnt from one case cannot colour the next. */
public final class Fork {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The status of a fork that has said why it failed. */
    private static final int FAILED = 1;

    private Fork() {}

    /** Starts that JVM with this one's flags, and waits for its rows. */
    public static List<Row> measure(Request request) throws IOException {
        Path folder = Path.of(request.peers().folder());
        Path question = folder.resolve("request.json");
        Path answer = folder.resolve("rows.json");
        Path log = folder.resolve("fork.log");
        JSON.writeValue(question.toFile(), request);
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(Jmh.flags());
        // JMH's lock would refuse to run beside any other JMH on the machine.
        command.addAll(List.of("-Djmh.ignoreLock=true", "-cp", System.getProperty("java.class.path")));
        command.addAll(List.of(Fork.class.getName(), question.toString(), answer.toString()));
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        int status = process.onExit().join().exitValue();
        if (status != 0) {
            // A JVM that a driver has crashed, or that was killed, leaves no last word.
            String why = status == FAILED
                    ? lastLine(log)
                    : "its JVM ended with status " + status + "; try one backend at a time";
            throw new IOException("case " + request.what() + " failed: " + why);
        }
        return List.of(JSON.readValue(answer.toFile(), Row[].class));
    }

    /** Reads a request from the first file and writes its rows to the second. A failure's last line says why. */
    public static void main(String[] files) {
        try {
            JSON.writeValue(new File(files[1]), here(JSON.readValue(new File(files[0]), Request.class)));
            System.exit(0);
        } catch (OutOfMemoryError e) {
            System.err.println("out of memory; use a smaller --size, or raise -Xmx in JAVA_OPTS");
        } catch (UncheckedIOException | Unavailable e) {
            System.err.println(e.getMessage());
        } catch (IOException | RuntimeException e) {
            System.err.println(Backends.rootCause(e));
        }
        System.exit(FAILED);
    }

    static List<Row> here(Request request) throws IOException {
        if (request.what() == Case.BLADE) {
            return BlowCases.blade(request);
        }
        if (request.what() == Case.HAND) {
            return BlowCases.hand(request);
        }
        if (request.what() == Case.PRESS) {
            return PressCase.measure(request);
        }
        return request.what().isWholePiece() ? BlowCases.strike(request) : KernelCases.measure(request);
    }

    static String lastLine(Path log) {
        try {
            return new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                    .strip()
                    .lines()
                    .reduce((a, b) -> b)
                    .orElse("with no message");
        } catch (IOException e) {
            return e.toString();
        }
    }
}
