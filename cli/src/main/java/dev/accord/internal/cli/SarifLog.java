package dev.accord.internal.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of SARIF 2.1.0 that Accord writes. */
record SarifLog(@JsonProperty("$schema") String schema, String version, List<Run> runs) {
    record Run(Tool tool, List<Invocation> invocations, String columnKind, List<Result> results) {}

    record Tool(Driver driver) {}

    record Driver(String name, String version, List<Descriptor> rules) {}

    record Descriptor(String id, Text shortDescription, Text fullDescription, Text help) {}

    record Invocation(boolean executionSuccessful, List<Notification> toolExecutionNotifications) {}

    record Notification(String level, Text message) {}

    /** Either every result of a run has a list of suppressions, or none has. */
    record Result(
            String ruleId,
            String level,
            Text message,
            List<Location> locations,
            @Nullable List<Suppression> suppressions) {}

    record Suppression(String kind, String justification) {}

    /** A viewer would take <code>[a](b)</code> in it for a link, and a single brace for an argument's place. */
    record Text(String text) {
        Text {
            text = text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
            text = text.replace("{", "{{").replace("}", "}}");
        }
    }

    record Location(PhysicalLocation physicalLocation) {}

    record PhysicalLocation(Artifact artifactLocation, Region region) {}

    record Artifact(String uri) {}

    record Region(int startLine, int startColumn, int endLine, int endColumn) {}
}
