package dev.morris.store;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/** A table in an open file. It is not a channel, which an interrupt of any one reader would close for them all. */
final class FileSource extends TableSource {
    private final RandomAccessFile file;

    FileSource(Path path) throws IOException {
        super(path.toString());
        this.file = new RandomAccessFile(path.toFile(), "r");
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
    synchronized void read(long position, byte[] out, int length) {
        try {
            file.seek(position);
            file.readFully(out, 0, length);
        } catch (EOFException e) {
            throw truncated(position + length);
        } catch (IOException e) {
            throw cannotRead(name, e);
        }
    }

    @Override
    boolean isInMemory() {
        return false;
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
