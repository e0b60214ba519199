package dev.morris.store;

import dev.morris.TableException;
import dev.morris.index.ByteLanes;
import dev.morris.text.Text;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that is mapped from a file, or copied to the heap. Reading it takes no lock and allocates nothing. */
final class BufferSource extends TableSource {
    /** A file up to this size is copied. */
    private static final int MOST_BYTES_COPIED = 2 << 20;

    private static final int MAPPED_SEGMENT_BITS = 30;
    private static final int COPIED_SEGMENT_BITS = 24;
    private static final ByteBuffer[] CLOSED = {};

    private final @Nullable Path mapped;
    private final int segmentBits;
    private final long length;
    private volatile ByteBuffer[] segments;

    @SuppressWarnings("unused") // It keeps the allocation from being optimised away.
    private @Nullable Object allocated;

    /** All segments but the last have 2 to the given power bytes. */
    BufferSource(String name, @Nullable Path mapped, ByteBuffer[] segments, int segmentBits) {
        super(name);
        this.mapped = mapped;
        this.segments = segments;
        this.segmentBits = segmentBits;
        this.length = ((segments.length - 1L) << segmentBits) + segments[segments.length - 1].limit();
    }

    static boolean isOnDisk(Path path) {
        return path.getFileSystem().equals(FileSystems.getDefault());
    }

    static BufferSource of(Path path) throws IOException {
        // A channel is closed by an interrupt, which should wait for the caller instead.
        boolean interrupted = Thread.interrupted();
        try {
            return isOnDisk(path) && Files.size(path) > MOST_BYTES_COPIED ? map(path) : copy(path);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static BufferSource map(Path path) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            long size = file.size();
            ByteBuffer[] segments = new ByteBuffer[(int) (size >>> MAPPED_SEGMENT_BITS) + 1];
            for (int i = 0; i < segments.length; i++) {
                long start = (long) i << MAPPED_SEGMENT_BITS;
                segments[i] = file.map(
                        FileChannel.MapMode.READ_ONLY, start, Math.min(size - start, 1 << MAPPED_SEGMENT_BITS));
            }
            return new BufferSource(path.toString(), path, segments, MAPPED_SEGMENT_BITS);
        }
    }

    /** Another file system, such as a zip's, cannot be mapped and may not seek. */
    private static BufferSource copy(Path path) throws IOException {
        if (Files.size(path) > Runtime.getRuntime().maxMemory() / 3 * 2) {
            throw new TableException(
                    TableException.Reason.TOO_LITTLE_MEMORY,
                    "table " + Text.printable(path.toString()) + " is not on the default file system, and its "
                            + Text.number(Files.size(path)) + " bytes do not fit the heap");
        }
        List<ByteBuffer> segments = new ArrayList<>();
        try (InputStream in = isOnDisk(path) ? new FileInputStream(path.toFile()) : Files.newInputStream(path)) {
            do {
                segments.add(ByteBuffer.wrap(in.readNBytes(1 << COPIED_SEGMENT_BITS)));
            } while (segments.get(segments.size() - 1).limit() == 1 << COPIED_SEGMENT_BITS);
        }
        return new BufferSource(path.toString(), null, segments.toArray(CLOSED), COPIED_SEGMENT_BITS);
    }

    @Override
    long length() {
        return length;
    }

    @Override
    void read(long position, byte[] out, int count) {
        ByteBuffer[] open = segments;
        if (open.length == 0) {
            throw cannotRead(name, new IOException("it has been closed"));
        }
        if (position + count > length) {
            throw truncated(position + count);
        }
        for (int done = 0, part; done < count; done += part) {
            ByteBuffer segment = open[(int) ((position + done) >>> segmentBits)];
            int start = (int) ((position + done) & ((1L << segmentBits) - 1));
            part = Math.min(count - done, segment.limit() - start);
            copy(segment, start, out, done, part);
        }
    }

    /** Android's buffers have no bulk read that leaves their position alone. */
    private static void copy(ByteBuffer from, int start, byte[] out, int at, int count) {
        int i = 0;
        for (; i <= count - Long.BYTES; i += Long.BYTES) {
            ByteLanes.write(out, at + i, Long.reverseBytes(from.getLong(start + i)));
        }
        for (; i < count; i++) {
            out[at + i] = from.get(start + i);
        }
    }

    /** A mapped file that has been cut short shows as a checksum that fails. */
    @Override
    TableException corrupt(String cause) {
        if (mapped == null) {
            return super.corrupt(cause);
        }
        discardPendingFault();
        long now = mapped.toFile().length();
        return now > 0 && now < length ? truncated(now, length) : super.corrupt(cause);
    }

    /**
     * After a read of a page that is gone, Java 17 carries on, and throws an {@link InternalError} when the thread next
     * calls into the JVM, which may be in the caller's code. Allocating an array of arrays is such a call.
     */
    private void discardPendingFault() {
        try {
            allocated = new byte[1][0][0];
        } catch (InternalError expected) {
            // The TableException that follows says more.
        }
    }

    @Override
    boolean isInMemory() {
        return mapped == null;
    }

    /** Java unmaps a file when it collects the buffers. */
    @Override
    void close() {
        if (mapped != null) {
            segments = CLOSED;
        }
    }
}
