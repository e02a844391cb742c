package dev.accord.internal.results;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cases that went wrong in the same way, which a report shows once. */
public record Cause(List<CaseResult> cases) {
    private static final Pattern NUMBER = Pattern.compile("0x\\p{XDigit}+|\\d+");
    private static final Pattern FRAME = Pattern.compile("(?:killed by \\w+|AddressSanitizer's \\S+) at \\S+");

    /** In the order of each one's first case. */
    public static List<Cause> of(List<CaseResult> cases) {
        return cases.stream()
                .collect(Collectors.groupingBy(Cause::signature, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(Cause::new)
                .toList();
    }

    /**
     * Equal for the cases of one cause: the rules, and the message but for its numbers. A crash in one frame, or a
     * step that blocks cases, is one cause whatever the cases were about.
     */
    public static String signature(CaseResult result) {
        Matcher frame = FRAME.matcher(result.message());
        if (result.verdict() == Verdict.CRASH && frame.find()) {
            return frame.group();
        }
        boolean anyRule = result.verdict() == Verdict.BLOCKED || result.verdict() == Verdict.UNSUPPORTED;
        return result.verdict() + " " + (anyRule ? "" : result.rules())
                + NUMBER.matcher(result.message()).replaceAll("#");
    }

    public CaseResult first() {
        return cases.getFirst();
    }

    public List<CaseResult> others() {
        return cases.subList(1, cases.size());
    }
}
