package dev.accord.internal.results;

import static java.util.stream.Collectors.joining;

import java.io.StringWriter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes results in the JUnit XML that CI systems show. */
public final class JunitXml {
    /** What XML 1.0 cannot hold even as an escape. A crashing provider prints anything. */
    private static final Pattern ILLEGAL =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private final Results results;
    private final XMLStreamWriter xml;

    private JunitXml(Results results, XMLStreamWriter xml) {
        this.results = results;
        this.xml = xml;
    }

    public static String of(Results results) {
        StringWriter out = new StringWriter();
        try {
            new JunitXml(results, XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out)).suite();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return out + "\n";
    }

    private void suite() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        attribute("name", results.provider().name());
        attribute("tests", results.cases().size());
        attribute("failures", count("failure"));
        attribute("errors", count("error"));
        attribute("skipped", count("skipped"));
        attribute(
                "time",
                seconds(results.cases().stream().mapToLong(CaseResult::millis).sum()));
        for (CaseResult result : results.cases()) {
            testCase(result);
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.close();
    }

    private void testCase(CaseResult result) throws XMLStreamException {
        // A parameter's value may have a slash too.
        int slash = CasePattern.family(result.id()).lastIndexOf('/');
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        attribute("classname", result.id().substring(0, Math.max(0, slash)).replace('/', '.'));
        attribute("name", result.id().substring(slash + 1));
        attribute("time", seconds(result.millis()));
        String element = element(result);
        if (results.isHeldAgainst(result)) {
            xml.writeStartElement(element);
            attribute("type", result.verdict().id());
            attribute("message", result.message());
            text(result.rules().stream()
                            .map(id ->
                                    (id + " " + Objects.toString(results.rules().get(id), "")).strip() + "\n")
                            .collect(joining())
                    + results.rerun(result));
            xml.writeEndElement();
        } else if (element.equals("skipped")) {
            xml.writeEmptyElement(element);
            attribute("message", result.message());
        } else if (!result.message().isEmpty()) {
            xml.writeStartElement(element);
            text(result.verdict().id() + ": " + result.message());
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private String element(CaseResult result) {
        if (results.isHeldAgainst(result) != result.verdict().isFinding()) {
            // The baseline has the finding too, or did better than this verdict.
            return result.verdict().isFinding() ? "skipped" : "failure";
        }
        return switch (result.verdict()) {
            case FAIL, FLAKY, UNEXPECTED_PASS -> "failure";
            case CRASH, HANG, BLOCKED -> "error";
            case UNSUPPORTED, WAIVED -> "skipped";
            case PASS, WARN, OBSERVED -> "system-out";
        };
    }

    private long count(String element) {
        return results.cases().stream()
                .filter(it -> element(it).equals(element))
                .count();
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.3f", millis / 1000.0);
    }

    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, ILLEGAL.matcher(value.toString()).replaceAll("?"));
    }

    private void text(String text) throws XMLStreamException {
        xml.writeCharacters(ILLEGAL.matcher(text).replaceAll("?"));
    }
}
