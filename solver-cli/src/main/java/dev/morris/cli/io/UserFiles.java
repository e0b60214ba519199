package dev.morris.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.files.Causes;
import dev.morris.files.Disk;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Text;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** Reads and saves the files that users name. Every failure is bad input that names the file and the cause. */
public final class UserFiles {
    /** Makes something of a file's bytes. */
    @FunctionalInterface
    public interface Reading<T> {
        T from(InputStream in) throws IOException;
    }

    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");
    private static final Path STANDARD_ERROR = Path.of("/dev/stderr");
    private static final Path DESCRIPTORS = Path.of("/dev/fd");

    private UserFiles() {}

    /** The path of a name that a user typed. */
    public static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(Text.printable("that cannot name a file: " + e.getReason()));
        }
    }

    /** Reads a file, or standard input if its name is {@code -}. */
    public static <T> T read(Path file, Terminal terminal, Reading<T> reading) {
        try {
            if (file.toString().equals("-")) {
                return reading.from(terminal.in());
            }
            refuseFolder(file);
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
            // The file may be a pipe. Unlike Files.newInputStream, FileInputStream can tell how much waits in one;
            // the buffer hides its readAllBytes and readNBytes, which seek.
            try (InputStream in = new BufferedInputStream(new FileInputStream(file.toFile()))) {
                return reading.from(in);
            }
        } catch (IOException e) {
            throw refusal("read", file, e);
        }
    }

    /**
     * Saves text as UTF-8. Whatever happens, a file holds either its old content or all of the new, and keeps its mode
     * and the symbolic links to it. A pipe, a device or a stream that the shell has opened is added to instead.
     */
    public static void save(Path file, Terminal terminal, String text) {
        try {
            refuseFolder(file);
            List<Path> links = Disk.linkChain(file);
            Path target = links.get(links.size() - 1);
            if (isSameFile(file, STANDARD_OUTPUT)) {
                terminal.print(text);
                terminal.flush();
            } else if (isSameFile(file, STANDARD_ERROR)) {
                terminal.printToError(text);
            } else if (leadsToDescriptor(links) || (Files.exists(target) && !Files.isRegularFile(target))) {
                Files.write(file, text.getBytes(UTF_8), APPEND);
            } else {
                replace(target, text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw refusal("write", file, e);
        }
    }

    /** Refuses at once what {@link #save} would refuse after long work. A missing file is created, empty. */
    public static void prepare(Path file, Terminal terminal) {
        if (Files.isDirectory(file) || !Files.isWritable(file)) {
            save(file, terminal, "");
        } else if (Files.isRegularFile(file)) {
            try {
                refuseTable(file);
            } catch (IOException e) {
                throw refusal("write", file, e);
            }
        }
    }

    /** Whether one of the paths is such as /dev/fd/3, whose file is not ours to replace. */
    private static boolean leadsToDescriptor(List<Path> links) throws IOException {
        for (Path link : links) {
            if (isSameFile(link.resolveSibling("."), DESCRIPTORS)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isSameFile(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        if (Files.exists(file)) {
            file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
            refuseTable(file);
        }
        Disk.write(file, bytes);
    }

    /** A table may be hours of work, and {@code --out} is what names one in {@code solve}. */
    private static void refuseTable(Path file) throws IOException {
        try {
            Tablebase.open(file).close();
        } catch (TableException e) {
            if (e.reason() == Reason.NOT_A_TABLE || e.reason() == Reason.EMPTY) {
                return;
            }
        }
        throw new IOException("it is a table, or cannot be told from one; choose another name");
    }

    private static void refuseFolder(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
    }

    private static InvalidInputException refusal(String verb, Path file, IOException e) {
        boolean dangles = e instanceof NoSuchFileException && Files.isSymbolicLink(file);
        String cause = dangles ? "it is a link that leads nowhere" : Causes.of(e);
        return new InvalidInputException(Text.printable("cannot " + verb + " " + file + ": " + cause));
    }
}
