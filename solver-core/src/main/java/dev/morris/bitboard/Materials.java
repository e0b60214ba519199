package dev.morris.bitboard;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Every {@link Material} that play can lead to, less those whose mover has lost for want of men. Each is one sector. */
public final class Materials {
    private final List<Material> all = new ArrayList<>();
    private final BitSet keys = new BitSet();

    Materials(Mechanics mechanics) {
        int men = mechanics.options().men();
        // Under Lasker's rule the hands do not keep in step, and a position may have any two.
        int mostPlaced = mechanics.options().moveWhilePlacing() ? men : 0;
        for (int mover = 0; mover <= mostPlaced; mover++) {
            for (int waiter = 0; waiter <= mostPlaced; waiter++) {
                add(new Material(mover, waiter, men - mover, men - waiter));
            }
        }
        for (int next = 0; next < all.size(); next++) {
            Material material = all.get(next);
            for (Action action : Action.values()) {
                int most = mechanics.allows(action, material.moverHand()) ? mechanics.mostTaken(material, action) : -1;
                for (int taken = 0; taken <= most; taken++) {
                    add(material.after(action, taken));
                }
            }
        }
    }

    private void add(Material material) {
        if (!material.moverHasTooFew() && !contains(material)) {
            keys.set(material.key());
            all.add(material);
        }
    }

    public boolean contains(Material material) {
        return keys.get(material.key());
    }

    /** The material of the empty board comes first. */
    public List<Material> all() {
        return Collections.unmodifiableList(all);
    }
}
