package dev.morris.cli.verify;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.morris.analysis.Claim;
import dev.morris.analysis.Evidence;
import dev.morris.analysis.Verdict;
import dev.morris.cli.render.Json;
import dev.morris.proof.ProofCheck;
import dev.morris.tablebase.RatedMove;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Verdicts for programs: an object whose {@code claims} each have an {@code id} and {@code holds}. */
final class VerdictJson {
    private VerdictJson() {}

    static String of(List<Verdict> verdicts) {
        return Json.object(json -> {
            json.writeArrayFieldStart("claims");
            for (Verdict verdict : verdicts) {
                startClaim(json, verdict.claim(), verdict.holds());
                json.writeStringField("test", verdict.claim().criterion());
                json.writeObjectFieldStart("counts");
                for (Map.Entry<String, Long> count : verdict.counts().entrySet()) {
                    json.writeNumberField(count.getKey(), count.getValue());
                }
                json.writeEndObject();
                json.writeArrayFieldStart("evidence");
                for (Evidence evidence : verdict.evidence()) {
                    evidence(json, evidence);
                }
                json.writeEndArray();
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    /** The verdict on a saved proof of a claim. */
    static String of(Claim claim, ProofCheck check) {
        return Json.object(json -> {
            json.writeArrayFieldStart("claims");
            startClaim(json, claim, check instanceof ProofCheck.Holds);
            if (check instanceof ProofCheck.Holds holds) {
                json.writeObjectFieldStart("counts");
                json.writeNumberField("plies", holds.longestDefence().size());
                json.writeNumberField("answers", holds.answers());
                json.writeNumberField("replies", holds.replies());
                json.writeNumberField("endings", holds.endings());
                json.writeEndObject();
            } else if (check instanceof ProofCheck.Fails fails) {
                Json.moves(json, "branch", fails.branch());
                json.writeStringField("reason", fails.problem());
            }
            json.writeEndObject();
            json.writeEndArray();
        });
    }

    private static void startClaim(JsonGenerator json, Claim claim, boolean holds) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", claim.id());
        json.writeBooleanField("holds", holds);
        json.writeStringField("claim", claim.statement());
    }

    private static void evidence(JsonGenerator json, Evidence evidence) throws IOException {
        json.writeStartObject();
        json.writeStringField("text", evidence.text());
        if (evidence instanceof Evidence.Line line) {
            Json.position(json, line.position());
            Json.moves(json, "line", line.moves());
        } else if (evidence instanceof Evidence.Placements placements) {
            Json.position(json, placements.position());
            json.writeArrayFieldStart("moves");
            for (RatedMove move : placements.moves()) {
                json.writeStartObject();
                json.writeStringField("move", move.move().toString());
                Json.value(json, move.value());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }
}
