/**
 * Questions about a game as a whole. {@link dev.morris.analysis.Positions} streams and samples its positions, and
 * {@link dev.morris.analysis.PositionQuery} filters them by named columns. {@link dev.morris.analysis.Statistics} and
 * the verdict on each {@link dev.morris.analysis.Claim} are built on them.
 */
@NullMarked
package dev.morris.analysis;

import org.jspecify.annotations.NullMarked;
