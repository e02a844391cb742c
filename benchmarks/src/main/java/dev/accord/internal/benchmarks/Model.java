package dev.accord.internal.benchmarks;

import dev.accord.internal.generator.Templates;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A made-up API of any size, in Accord's language, in Smithy's, in Protocol Buffers and in C. */
record Model(List<Group> groups) {
    private static final Templates TEMPLATES = new Templates(Model.class, "models.stg");
    static final int FUNCTIONS_IN_A_GROUP = 20;

    /** A handle and a struct, with a function to open, one to close, and the transfers. */
    record Group(int number, List<Integer> transfers) {
        String header() {
            return TEMPLATES.render("header", this);
        }
    }

    /** A model with this many functions, rounded down to whole groups. */
    static Model of(int functions) {
        return new Model(IntStream.range(0, functions / FUNCTIONS_IN_A_GROUP)
                .mapToObj(group -> new Group(
                        group,
                        IntStream.range(group * FUNCTIONS_IN_A_GROUP + 2, (group + 1) * FUNCTIONS_IN_A_GROUP)
                                .boxed()
                                .toList()))
                .toList());
    }

    Model withoutLastFunction() {
        List<Group> fewer = new ArrayList<>(groups);
        Group last = fewer.removeLast();
        fewer.add(new Group(
                last.number(), last.transfers().subList(0, last.transfers().size() - 1)));
        return new Model(fewer);
    }

    String accord() {
        return TEMPLATES.render("accord", this);
    }

    String setups() {
        return TEMPLATES.render("setups", this);
    }

    String proto() {
        return TEMPLATES.render("proto", this);
    }

    String smithy() {
        return TEMPLATES.render("smithy", this);
    }
}
