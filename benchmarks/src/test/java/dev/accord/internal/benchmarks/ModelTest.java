package dev.accord.internal.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.grammar.Specs;
import java.util.List;
import org.junit.jupiter.api.Test;
import software.amazon.smithy.model.validation.ValidatedResult;

/** Neither tool is timed on a model that it would complain about, or on a smaller one than the other. */
class ModelTest {
    private final Model model = Model.of(60);

    @Test
    void theSpecIsCleanAndOfTheSizeAskedFor() {
        Specs specs = Specs.of(List.of(
                new SourceFile("large.accord", model.accord()), new SourceFile("setups.accord", model.setups())));
        assertThat(specs.diagnostics().stream().map(Diagnostic::render)).isEmpty();
        assertThat(specs.apis().getFirst().functions()).hasSize(60);
    }

    @Test
    void soIsSmithysModel() {
        ValidatedResult<software.amazon.smithy.model.Model> result = software.amazon.smithy.model.Model.assembler()
                .addUnparsedModel("large.smithy", model.smithy())
                .assemble();
        assertThat(result.getValidationEvents()).isEmpty();
        assertThat(result.unwrap().getOperationShapes()).hasSize(60);
    }
}
