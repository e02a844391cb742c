package dev.accord.internal.generator.derive;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DerivedCaseTest {
    @Test
    void derivesTheExpectedScripts() throws IOException {
        Api api = Specs.read(List.of(Path.of("src/test/resources/derive.accord")))
                .checked()
                .getFirst();
        String actual = DerivedCase.of(api).stream()
                .map(it -> "# " + it.id() + "\n" + it.listing().strip() + "\n")
                .collect(joining("\n"));
        Path expected = Path.of("src/test/resources/derive.expected");
        if (Boolean.getBoolean("accord.bless")) {
            Files.writeString(expected, actual);
        }
        assertThat(actual).isEqualTo(Files.readString(expected));
    }
}
