package dev.morris.record;

import dev.morris.InvalidInputException;
import dev.morris.record.Token.Kind;
import dev.morris.rules.Position;
import dev.morris.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One game while it is being read. Bare numbers mean points or move numbers according to what stands beside them, so
 * the first tokens wait here until a coordinate or a numbered slide settles which.
 */
final class Draft {
    /** Far more than the placing phase of any game, after which a slide must settle the notation. */
    private static final int MOST_WAITING = 1000;

    /** What a spreadsheet leaves after a title. */
    private static final Pattern EMPTY_CELLS = Pattern.compile("(?<![,; ])[,; ]++$");

    private final Tags tags;
    private final List<Token> waiting = new ArrayList<>();
    private int waitingNumbers;
    private @Nullable Playback playback;

    private @Nullable Token firstTitleWord;

    /** What a title holds that could not be passed over in a record of numbered points. */
    private @Nullable Token doubtful;

    private boolean begun;
    private boolean beginsWithNumber;

    Draft(Position start) {
        tags = new Tags(start);
    }

    /** Whether a line without a move may still be a title. */
    boolean takesTitles() {
        return playback == null;
    }

    boolean hasMoves() {
        return playback != null || waitingNumbers > 0;
    }

    /** Whether a line that begins with this token numbers the first move of another game. */
    boolean isRestartedBy(Token token) {
        boolean coordinates = playback != null && !playback.hasNumberedPoints();
        boolean number = token.kind() == Kind.MOVE_NUMBER || (token.kind() == Kind.BARE_NUMBER && coordinates);
        int plies = playback == null ? waitingNumbers : playback.plies();
        return number && beginsWithNumber && token.text().equals("1") && plies >= 2;
    }

    void addTitle(String text, List<Token> tokens) {
        Token word = tokens.stream()
                .filter(token -> token.kind() == Kind.WORD)
                .findFirst()
                .orElse(null);
        if (word == null) {
            return;
        }
        if (doubtful == null) {
            doubtful = waitingNumbers > 0
                    ? word
                    : Titles.numberedMove(tokens, tags.start().variant().board())
                            .orElse(null);
        }
        if (firstTitleWord == null) {
            firstTitleWord = word;
            tags.others()
                    .putIfAbsent(
                            Tags.TITLE,
                            Tags.clean(EMPTY_CELLS.matcher(Tags.clean(text)).replaceFirst("")));
        }
    }

    void add(Token token) {
        begun = true;
        if (token.kind() == Kind.TAG) {
            putTag(token.text(), token.value(), token.line());
        } else if (token.kind() == Kind.RESULT) {
            if (!token.text().equals(Tags.UNFINISHED)) {
                putTag(Tags.RESULT, token.text(), token.line());
            }
        } else if (playback != null) {
            playback.add(token);
        } else {
            hold(token);
        }
    }

    /** The game, or empty if nothing of one was read. */
    Optional<GameRecord> finish() {
        Playback played = playback != null ? playback : begin(waitingNumbers > 0);
        if (played.plies() == 0 && firstTitleWord != null) {
            throw played.refuse(firstTitleWord, Text.quote(firstTitleWord.text()) + " is not a move, and none follows");
        }
        return begun ? Optional.of(played.finish(tags.others())) : Optional.empty();
    }

    private void putTag(String name, String value, long line) {
        try {
            tags.put(name, value);
        } catch (InvalidInputException bad) {
            throw new RecordException(line, String.valueOf(bad.getMessage()));
        }
    }

    private void hold(Token token) {
        if (waiting.isEmpty()) {
            beginsWithNumber = token.kind() == Kind.MOVE_NUMBER || token.kind() == Kind.BARE_NUMBER;
        }
        waiting.add(token);
        if (token.kind() == Kind.BARE_NUMBER) {
            waitingNumbers++;
        }
        if (token.kind() == Kind.MOVE || token.kind() == Kind.CAPTURE) {
            begin(token.isNumeric());
        } else if (token.kind() == Kind.WORD) {
            begin(waitingNumbers > 1);
        } else if (waiting.size() > MOST_WAITING) {
            begin(waitingNumbers > 0);
        }
    }

    private Playback begin(boolean numberedPoints) {
        Playback started = new Playback(tags.start(), numberedPoints);
        for (Token token : waiting) {
            if (numberedPoints && doubtful != null && token.line() > doubtful.line()) {
                break;
            }
            started.add(token);
        }
        if (numberedPoints && doubtful != null) {
            throw doubtful.kind() == Kind.WORD
                    ? started.refuseWord(doubtful)
                    : started.refuse(
                            doubtful,
                            Text.quote(doubtful.text())
                                    + " could be a move or part of a title; put a title in {braces}");
        }
        playback = started;
        return started;
    }
}
