package dev.morris.play;

import dev.morris.rules.Move;
import java.util.OptionalInt;

/**
 * An opponent's move, and what it thinks of it.
 *
 * @param move the move
 * @param score the mover's lead in hundredths of a man; with {@code pliesToEnd}, only its sign counts
 * @param pliesToEnd the length of the win or loss that the opponent sees, this move included; empty if it sees none
 * @param depth the plies of the deepest search that it finished; 0 if the table or a {@link Level} chose
 * @param nodes the positions that the search visited
 */
public record Choice(Move move, int score, OptionalInt pliesToEnd, int depth, long nodes) {}
