/** Users' text: matching the names they type, and showing what they typed safely. */
@NullMarked
package dev.morris.text;

import org.jspecify.annotations.NullMarked;
