package dev.morris.diagram;

import static dev.morris.rules.Variant.SIX;
import static dev.morris.rules.Variant.THREE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.morris.InvalidInputException;
import dev.morris.oracle.RandomRules;
import dev.morris.oracle.Reference;
import dev.morris.rules.Position;
import dev.morris.rules.Variant;
import dev.morris.tablebase.Tablebase;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** Reads diagrams back as XML, and finds in them what a reader would. */
class DiagramTest {
    private static Document parse(Diagram diagram) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(diagram.toSvg().getBytes(UTF_8)));
    }

    private static List<Element> all(Document svg, String tag) {
        NodeList nodes = svg.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static int number(Element element, String attribute) {
        return Integer.parseInt(element.getAttribute(attribute));
    }

    /** The coordinates that the margins give for a place in the picture. */
    private static String pointAt(Document svg, int x, int y) {
        StringBuilder name = new StringBuilder();
        for (Element text : all(svg, "text")) {
            String label = text.getTextContent();
            boolean file = label.matches("[a-w]") && number(text, "x") == x;
            name.append(file || (label.matches("\\d+") && Math.abs(number(text, "y") - y) < 8) ? label : "");
        }
        return name.toString();
    }

    @Test
    void eachManStandsAtItsCoordinates() throws Exception {
        Document svg = parse(Diagram.of(SIX.start().play("a5").play("d3").play("c2")));
        Map<String, String> men = new HashMap<>();
        for (Element circle : all(svg, "circle")) {
            if (circle.hasAttribute("stroke")) {
                men.put(pointAt(svg, number(circle, "cx"), number(circle, "cy")), circle.getAttribute("fill"));
            }
        }
        assertEquals(Map.of("a5", "white", "d3", "black", "c2", "white"), men);
        assertEquals(20, all(svg, "path").size());
        assertTrue(svg.getDocumentElement().getTextContent().contains("Black to move\nIn hand: White 4, Black 5"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"three", "star", "every-option"})
    void everyMoveShowsTheReferencesValue(String name) throws Exception {
        Variant variant = Variant.parse(Reference.rulesFile(name));
        for (Reference.Row row : new Reference(name).rows().subList(0, 60)) {
            Document svg = parse(Diagram.of(variant.position(row.position())).withValues(Tablebase.of(variant)));
            Map<String, String> shown = new HashMap<>();
            String value = "";
            for (Element text : all(svg, "text")) {
                String words = text.getTextContent();
                if (words.matches("draw|(win|loss) \\d+")) {
                    value = Character.toUpperCase(words.charAt(0)) + words.replaceAll("\\D", "");
                    if (text.getAttribute("text-anchor").equals("middle")) {
                        shown.put(pointAt(svg, number(text, "x"), number(text, "y")), value);
                    }
                } else if (text.getAttribute("text-anchor").equals("start")) {
                    for (String move : words.replace(",", "").split(" ", -1)) {
                        shown.put(move, value);
                    }
                }
            }
            assertEquals(row.moves(), shown, row.position());
        }
    }

    @Test
    void anyBoardFitsThePictureWithRoomBetweenItsPoints() throws Exception {
        for (int seed = 0; seed < 30; seed++) {
            Variant variant = Variant.parse(RandomRules.file(new Random(seed), 6 + seed % 8));
            Document svg = parse(Diagram.of(variant.start()));
            List<Element> points = all(svg, "circle");
            assertEquals(variant.board().size(), points.size());
            for (Element point : points) {
                int x = number(point, "cx");
                int y = number(point, "cy");
                assertTrue(variant.board().point(pointAt(svg, x, y)).isPresent());
                assertTrue(x + 30 < number(svg.getDocumentElement(), "width")
                        && y + 30 < number(svg.getDocumentElement(), "height"));
                assertEquals(
                        1,
                        points.stream()
                                .filter(other -> Math.hypot(number(other, "cx") - x, number(other, "cy") - y) < 60)
                                .count());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({".../.../... w 3 3, b2", ".../.../... b 3 3, b2", "W../.../... b 2 3, ''"})
    void aBannedOpeningIsCrossedOutWhileTheBoardIsEmpty(String position, String crossed) throws Exception {
        Variant lasker =
                Variant.THREE_NO_CENTRE.toBuilder().moveWhilePlacing(true).build();
        Document svg = parse(Diagram.of(lasker.position(position)));
        List<String> crosses = all(svg, "circle").stream()
                .filter(circle -> circle.getAttribute("r").equals("11"))
                .map(circle -> pointAt(svg, number(circle, "cx"), number(circle, "cy")))
                .toList();
        assertEquals(crossed, String.join(" ", crosses));
    }

    @Test
    void aTitleStaysText() throws Exception {
        String title = "</title><script>alert(\"&\")</script> ]]> Mühle 井字";
        Position start = THREE.toBuilder().title(title).build().start();
        Document svg = parse(Diagram.of(start));
        assertEquals(title, all(svg, "title").get(0).getTextContent());
        assertEquals(List.of(), all(svg, "script"));
        assertEquals(
                "\uFFFD".repeat(3),
                all(parse(Diagram.of(start).withTitle("\0\uFFFF\uD800")), "title")
                        .get(0)
                        .getTextContent());
        assertThrows(InvalidInputException.class, () -> Diagram.of(start).withTitle("x".repeat(201)));
    }

    @Test
    void theManualsFiguresAreWhatDiagramDraws() throws Exception {
        Path figures = Path.of("..", "docs", "figures");
        for (String name : List.of(
                "three", "six", "nine", "tsoro-yematatu", "rota", "picaria", "seven", "six-triangle", "twelve")) {
            assertEquals(
                    Diagram.of(Variant.named(name).start()).toSvg(),
                    Files.readString(figures.resolve(name + ".svg")),
                    name);
        }
        assertEquals(
                Diagram.of(THREE.start()).withValues(Tablebase.of(THREE)).toSvg(),
                Files.readString(figures.resolve("openings.svg")));
    }
}
