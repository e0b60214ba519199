package dev.morris.cli.serve;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.cli.render.Json;
import dev.morris.rules.Board;
import dev.morris.rules.Move;
import dev.morris.rules.Position;
import dev.morris.rules.Side;
import java.io.IOException;
import java.util.OptionalInt;

/** Points, men and moves by the names of their points, so that a client needs to parse no notation. */
final class BoardJson {
    private BoardJson() {}

    /** Writes the points of a bitboard as an array. */
    static void points(JsonGenerator json, Board board, int points) throws IOException {
        json.writeStartArray();
        for (int rest = points; rest != 0; rest &= rest - 1) {
            json.writeString(board.name(Integer.numberOfTrailingZeros(rest)));
        }
        json.writeEndArray();
    }

    /** Writes {@code men}, and the {@code mills} that they have closed. */
    static void men(JsonGenerator json, Board board, int white, int black) throws IOException {
        json.writeObjectFieldStart("men");
        for (Side side : Side.values()) {
            json.writeFieldName(Json.side(side));
            points(json, board, side == Side.WHITE ? white : black);
        }
        json.writeEndObject();
        json.writeArrayFieldStart("mills");
        for (int mill : board.mills()) {
            if ((white & mill) == mill || (black & mill) == mill) {
                points(json, board, mill);
            }
        }
        json.writeEndArray();
    }

    /** Writes {@code inHand}. */
    static void hands(JsonGenerator json, Position position) throws IOException {
        json.writeObjectFieldStart("inHand");
        for (Side side : Side.values()) {
            json.writeNumberField(Json.side(side), position.inHand(side));
        }
        json.writeEndObject();
    }

    /** Writes {@code move} in notation, and its parts {@code from}, {@code to}, {@code capture} and {@code captures}. */
    static void move(JsonGenerator json, Board board, Move move) throws IOException {
        json.writeStringField("move", move.toString());
        point(json, "from", board, move.from());
        json.writeStringField("to", move.isPass() ? null : board.name(move.to()));
        point(json, "capture", board, move.capture());
        json.writeFieldName("captures");
        points(json, board, move.captures());
    }

    private static void point(JsonGenerator json, String name, Board board, OptionalInt point) throws IOException {
        json.writeStringField(name, point.isPresent() ? board.name(point.getAsInt()) : null);
    }
}
