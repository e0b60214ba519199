package dev.morris.tablebase;

import dev.morris.rules.Move;
import dev.morris.rules.Position;

/**
 * A legal move with what it is worth.
 *
 * @param move the move
 * @param value its value <b>for the side that makes it</b>, in plies that count the move itself
 * @param position the position after the move
 */
public record RatedMove(Move move, Value value, Position position) {}
