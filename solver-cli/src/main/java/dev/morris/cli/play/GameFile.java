package dev.morris.cli.play;

import dev.morris.InvalidInputException;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.UserFiles;
import dev.morris.record.GameRecord;
import dev.morris.rules.Game;
import dev.morris.text.Text;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Saves the record of a game in play, and never over a file that holds anything else. */
final class GameFile {
    /** How a loaded game ended, which holds only until it is played on. */
    private static final Set<String> ENDING_TAGS = Set.of("Result", "Termination", "HalfMove");

    private final Terminal terminal;
    private final Game opening;
    private final Map<String, String> tags;

    /** The file that was loaded, and those that this game has been saved to. */
    private final Set<Path> overwritable = new HashSet<>();

    private final @Nullable Path autosave;
    private @Nullable Path latest;

    /** The game came from {@code loaded}, and is to be saved after every move to {@code autosave}. */
    GameFile(
            Terminal terminal, Game opening, Map<String, String> tags, @Nullable Path loaded, @Nullable Path autosave) {
        this.terminal = terminal;
        this.opening = opening;
        this.tags = tags;
        this.autosave = autosave;
        if (loaded != null) {
            overwritable.add(loaded.toAbsolutePath().normalize());
        }
    }

    String text(Game game) {
        GameRecord record = GameRecord.of(game);
        for (Map.Entry<String, String> tag : tags.entrySet()) {
            if (!ENDING_TAGS.contains(tag.getKey()) || game.equals(opening)) {
                record = record.withTag(tag.getKey(), tag.getValue());
            }
        }
        return record.toString();
    }

    void autosave(Game game) {
        if (autosave != null) {
            save(game, autosave);
        }
    }

    /** Saves under a typed name, or under the last one if none is typed, and says so. */
    String save(Game game, String typed) {
        Path file = typed.isEmpty() ? latest : path(typed);
        if (file == null) {
            throw new InvalidInputException("name a file, as in: save game.txt");
        }
        save(game, file);
        return Text.printable("Saved to " + file + ".");
    }

    private void save(Game game, Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        if (!overwritable.contains(absolute)
                && file.toFile().isFile()
                && file.toFile().length() > 0) {
            throw new InvalidInputException(Text.printable(file + " already exists: choose another name"));
        }
        UserFiles.save(file, terminal, text(game));
        overwritable.add(absolute);
        latest = file;
    }

    /** No shell stands between the player and this name, so quotes and a leading tilde are seen to here. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        return UserFiles.path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    }
}
