/** The table file: compressed blocks, checksums and atomic writes. {@code docs/table-format.md} specifies it. */
@NullMarked
package dev.morris.store;

import org.jspecify.annotations.NullMarked;
