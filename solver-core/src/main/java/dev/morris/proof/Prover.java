package dev.morris.proof;

import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;

/** Writes down a whole strategy from a solution, for {@link ProofChecker} to judge. Thread-safe. */
public final class Prover {
    private Prover() {}

    /**
     * Extracts White's strategy in {@code three}: b2, then the fastest win against every reply. The same values always
     * give the same proof, with the earliest positions first.
     *
     * @param three the solution of {@link Variant#THREE}
     * @return the proof, not yet checked
     * @throws dev.morris.TableException if the tablebase is damaged or for other rules
     */
    public static Proof centreWin(Tablebase three) {
        Position start = Variant.THREE.start();
        return extract(three, start, start.move("b2"));
    }

    static Proof extract(Tablebase tablebase, Position start, Move first) {
        Map<String, String> strategy = new LinkedHashMap<>();
        strategy.put(start.toString(), first.toString());
        Queue<Position> defences = new ArrayDeque<>();
        defences.add(start.play(first));
        while (!defences.isEmpty()) {
            Position defence = defences.remove();
            for (Move reply : defence.moves()) {
                Position position = defence.play(reply);
                if (!strategy.containsKey(position.toString())) {
                    tablebase.bestMove(position).ifPresent(best -> {
                        strategy.put(position.toString(), best.move().toString());
                        defences.add(best.position());
                    });
                }
            }
        }
        return new Proof(start, strategy);
    }
}
