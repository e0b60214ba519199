package dev.morris.analysis;

import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import dev.morris.text.Names;
import java.util.List;
import java.util.function.Function;

/** Something that guides to the games say, with an exact test of it. Some are false. Immutable and thread-safe. */
public final class Claim {
    /** Gathers the evidence, and says whether the claim holds. */
    @FunctionalInterface
    interface Trial {
        boolean run(EvidenceBuilder evidence) throws InterruptedException;
    }

    private final String id;
    private final String statement;
    private final String criterion;
    private final List<Variant> variants;
    private final Trial trial;

    Claim(String id, String statement, String criterion, List<Variant> variants, Trial trial) {
        this.id = id;
        this.statement = statement;
        this.criterion = criterion;
        this.variants = variants;
        this.trial = trial;
    }

    /** {@return every claim, those about the small board first} */
    public static List<Claim> all() {
        return List.of(
                CentreWin.CLAIM,
                CentreBan.DRAWS,
                CentreBan.CORNER_OPENINGS,
                CentreBan.CENTRE_REPLY,
                MustBlock.CLAIM,
                Blocking.BLOCKED_LOSS,
                MoveLimit.CLAIM,
                SixOpenings.DRAW,
                Averages.FLYING_ESCAPES,
                Blocking.WIN_WITHOUT_MILL,
                SixOpenings.CORNERS,
                OppositeCorners.CLAIM,
                Averages.FIVE_IS_FREER);
    }

    /**
     * Finds a claim by its id, whatever the case and spacing.
     *
     * @param id such as {@code centre-win}
     * @return the claim
     * @throws dev.morris.InvalidInputException if there is none; the message suggests a near miss
     */
    public static Claim named(String id) {
        List<String> ids = all().stream().map(Claim::id).toList();
        return all().get(ids.indexOf(Names.choose("claim", id, ids)));
    }

    /** {@return the claim's name, such as {@code centre-win}} */
    public String id() {
        return id;
    }

    /** {@return the claim, in a sentence} */
    public String statement() {
        return statement;
    }

    /** {@return exactly what is computed to settle it} */
    public String criterion() {
        return criterion;
    }

    /** {@return the variants that the claim is about} */
    public List<Variant> variants() {
        return variants;
    }

    /**
     * Settles the claim from the tables of {@link Tablebase#of}. It takes from milliseconds to a few seconds.
     *
     * @return the verdict and its evidence
     * @throws InterruptedException if the thread is interrupted during a solve
     */
    public Verdict verify() throws InterruptedException {
        return verify(Tablebase::of);
    }

    /**
     * Settles the claim from the caller's tables, which stay open. {@code centre-win} asks for none: it solves afresh.
     *
     * @param tables gives the complete table of any of the claim's {@link #variants}
     * @return the verdict and its evidence
     * @throws dev.morris.TableException if a table is partial or damaged
     * @throws InterruptedException if the thread is interrupted during a solve
     */
    public Verdict verify(Function<Variant, Tablebase> tables) throws InterruptedException {
        EvidenceBuilder evidence = new EvidenceBuilder(tables);
        return evidence.verdict(this, trial.run(evidence));
    }

    @Override
    public String toString() {
        return id;
    }
}
