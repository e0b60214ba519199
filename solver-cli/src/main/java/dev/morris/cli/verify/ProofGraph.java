package dev.morris.cli.verify;

import dev.morris.proof.Proof;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** A proof for Graphviz. A node is the board after White's move; an edge is a Black reply with White's answer. */
final class ProofGraph {
    private final Proof proof;
    private final StringBuilder text = new StringBuilder();
    private final Set<Position> drawn = new HashSet<>();
    private final Queue<Position> unfollowed = new ArrayDeque<>();

    private ProofGraph(Proof proof) {
        this.proof = proof;
    }

    /** The DOT text of a proof that the checker has accepted. Won positions are shaded. */
    static String of(Proof proof) {
        return new ProofGraph(proof).draw();
    }

    private String draw() {
        text.append("digraph proof {\n  rankdir=LR;\n  node [shape=box, fontname=Courier];\n");
        node(proof.start());
        edge(proof.start(), "", proof.start());
        while (!unfollowed.isEmpty()) {
            Position position = unfollowed.remove();
            for (Move reply : position.moves()) {
                edge(position, reply + " ", position.play(reply));
            }
        }
        return text.append("}\n").toString();
    }

    private void edge(Position from, String reply, Position answered) {
        Move answer = proof.answer(answered).orElseThrow();
        Position to = answered.play(answer);
        if (drawn.add(to)) {
            node(to);
            unfollowed.add(to);
        }
        text.append("  \"" + from + "\" -> \"" + to + "\" [label=\"" + reply + answer + "\"];\n");
    }

    private void node(Position position) {
        String notation = position.toString();
        String ranks = notation.substring(0, notation.indexOf(' ')).replace("/", "\\n");
        text.append("  \"" + notation + "\" [label=\"" + ranks + "\"" + (position.isOver() ? ", style=filled" : "")
                + "];\n");
    }
}
