package dev.accord.internal.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.generator.contract.ContractText;
import dev.accord.internal.grammar.SpecFiles;
import dev.accord.internal.grammar.Specs;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Rule;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Only the generator writes a contract's text, so the input is a spec. */
class ContractFuzzTest {
    static Stream<byte[]> seeds() {
        return SpecFiles.under(Path.of("src")).stream()
                .map(it -> SpecFiles.read(it).text().getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "1m")
    void theRuntimeReadsWhatAnySpecSays(byte[] bytes) {
        Specs specs = Specs.of(List.of(new SourceFile("fuzz.accord", SpecFiles.normalize(new String(bytes, UTF_8)))));
        if (specs.hasErrors()) {
            return;
        }
        for (Api api : specs.apis()) {
            List<String> lines = ContractText.of(api);
            assertThat(lines).as("what goes in a string literal").allMatch(it -> it.matches("[ -~&&[^\"\\\\]]*"));
            Contract contract = Contract.parse(lines);
            api.all(Handle.class)
                    .forEach(it -> assertThat(contract.kind(it.name()).types()).contains(it.name()));
            api.all(Function.class).stream()
                    .filter(Function::isHost)
                    .forEach(it -> compare(api, it, contract.terms(it.name())));
        }
    }

    private static void compare(Api api, Function function, Contract.Terms terms) {
        assertThat(terms.id()).isEqualTo(api.idOf(function));
        assertThat(terms.all("require").stream().map(it -> it.word(0) + " " + it.word(1)))
                .containsExactlyElementsOf(function.clauses(Rule.class).stream()
                        .filter(it -> !it.history().isRejected() && it.strength() != Rule.Strength.MAY)
                        .flatMap(rule -> rule.form() instanceof Rule.Precondition it
                                ? Stream.of(api.idOf(rule) + " " + it.condition())
                                : Stream.empty())
                        .toList());
    }
}
