/** Game records: reading them as people write them, writing them, and reviewing them move by move. */
@NullMarked
package dev.morris.record;

import org.jspecify.annotations.NullMarked;
