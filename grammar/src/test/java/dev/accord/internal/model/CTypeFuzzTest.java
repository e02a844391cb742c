package dev.accord.internal.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import org.junit.jupiter.params.provider.ValueSource;

class CTypeFuzzTest {
    @ValueSource(
            strings = {
                "const struct fi_info *const *",
                "unsigned long long[4][]",
                "void (*(*const)(int, void (*)(int), ...))(volatile char *restrict)",
                "int (*[3])(void)",
                "int (*",
            })
    @FuzzTest(maxDuration = "1m")
    void aTypeIsSpeltAsItIsRead(@NotNull String text) {
        CType.parse(text)
                .ifPresent(type -> assertThat(CType.parse(type.toString())).contains(type));
    }
}
