package dev.morris.store;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.files.Causes;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Random access to the bytes of a table, wherever they are, and the errors that name it. Thread-safe. */
abstract class TableSource {
    final String name;

    TableSource(String name) {
        this.name = Text.printable(name);
    }

    /** Keeps the array. */
    static TableSource of(String name, byte[] bytes) {
        return new BufferSource(name, null, new ByteBuffer[] {ByteBuffer.wrap(bytes)}, Integer.SIZE);
    }

    /** A file for probing: it takes no lock to read. */
    static TableSource open(Path path) {
        requireFile(path);
        try {
            return BufferSource.of(path);
        } catch (IOException e) {
            throw cannotRead(path.toString(), e);
        }
    }

    /** A file that may grow or be renamed. It is not mapped, as Windows would then forbid both. */
    static TableSource openForSolve(Path path) {
        requireFile(path);
        try {
            return BufferSource.isOnDisk(path) ? new FileSource(path) : BufferSource.of(path);
        } catch (IOException e) {
            throw cannotRead(path.toString(), e);
        }
    }

    private static void requireFile(Path path) {
        String name = Text.printable(path.toString());
        if (Files.notExists(path)) {
            String how = Files.isSymbolicLink(path) ? " is a link to a file that is missing" : " is missing";
            throw new TableException(Reason.MISSING, "table " + name + how);
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            String kind = Files.isDirectory(path) ? "a folder" : "a special file";
            throw new TableException(Reason.NOT_A_TABLE, name + " is " + kind + ", not a table");
        }
    }

    abstract long length();

    /** Copies exactly so many bytes to the start of an array; a source that ends before them is truncated. */
    abstract void read(long position, byte[] out, int length);

    abstract void close();

    /** Whether the bytes are a copy, which no change to a file can reach. */
    abstract boolean isInMemory();

    final byte[] read(long position, int length) {
        byte[] bytes = new byte[length];
        read(position, bytes, length);
        return bytes;
    }

    /** A part's bytes, once its checksum holds. */
    final ByteBuffer readChecked(long position, int length, String part) {
        return checked(read(position, length), part);
    }

    final ByteBuffer checked(byte[] bytes, String part) {
        if (!Format.checksumHolds(bytes)) {
            throw corrupt("the checksum of " + part + " fails");
        }
        return ByteBuffer.wrap(bytes, 0, bytes.length - Format.CHECKSUM_BYTES);
    }

    TableException corrupt(String cause) {
        return damaged(Reason.CORRUPT, "corrupt: " + cause);
    }

    /** What to throw for the {@link InternalError} with which Java reports that a mapped file has been cut short. */
    final TableException cutShort() {
        return corrupt("it changed while it was open");
    }

    final TableException truncated(long needed) {
        return truncated(length(), needed);
    }

    final TableException truncated(long length, long needed) {
        return damaged(Reason.TRUNCATED, "truncated: it has " + length + " bytes and needs at least " + needed);
    }

    final TableException damaged(Reason reason, String how) {
        return new TableException(reason, "table " + name + " is " + how);
    }

    static TableException cannotRead(String name, IOException cause) {
        String message = "cannot read table " + Text.printable(name) + ": " + Causes.of(cause);
        return new TableException(Reason.CANNOT_READ, message, cause);
    }
}
