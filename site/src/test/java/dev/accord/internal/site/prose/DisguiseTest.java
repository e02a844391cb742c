package dev.accord.internal.site.prose;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DisguiseTest {
    @Test
    void aFenceWithSpacesAfterItIsAFenceAsItIsForAsciidoctor() {
        assertThat(Disguise.remove(Disguise.put("---- \n1 <<a>> 2\n----\n<<b>>")))
                .isEqualTo("---- \n1 <<a>> 2\n----\nxref:b[]\n");
    }
}
