package dev.accord.internal.results;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CauseTest {
    @Test
    void numbersDoNotMakeACauseButRulesAndWordsDo() {
        assertThat(Cause.of(List.of(
                        result("a", "r", Verdict.FAIL, "olen: expected 32, was 0"),
                        result("b", "r", Verdict.FAIL, "len: expected 32, was 0"),
                        result("c", "r", Verdict.FAIL, "olen: expected 0x99a, was 1"),
                        result("d", "s", Verdict.FAIL, "olen: expected 32, was 0"),
                        result("e", "r", Verdict.BLOCKED, "while setting up, fi_enable"),
                        result("f", "s", Verdict.BLOCKED, "while setting up, fi_enable"),
                        result(
                                "g",
                                "r",
                                Verdict.CRASH,
                                "the worker was killed by SIGSEGV at [lib.so+0x10] during fi_send"),
                        result(
                                "h",
                                "s",
                                Verdict.CRASH,
                                "the worker was killed by SIGSEGV at [lib.so+0x10] during fi_recv"),
                        result(
                                "i",
                                "s",
                                Verdict.CRASH,
                                "the worker was killed by SIGSEGV at [lib.so+0x20] during fi_recv"))))
                .extracting(cause -> cause.cases().stream().map(CaseResult::id).collect(joining()))
                .containsExactly("ac", "b", "d", "ef", "gh", "i");
    }

    private static CaseResult result(String id, String rule, Verdict verdict, String message) {
        return new CaseResult(id, List.of(rule), List.of(), verdict, message, 0, 0, null, null);
    }
}
