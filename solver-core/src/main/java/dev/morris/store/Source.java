package dev.morris.store;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.text.Text;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The bytes of a table, in memory or in an open file, and the errors that name it. Thread-safe. */
abstract class Source {
    final String name;

    private Source(String name) {
        this.name = Text.printable(name);
    }

    static Source of(String name, byte[] bytes) {
        return new InMemory(name, bytes);
    }

    static Source open(Path path) {
        String name = Text.printable(path.toString());
        if (Files.notExists(path)) {
            throw new TableException(Reason.MISSING, "table " + name + " is missing");
        }
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            String kind = Files.isDirectory(path) ? "a folder" : "a special file";
            throw new TableException(Reason.NOT_A_TABLE, name + " is " + kind + ", not a table");
        }
        try {
            return new OnDisk(name, new RandomAccessFile(path.toFile(), "r"));
        } catch (IOException e) {
            throw cannotRead(name, e);
        }
    }

    abstract long length();

    /** Exactly these bytes; a source that ends before them is truncated. */
    abstract byte[] read(long position, int length);

    abstract void close();

    /** A part's bytes, once its checksum holds. */
    final ByteBuffer readSealed(long position, int length, String part) {
        byte[] bytes = read(position, length);
        if (!Format.isSealed(bytes)) {
            throw corrupt("the checksum of " + part + " fails");
        }
        return ByteBuffer.wrap(bytes, 0, length - Format.CHECKSUM_BYTES);
    }

    final TableException corrupt(String cause) {
        return damaged(Reason.CORRUPT, "corrupt: " + cause);
    }

    final TableException truncated(long needed) {
        return damaged(Reason.TRUNCATED, "truncated: it has " + length() + " bytes and needs at least " + needed);
    }

    final TableException damaged(Reason reason, String how) {
        return new TableException(reason, "table " + name + " is " + how + "; copy it or solve it again");
    }

    private static TableException cannotRead(String name, IOException cause) {
        return new TableException(Reason.CANNOT_READ, "cannot read table " + name + ": " + Causes.of(cause), cause);
    }

    private static final class InMemory extends Source {
        private final byte[] bytes;

        InMemory(String name, byte[] bytes) {
            super(name);
            this.bytes = bytes;
        }

        @Override
        long length() {
            return bytes.length;
        }

        @Override
        byte[] read(long position, int length) {
            if (position + length > bytes.length) {
                throw truncated(position + length);
            }
            return Arrays.copyOfRange(bytes, (int) position, (int) position + length);
        }

        @Override
        void close() {}
    }

    /** Not a channel, which an interrupt of any one reader would close for them all. */
    private static final class OnDisk extends Source {
        private final RandomAccessFile file;

        OnDisk(String name, RandomAccessFile file) {
            super(name);
            this.file = file;
        }

        @Override
        synchronized long length() {
            try {
                return file.length();
            } catch (IOException e) {
                throw cannotRead(name, e);
            }
        }

        @Override
        synchronized byte[] read(long position, int length) {
            byte[] bytes = new byte[length];
            try {
                file.seek(position);
                file.readFully(bytes);
                return bytes;
            } catch (EOFException e) {
                throw truncated(position + length);
            } catch (IOException e) {
                throw cannotRead(name, e);
            }
        }

        @Override
        synchronized void close() {
            try {
                file.close();
            } catch (IOException e) {
                throw cannotRead(name, e);
            }
        }
    }
}
