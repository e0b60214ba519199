package dev.morris.cli.io;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/**
 * Streams over this process's descriptors that wait for the other end, even where a parent process has made them
 * non-blocking. There the JDK's streams throw, without telling how much they wrote, while a channel counts its bytes.
 */
final class StandardStreams {
    private static final long PAUSE_NANOS = 1_000_000;

    private interface Transfer {
        int bytesMoved() throws IOException;
    }

    private StandardStreams() {}

    static InputStream input(FileDescriptor descriptor) {
        FileInputStream stream = new FileInputStream(descriptor);
        FileChannel channel = stream.getChannel();
        return new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
            }

            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                return length == 0 ? 0 : whenReady(() -> channel.read(ByteBuffer.wrap(bytes, from, length)));
            }

            @Override
            public int available() throws IOException {
                return stream.available();
            }
        };
    }

    static OutputStream output(FileDescriptor descriptor) {
        FileChannel channel = new FileOutputStream(descriptor).getChannel();
        return new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                ByteBuffer rest = ByteBuffer.wrap(bytes, from, length);
                while (rest.hasRemaining()) {
                    whenReady(() -> channel.write(rest));
                }
            }
        };
    }

    /** Repeats a transfer until it moves something. A pending interrupt is put off, as it would close the channel. */
    private static int whenReady(Transfer transfer) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                interrupted |= Thread.interrupted();
                int bytes = transfer.bytesMoved();
                if (bytes != 0) {
                    return bytes;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /**
     * Whether a write to a pipe failed because its reader has gone. Java gives no error number, and the message is in
     * the user's language, so it is compared with that of a pipe broken on purpose.
     */
    static boolean isBrokenPipe(IOException failure) {
        if (File.separatorChar == '\\') {
            return true; // Java's own pipes are sockets on Windows, and fail in other words.
        }
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return false;
        } catch (IOException broken) {
            return Objects.equals(broken.getMessage(), failure.getMessage());
        }
    }
}
