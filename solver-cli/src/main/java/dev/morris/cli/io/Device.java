package dev.morris.cli.io;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a standard stream is attached to. */
public enum Device {
    TERMINAL,
    PIPE,
    FILE;

    /** Linux tells of each stream apart; Java alone knows only whether input and output are both a terminal. */
    static Device of(int number, FileDescriptor descriptor) {
        try {
            String target =
                    Files.readSymbolicLink(Path.of("/proc/self/fd/" + number)).toString();
            if (target.startsWith("/dev/pts/") || target.startsWith("/dev/tty") || target.equals("/dev/console")) {
                return TERMINAL;
            }
        } catch (IOException notLinux) {
            if (hasConsole()) {
                return TERMINAL;
            }
        }
        return canSeek(descriptor) ? FILE : PIPE;
    }

    private static boolean canSeek(FileDescriptor descriptor) {
        try {
            return new FileOutputStream(descriptor).getChannel().position() >= 0;
        } catch (IOException e) {
            return false;
        }
    }

    /** Java 22 to 24 hand out a console for a pipe too, and came with a method that tells the difference. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }
}
