package dev.morris.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import dev.morris.InvalidInputException;
import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.tablebase.Tablebase;
import java.io.BufferedInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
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

    private UserFiles() {}

    /** Reads a file, or standard input if its name is {@code -}. */
    public static <T> T read(Path file, Terminal terminal, Reading<T> reading) {
        try {
            if (file.toString().equals("-")) {
                return reading.from(terminal.in());
            }
            refuseFolder(file);
            file.getFileSystem().provider().checkAccess(file, AccessMode.READ);
            try (InputStream in = fitForPipes(new FileInputStream(file.toFile()))) {
                return reading.from(in);
            }
        } catch (IOException e) {
            throw refusal("read", file, e);
        }
    }

    /** A file's own stream tells how much is waiting in a pipe, as a channel's cannot, but its bulk reads try to seek. */
    static InputStream fitForPipes(FileInputStream in) {
        return new BufferedInputStream(in);
    }

    /** Saves text as UTF-8. Whatever happens, the file holds either its old content or all of the new. */
    public static void save(Path file, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        try {
            refuseFolder(file);
            if (Files.isRegularFile(file)) {
                file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
                refuseTable(file);
                replace(file.toRealPath(), bytes);
            } else if (Files.exists(file)) {
                Files.write(file, bytes); // A pipe or a device must be written to, not replaced.
            } else {
                replace(file, bytes);
            }
        } catch (IOException e) {
            throw refusal("write", file, e);
        }
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(".morris-" + Long.toHexString(System.nanoTime()) + ".tmp");
        try {
            Files.write(draft, bytes, CREATE_NEW, SYNC);
            if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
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
        return new InvalidInputException(Terminal.printable("cannot " + verb + " " + file + ": " + cause(e)));
    }

    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
    }
}
