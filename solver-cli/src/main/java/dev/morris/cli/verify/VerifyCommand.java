package dev.morris.cli.verify;

import dev.morris.InvalidInputException;
import dev.morris.analysis.Claim;
import dev.morris.analysis.Verdict;
import dev.morris.cli.io.Background;
import dev.morris.cli.io.ExitCode;
import dev.morris.cli.io.OutputFile;
import dev.morris.cli.io.Terminal;
import dev.morris.cli.options.TableOption;
import dev.morris.cli.prove.ProofFile;
import dev.morris.cli.prove.ProofReader;
import dev.morris.cli.render.Json;
import dev.morris.proof.Certificate;
import dev.morris.proof.Proof;
import dev.morris.proof.ProofCheck;
import dev.morris.proof.ProofChecker;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code morris verify}: settles what guides to the games claim, and saves or replays the centre-win proof. */
@Command(
        name = "verify",
        description = "Settle one claim about the games, or all of them, and show the evidence.",
        footer = {
            "  morris verify centre-win --proof proof.json",
            "  morris verify centre-win --check proof.json",
            "  morris verify must-block",
            "  morris verify --json"
        })
public final class VerifyCommand implements Callable<Integer> {
    /** Several times what an answer for every position of three would take, even in UTF-16. */
    private static final int MOST_MEBIBYTES = 1;

    /** The heap that the largest claim needs. */
    private static final long HEAP_BYTES_PER_CLAIM = 64 << 20;

    private final Terminal terminal;

    @Parameters(
            paramLabel = "CLAIM",
            arity = "0..1",
            completionCandidates = Ids.class,
            description = "One of ${COMPLETION-CANDIDATES}. A false one exits with 1. Without it, all are settled.")
    private @Nullable String name;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(
            names = "--proof",
            paramLabel = "FILE",
            description = "Save the proof of centre-win as JSON, or for Graphviz if the name ends in .dot.")
    private @Nullable Path proofFile;

    @Option(
            names = "--check",
            paramLabel = "FILE",
            description = "Replay a saved JSON proof of centre-win by the rules alone; - is standard input.")
    private @Nullable Path checkFile;

    @Mixin
    private TableOption table;

    public VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws InterruptedException {
        List<Claim> claims = name == null ? Claim.all() : List.of(Claim.named(name));
        Claim centreWin = Claim.named("centre-win");
        if ((proofFile != null || checkFile != null) && !claims.contains(centreWin)) {
            throw new InvalidInputException("only centre-win has a proof to save or check here, not " + claims.get(0)
                    + "; 'morris prove' does that for any position");
        }
        if (checkFile != null) {
            return check(centreWin, checkFile);
        }
        if (proofFile != null) {
            OutputFile.claim(proofFile, terminal).close();
        }
        if (table.path().isEmpty()) {
            return settle(claims, Tablebase::of);
        }
        try (Tablebase given = openFor(claims, table.path().get())) {
            return settle(claims, variant -> variant.equals(given.variant()) ? given : Tablebase.of(variant));
        }
    }

    private int check(Claim centreWin, Path file) {
        if (proofFile != null || table.path().isPresent()) {
            throw new InvalidInputException("--check only replays a saved proof: leave out --proof and --table");
        }
        Certificate proof = ProofReader.read(file, terminal, MOST_MEBIBYTES);
        ProofCheck check = ProofChecker.checkCentreWin(proof);
        if (json) {
            Json.println(terminal, VerdictJson.of(centreWin, check));
        } else {
            new VerdictView(terminal).print(proof.start(), check);
        }
        return check instanceof ProofCheck.Holds ? ExitCode.DONE : ExitCode.FALSE;
    }

    /** If no claim is about the table's variant, opening it for the first claim's gives the usual error. */
    private Tablebase openFor(List<Claim> claims, Path path) {
        try (Tablebase given = Tablebase.open(path)) {
            boolean wanted = claims.stream().anyMatch(claim -> claim.variants().contains(given.variant()));
            return table.open(
                    wanted ? given.variant() : claims.get(0).variants().get(0));
        }
    }

    private int settle(List<Claim> claims, Function<Variant, Tablebase> tables) throws InterruptedException {
        VerdictView view = new VerdictView(terminal);
        List<Verdict> verdicts = new ArrayList<>();
        for (Future<Verdict> pending : start(claims, tables)) {
            Verdict verdict = Background.await(pending);
            verdict.proof().ifPresent(this::save);
            if (!json) {
                terminal.print(verdicts.isEmpty() ? "" : "\n\n");
                view.print(verdict);
                terminal.flush();
            }
            verdicts.add(verdict);
        }
        if (json) {
            Json.println(terminal, VerdictJson.of(verdicts));
        } else if (name == null) {
            view.printSummary(verdicts);
        }
        return name == null || verdicts.get(0).holds() ? ExitCode.DONE : ExitCode.FALSE;
    }

    private static List<Future<Verdict>> start(List<Claim> claims, Function<Variant, Tablebase> tables) {
        Runtime runtime = Runtime.getRuntime();
        long threads = Math.min(runtime.availableProcessors(), runtime.maxMemory() / HEAP_BYTES_PER_CLAIM);
        ExecutorService pool = Executors.newFixedThreadPool((int) Math.max(1, threads));
        List<Future<Verdict>> verdicts = new ArrayList<>();
        claims.forEach(claim -> verdicts.add(pool.submit(() -> claim.verify(tables))));
        pool.shutdown();
        return verdicts;
    }

    private void save(Proof proof) {
        if (proofFile != null) {
            boolean graph = proofFile.toString().toLowerCase(Locale.ROOT).endsWith(".dot");
            OutputFile.save(
                    proofFile,
                    terminal,
                    graph ? ProofGraph.of(proof) : Json.indented(ProofFile.of(proof.toCertificate())));
            terminal.note("Saved the proof to " + proofFile);
        }
    }

    /** What the help lists and the shell offers to complete. */
    static final class Ids implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Claim.all().stream().map(Claim::id).iterator();
        }
    }
}
