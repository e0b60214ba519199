package dev.morris.cli.play;

import dev.morris.InvalidInputException;
import dev.morris.cli.io.OutputFile;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.io.UserFiles;
import dev.morris.record.GameRecord;
import dev.morris.rules.Game;
import dev.morris.text.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Saves the record of a game in play, and never over a file that holds anything else. */
final class GameFile {
    private final Terminal terminal;
    private final GameRecord opening;

    /** The file that was loaded, and those that this game has been saved to. */
    private final List<Path> ours = new ArrayList<>();

    private final @Nullable Path autosave;
    private @Nullable Path latest;

    /** The game came from {@code loaded}, and is to be saved after every move to {@code autosave}. */
    GameFile(Terminal terminal, GameRecord opening, @Nullable Path loaded, @Nullable Path autosave) {
        this.terminal = terminal;
        this.opening = opening;
        this.autosave = autosave;
        if (loaded != null) {
            ours.add(loaded);
        }
    }

    /** Moves that were typed, and not loaded, are forgotten when they are taken back. */
    String text(Game game) {
        return opening.continuedAs(GameRecord.of(game)).toString();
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
        boolean isOurs = ours.stream().anyMatch(own -> UserFiles.isSameFile(own, file));
        if (!isOurs && file.toFile().isFile() && file.toFile().length() > 0) {
            throw new InvalidInputException(Text.printable(file + " already exists: choose another name"));
        }
        OutputFile.save(file, terminal, text(game));
        if (!ours.contains(file)) {
            ours.add(file);
        }
        latest = file;
    }

    /** No shell stands between the player and this name, so quotes and a leading tilde are seen to here. */
    private static Path path(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        return UserFiles.path(name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name);
    }
}
