package dev.morris.files;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Says in words why the operating system refused; some of its exceptions give only a file's name. */
public final class Causes {
    private Causes() {}

    public static String of(IOException refusal) {
        if (refusal instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (refusal instanceof AccessDeniedException) {
            return "permission denied";
        }
        String words = refusal instanceof FileSystemException named ? named.getReason() : refusal.getMessage();
        return Text.printable(words != null ? words : refusal.toString());
    }

    public static TableException cannotWrite(Path table, IOException refusal) {
        String cause = refusal instanceof NoSuchFileException ? "no such folder" : of(refusal);
        String message = "cannot write table " + Text.printable(table.toString()) + ": " + cause;
        return new TableException(Reason.CANNOT_WRITE, message, refusal);
    }
}
