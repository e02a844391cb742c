package dev.accord.internal.gate.clang;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.accord.runtime.UnavailableException;
import org.junit.jupiter.api.Test;

class LibClangTest {
    @Test
    void aMissingLibrarySaysWhatToInstall() {
        assertThatThrownBy(() -> LibClang.load("/no/libclang.so"))
                .isInstanceOf(UnavailableException.class)
                .hasMessageContainingAll("/no/libclang.so", "libclang-dev");
    }
}
