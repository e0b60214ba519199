package dev.morris.store;

import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Makes writes last. Only a channel's {@code force} reaches the disk itself on macOS. */
final class Disk {
    private Disk() {}

    static void sync(Path file) throws IOException {
        force(file, StandardOpenOption.WRITE);
    }

    /** Renames a draft over a file, whose permissions it takes, and makes the new name last. */
    static void replace(Path file, Path draft) throws IOException {
        if (Files.exists(file) && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        try {
            force(file.resolveSibling("."), StandardOpenOption.READ);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot sync a folder. The table is in place all the same.
        }
    }

    /** An interrupt closes a channel, so each sync has its own, and the interrupt waits until it is done. */
    private static void force(Path path, StandardOpenOption access) throws IOException {
        boolean interrupted = false;
        for (boolean done = false; !done; ) {
            try (FileChannel channel = FileChannel.open(path, access)) {
                channel.force(true);
                done = true;
            } catch (ClosedByInterruptException e) {
                interrupted |= Thread.interrupted();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
