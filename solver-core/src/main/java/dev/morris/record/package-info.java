/**
 * Game records: reading them as people write them, writing them, and reviewing them move by move.
 *
 * <p>Reading has three steps. {@code RecordReader} turns each line into tokens, by {@code CsvTable} under a header row
 * and otherwise by {@code Lexer}. {@code GameText} gathers the tokens of one game. {@code Playback} plays them, and
 * checks the move numbers.
 */
@NullMarked
package dev.morris.record;

import org.jspecify.annotations.NullMarked;
