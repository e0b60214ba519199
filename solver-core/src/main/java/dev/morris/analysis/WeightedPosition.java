package dev.morris.analysis;

import dev.morris.rules.Position;
import java.util.ArrayList;
import java.util.List;

/**
 * One position that stands for all its mirror images. Immutable and thread-safe.
 *
 * @param position the {@linkplain Position#canonical canonical} image
 * @param weight how many distinct images there are, this one included
 */
public record WeightedPosition(Position position, int weight) {
    /** The distinct images, the canonical one first. */
    List<Position> images() {
        int symmetries = position.variant().symmetryCount();
        List<Position> images = new ArrayList<>(symmetries);
        for (int symmetry = 0; symmetry < symmetries; symmetry++) {
            Position image = position.transform(symmetry);
            if (weight == symmetries || !images.contains(image)) {
                images.add(image);
            }
        }
        return images;
    }
}
