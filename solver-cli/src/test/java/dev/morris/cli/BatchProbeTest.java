package dev.morris.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BatchProbeTest {
    private static final String START = ".../.../... w 3 3";
    private static final String CENTRE = ".../.W./... b 2 3";
    private static final String[] FROM_INPUT = {"probe", "three", "--batch", "-"};

    private static String answer(String position) {
        return Run.of("probe", "three", position, "--json").assertDone().out();
    }

    @Test
    void eachLineGetsTheAnswerOfASingleProbe(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("positions.txt"), START + "\n" + CENTRE + "\n");
        assertEquals(
                new Run(0, answer(START) + answer(CENTRE), ""), Run.of("probe", "three", "--batch", file.toString()));
    }

    @Test
    void textAsWindowsSavesItGivesTheSameAnswers() {
        byte[] saved = (START + "\r\n\r\n  \r\n" + CENTRE).getBytes(UTF_16);
        assertEquals(new Run(0, answer(START) + answer(CENTRE), ""), Run.withInput(saved, FROM_INPUT));
    }

    @Test
    void aBadLineIsReportedInItsPlaceAndTheBatchGoesOn() {
        Run run = Run.withInput("\nnonsense\n" + "W".repeat(70_000) + "\n" + CENTRE + "\n", FROM_INPUT);
        List<Map<String, Object>> lines =
                run.assertRefused(2, "2 lines refused", "line 2").jsonLines();
        assertEquals(3, lines.size());
        assertEquals(List.of("line", "error"), List.copyOf(lines.get(0).keySet()));
        assertEquals(2L, lines.get(0).get("line"));
        assertEquals(3L, lines.get(1).get("line"));
        assertEquals(CENTRE, lines.get(2).get("position"));
    }

    @Test
    void aFileThatCannotBeReadIsBadInput(@TempDir Path folder) {
        Run.of("probe", "three", "--batch", folder.resolve("absent").toString())
                .assertRefused(2, "absent", "no such file");
        Run.of("probe", "three", "--batch", folder.toString()).assertRefused(2, "is a folder");
    }

    @Test
    void aPositionBesideTheBatchIsRefusedRatherThanIgnored() {
        Run.of("probe", "three", CENTRE, "--batch", "-").assertRefused(2, "--batch");
    }

    @Test
    @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void anotherProgramCanHoldAConversation() throws Exception {
        Process process = Run.process(List.of(), FROM_INPUT).start();
        try (BufferedReader answers = process.inputReader(UTF_8);
                Writer questions = process.outputWriter(UTF_8)) {
            for (String position : List.of(START, CENTRE)) {
                questions.write(position + "\r\n\r\n");
                questions.flush();
                assertEquals(answer(position), answers.readLine() + "\n");
            }
        }
        assertEquals(0, process.waitFor());
    }
}
