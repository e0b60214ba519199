package dev.morris.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.tablebase.Tablebase;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;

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
    private static final int MOST_LINKS = 40;

    private UserFiles() {}

    /** The path of a name that a user typed. */
    public static Path path(String typed) {
        try {
            return Path.of(typed);
        } catch (InvalidPathException e) {
            throw new InvalidInputException(Terminal.printable("that cannot name a file: " + e.getReason()));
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
            // A file's own stream tells how much is waiting in a pipe, as a channel's cannot, but its bulk reads seek.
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
            Path target = followLinks(file);
            if (isSameFile(file, STANDARD_OUTPUT)) {
                terminal.print(text);
                terminal.flush();
            } else if (isSameFile(file, STANDARD_ERROR)) {
                terminal.printToError(text);
            } else if (isDescriptor(target) || (Files.exists(target) && !Files.isRegularFile(target))) {
                Files.write(target, text.getBytes(UTF_8), APPEND);
            } else {
                replace(target, text.getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw refusal("write", file, e);
        }
    }

    /** Where a chain of links ends, which need not exist. It stops at a descriptor, whose file is not ours to replace. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static boolean isDescriptor(Path absolute) throws IOException {
        return isSameFile(absolute.resolveSibling("."), DESCRIPTORS);
    }

    private static boolean isSameFile(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        boolean exists = Files.exists(file);
        if (exists) {
            file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
            refuseTable(file);
        }
        boolean posix = Files.getFileAttributeView(file, PosixFileAttributeView.class) != null;
        Path draft = file.resolveSibling(".morris-" + Long.toHexString(System.nanoTime()) + ".tmp");
        try (FileChannel channel = FileChannel.open(draft, CREATE_NEW, WRITE)) {
            if (exists && posix) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Channels.newOutputStream(channel).write(bytes);
            channel.force(true);
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        syncFolder(file.resolveSibling("."));
    }

    /** Makes a rename outlast a power cut. */
    private static void syncFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot sync a folder. The file itself is whole.
        }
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
        return new InvalidInputException(Terminal.printable("cannot " + verb + " " + file + ": " + cause(file, e)));
    }

    private static String cause(Path file, IOException e) {
        if (e instanceof NoSuchFileException) {
            return Files.isSymbolicLink(file) ? "it is a link that leads nowhere" : "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
    }
}
