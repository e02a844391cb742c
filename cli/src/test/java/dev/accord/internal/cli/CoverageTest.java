package dev.accord.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.results.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoverageTest {
    @Test
    void eachSectionHasItsRulesOrAReasonOrIsAFinding(@TempDir Path folder) throws IOException {
        Path spec = Files.writeString(folder.resolve("demo.accord"), """
                api demo {}
                errors Error: i32 { OK = 0 BAD = 1 }
                source "f(3)" { section "ERRORS"  section "NOTES" none "It is history."  section "FLAGS" }
                host fn f(n: size example 1) -> status {
                  provider must f.zero from "f(3), ERRORS": when n == 0 fails BAD
                }
                """);
        Invocation text = Invocation.accord("coverage", spec);
        assertThat(text.status()).as(text.err()).isEqualTo(1);
        assertThat(text.out())
                .contains(
                        "  ERRORS\n    demo.f.zero\n",
                        "NOTES: none: It is history.",
                        "no rule and no reason: f(3), FLAGS");
        assertThat(Invocation.accord("coverage", spec, "--format", "json")
                        .json()
                        .at("/apis/0/sections/0"))
                .isEqualTo(Json.MAPPER.readTree("""
                        {"source": "f(3)", "section": "ERRORS", "rules": ["demo.f.zero"], "questions": []}"""));

        Files.writeString(spec, Files.readString(spec).replace("\"FLAGS\"", "\"FLAGS\" none \"There are none.\""));
        assertThat(Invocation.accord("coverage", spec).status()).isZero();
    }
}
