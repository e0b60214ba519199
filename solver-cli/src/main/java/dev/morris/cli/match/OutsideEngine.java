package dev.morris.cli.match;

import dev.morris.InvalidInputException;
import dev.morris.cli.engine.Turn;
import dev.morris.rules.Game;
import dev.morris.rules.Move;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The caller's side of Sanmill's protocol. After a forfeit the engine is ended, and started anew for the next game. */
final class OutsideEngine {
    /** A bare word, a quoted one, a gap, or a quote that nothing closes. */
    private static final Pattern PIECE = Pattern.compile("([^\\s'\"]+)|'([^']*)'|\"([^\"]*)\"|(\\s+)|.");

    private static final Pattern BEST_MOVE =
            Pattern.compile("(?:^|\\s)(?:nobestmove|bestmove(?:\\s+(\\S+))?)(?:\\s|$)");
    private static final Set<String> NO_MOVE = Set.of("none", "(none)", "0000");

    /** A program may have tables to load, so it gets more time to start than to overrun a move. */
    private static final int START_TIMEOUTS = 2;

    private final List<String> command;
    private final Map<String, String> options;
    private final int moveMillis;
    private final long timeoutMillis;
    private volatile @Nullable EngineProcess process;
    private String name;

    OutsideEngine(String command, Map<String, String> options, int moveMillis, long timeoutMillis) {
        this.command = words(command);
        this.options = options;
        this.moveMillis = moveMillis;
        this.timeoutMillis = timeoutMillis;
        this.name = Forfeit.excerpt(command);
    }

    /** Splits at spaces outside quotes. Nothing else is special, as no shell is involved. */
    static List<String> words(String command) {
        if (new File(command).isFile()) {
            return List.of(command);
        }
        List<String> words = new ArrayList<>();
        boolean inWord = false;
        for (Matcher piece = PIECE.matcher(command); piece.find(); inWord = piece.group(4) == null) {
            String text =
                    piece.group(1) != null ? piece.group(1) : piece.group(2) != null ? piece.group(2) : piece.group(3);
            if (text != null) {
                words.add((inWord ? words.remove(words.size() - 1) : "") + text);
            } else if (piece.group(4) == null) {
                throw new InvalidInputException("--engine has a quote that is not closed");
            }
        }
        if (words.isEmpty()) {
            throw new InvalidInputException("--engine names no program");
        }
        return words;
    }

    /** What it calls itself, or else its command. */
    String name() {
        return name;
    }

    void newGame() throws Forfeit, InterruptedException {
        EngineProcess engine = process;
        if (engine == null) {
            engine = EngineProcess.start(command);
            process = engine;
            engine.ask("uci", this::endsIntroduction, START_TIMEOUTS * timeoutMillis);
            for (Map.Entry<String, String> option : options.entrySet()) {
                engine.send("setoption name " + option.getKey() + " value " + option.getValue());
            }
        }
        engine.send("ucinewgame");
        engine.ask("isready", line -> line.strip().equals("readyok"), START_TIMEOUTS * timeoutMillis);
        engine.noteChildren();
    }

    private boolean endsIntroduction(String line) {
        if (line.startsWith("id name ") && !line.substring("id name ".length()).isBlank()) {
            name = Forfeit.excerpt(line.substring("id name ".length()).strip());
        }
        return line.strip().equals("uciok");
    }

    /** Asks for actions until they make a move, and adds them to the game's list. */
    Move move(Game game, List<String> actions) throws Forfeit, InterruptedException {
        Turn turn = Turn.of(game);
        do {
            String answer = bestMove(actions);
            if (NO_MOVE.contains(answer) && turn.moves().get(0).isPass()) {
                answer = "pass";
            } else if (NO_MOVE.contains(answer)) {
                throw new Forfeit("gave no move, though it has one");
            } else if (answer.equals("draw")) {
                throw new Forfeit("claimed a draw that the rules do not give");
            }
            try {
                for (String action : Turn.split(answer)) {
                    turn = turn.play(action);
                    actions.add(action);
                }
            } catch (InvalidInputException illegal) {
                throw new Forfeit("played illegally, '" + answer + "': " + illegal.getMessage());
            }
        } while (turn.capturesDue() > 0);
        return turn.game().moves().get(game.plies());
    }

    private String bestMove(List<String> actions) throws Forfeit, InterruptedException {
        EngineProcess engine = Objects.requireNonNull(process);
        engine.send("position startpos" + (actions.isEmpty() ? "" : " moves " + String.join(" ", actions)));
        String line = engine.ask(
                "go movetime " + moveMillis,
                text -> !text.startsWith("info string")
                        && BEST_MOVE.matcher(text).find(),
                moveMillis + timeoutMillis);
        return BEST_MOVE
                .matcher(line)
                .results()
                .findFirst()
                .map(found -> found.group(1))
                .orElse("none");
    }

    /** Ends its process, at once or after asking it to leave. Any thread may call this. */
    void end(boolean atOnce) throws InterruptedException {
        EngineProcess engine = process;
        if (engine != null && atOnce) {
            engine.kill();
        } else if (engine != null) {
            engine.quit();
        }
        process = null;
    }
}
