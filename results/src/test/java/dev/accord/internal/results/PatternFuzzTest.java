package dev.accord.internal.results;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import com.code_intelligence.jazzer.mutation.annotation.NotNull;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.params.provider.ValueSource;

class PatternFuzzTest {
    /** The input is a pattern, a space and a name. */
    @ValueSource(
            strings = {
                "fabric/*/trunc?tion fabric/msg/truncation",
                "fabric/msg/data:size=1,ranks=threads fabric/msg/data:form=iov,size=1",
                "*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*a*b aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
                "\uD835\uDC65?\\E.* \uD835\uDC65\uD835\uDC66\\E.h",
                ">=1.17,<2.0 1.22.0rc1",
            })
    @FuzzTest(maxDuration = "1m")
    void aPatternMatchesWhatItsDefinitionSays(@NotNull String input) {
        String pattern = input.split(" ", 2)[0];
        String name = input.substring(input.indexOf(' ') + 1);
        boolean expected = byDefinition(pattern, name);

        assertThat(Glob.matches(pattern, name)).isEqualTo(expected);
        assertThat(new CasePattern(pattern).matches(name, List.of()) || !expected)
                .isTrue();
        assertThat(new CasePattern(name).matches(name, List.of())).isTrue();
        VersionRange.parse(pattern)
                .ifPresent(range -> assertThat(range.contains(name))
                        .isEqualTo(
                                range.bounds().stream().allMatch(it -> new VersionRange(List.of(it)).contains(name))));
    }

    /** Keeps the length of every start of the name that the pattern so far can stand for. */
    private static boolean byDefinition(String pattern, String name) {
        int[] letters = name.codePoints().toArray();
        BitSet lengths = BitSet.valueOf(new long[] {1});
        for (int wanted : pattern.codePoints().toArray()) {
            BitSet next = new BitSet();
            lengths.stream().forEach(length -> {
                if (wanted == '*') {
                    next.set(length, letters.length + 1);
                } else if (length < letters.length && (wanted == '?' || wanted == letters[length])) {
                    next.set(length + 1);
                }
            });
            lengths = next;
        }
        return lengths.get(letters.length);
    }
}
