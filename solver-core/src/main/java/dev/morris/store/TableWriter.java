package dev.morris.store;

import dev.morris.TableException;
import dev.morris.TableException.Reason;
import dev.morris.index.Census;
import dev.morris.index.Index;
import dev.morris.index.Sector;
import dev.morris.rules.Variant;
import dev.morris.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;

/**
 * Gets a solve's sectors to a path so that the path holds a whole or partial table at every instant.
 *
 * <p>A partial table of the same rules grows where it is, and so does a new table of a large variant. Any other table
 * is written to a draft beside the path, which replaces the path when it is finished. A killed solve resumes either.
 */
public final class TableWriter implements AutoCloseable {
    private final Path path;
    private final Path draft;
    private final Index index;
    private final PathLock lock;
    private @Nullable TableFile stored;
    private @Nullable Appender appender;
    private boolean inPlace;
    private boolean draftIsWorthless;

    private TableWriter(Path path, Index index) throws IOException {
        this.path = path;
        this.draft = path.resolveSibling(path.getFileName() + ".part");
        this.index = index;
        this.lock = PathLock.on(path);
    }

    /**
     * Claims the path and finds what can be continued there. Nothing is written yet.
     *
     * @param keepComplete whether a complete table of these rules stays as it is, rather than being solved again
     */
    public static TableWriter claim(Path typed, Index index, boolean keepComplete) {
        TableWriter writer;
        try {
            writer = new TableWriter(resolve(typed), index);
        } catch (IOException e) {
            throw Causes.cannotWrite(typed, e);
        }
        try {
            writer.stored = writer.continuable(writer.path, keepComplete);
            writer.inPlace = writer.stored != null;
            writer.stored = writer.inPlace ? writer.stored : writer.continuable(writer.draft, index.isLarge());
            return writer;
        } catch (RuntimeException e) {
            writer.close();
            throw e;
        }
    }

    /** Follows links, so that two names for one table share a lock and a link stays a link. */
    private static Path resolve(Path typed) throws IOException {
        Path absolute = typed.toAbsolutePath();
        Path folder = absolute.getParent();
        if (folder == null || (Files.exists(absolute) && !Files.isRegularFile(absolute))) {
            throw refusal(Reason.NOT_A_TABLE, Text.printable(typed.toString()) + " is not a table file");
        }
        boolean taken = Files.exists(absolute) || Files.isSymbolicLink(absolute);
        return taken ? absolute.toRealPath() : folder.toRealPath().resolve(absolute.getFileName());
    }

    /** The table to continue in a file, or null if the file may be replaced; refuses a file that may not. */
    private @Nullable TableFile continuable(Path file, boolean keepComplete) {
        TableFile table = null;
        boolean kept = false;
        try {
            table = TableFile.open(file);
            boolean sameRules = table.index().variant().equals(index.variant());
            if (!sameRules && (table.index().isLarge() || !table.isComplete())) {
                String rules = table.index().variant().name();
                throw new TableException(Reason.OTHER_RULES, "table " + table.name() + " holds work on " + rules);
            }
            if (sameRules && (keepComplete || !table.isComplete())) {
                table.verify();
                kept = true;
            }
            return kept ? table : null;
        } catch (TableException e) {
            boolean damaged = e.reason() == Reason.TRUNCATED || e.reason() == Reason.CORRUPT;
            if (e.reason() == Reason.MISSING || e.reason() == Reason.EMPTY || (damaged && !isOtherLargeTable(file))) {
                return null;
            }
            throw refusal(e.reason(), String.valueOf(e.getMessage()));
        } finally {
            if (table != null && !kept) {
                table.close();
            }
        }
    }

    /** Whether a damaged file still says that it holds a large variant other than ours. */
    private boolean isOtherLargeTable(Path file) {
        Source source = Source.open(file);
        try {
            Variant named = StoredRules.read(source, Commit.read(source).rulesBytes());
            return !named.equals(index.variant()) && Index.of(named).isLarge();
        } catch (TableException saysNothing) {
            return false;
        } finally {
            source.close();
        }
    }

    private static TableException refusal(Reason reason, String cause) {
        return new TableException(reason, cause + "; solve leaves it alone: choose another path");
    }

    /** The sectors that an earlier solve finished, or null if there are none. */
    public @Nullable TableFile stored() {
        return stored;
    }

    /** The bytes that the disk still has room for. */
    public long freeBytes() {
        long free = path.resolveSibling(".").toFile().getUsableSpace();
        // Java reports 0 both for a full disk and for one that does not say.
        return free == 0 && path.resolveSibling(".").toFile().getTotalSpace() == 0 ? Long.MAX_VALUE : free;
    }

    public void append(Sector sector, Census census, byte[][] blocks) {
        try {
            appender().append(sector, census, blocks);
        } catch (IOException e) {
            throw Causes.cannotWrite(path, e);
        }
    }

    /** Makes the sectors appended so far last. A small variant is solved faster than a disk syncs, so it waits. */
    public void checkpoint() {
        try {
            if (index.isLarge()) {
                appender().commit();
                draftIsWorthless = false;
            }
        } catch (IOException e) {
            throw Causes.cannotWrite(path, e);
        }
    }

    /** Puts the finished table at the path. */
    public void finish() {
        try {
            if (appender != null) {
                appender.commit();
                appender.sync();
            }
            closeFiles();
            publish();
        } catch (IOException e) {
            throw Causes.cannotWrite(path, e);
        }
    }

    private Appender appender() throws IOException {
        if (appender == null && stored != null) {
            appender = new Appender(inPlace ? path : draft, stored.commit());
        }
        if (appender == null) {
            draftIsWorthless = true;
            Commit empty = Appender.start(draft, index.variant());
            if (index.isLarge() && (Files.notExists(path) || Files.size(path) == 0)) {
                publish();
            }
            appender = new Appender(inPlace ? path : draft, empty);
        }
        return appender;
    }

    private void publish() throws IOException {
        if (!inPlace) {
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            inPlace = true;
        }
    }

    private void closeFiles() throws IOException {
        Appender open = appender;
        appender = null;
        if (stored != null) {
            stored.close();
        }
        if (open != null) {
            open.close();
        }
    }

    /** Gives the path up. A draft that this solve began is deleted, unless it holds a checkpoint to resume from. */
    @Override
    public void close() {
        try (lock) {
            closeFiles();
            if (draftIsWorthless && !inPlace) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw Causes.cannotWrite(path, e);
        }
    }
}
