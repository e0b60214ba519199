/** Measurements: JMH benchmarks, the baseline solver that they compare with, and matches between the opponents. */
@NullMarked
package dev.morris.benchmarks;

import org.jspecify.annotations.NullMarked;
