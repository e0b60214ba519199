/**
 * What the solutions say about the games as a whole: {@link dev.morris.analysis.Statistics} of every reachable
 * position, and a computed verdict on each {@link dev.morris.analysis.Claim} that guides to the games make.
 */
@NullMarked
package dev.morris.analysis;

import org.jspecify.annotations.NullMarked;
