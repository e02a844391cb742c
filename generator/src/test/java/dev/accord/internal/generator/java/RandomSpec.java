package dev.accord.internal.generator.java;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** A well-typed spec whose names are words that Java, or the generated code, has its own use for. */
final class RandomSpec {
    private static final List<String> TYPES = List.of(
            "Object",
            "String",
            "List",
            "Value",
            "Builder",
            "Record",
            "Override",
            "Map",
            "Queue",
            "Reply",
            "Invoker",
            "Long",
            "Set",
            "MemorySegment",
            "Provider",
            "Optional",
            "Objects",
            "Math",
            "Class");
    private static final List<String> WORDS = List.of(
            "int",
            "class",
            "new",
            "this",
            "default",
            "value",
            "reply",
            "invoker",
            "builder",
            "build",
            "wait",
            "notify",
            "to_string",
            "hash_code",
            "get_class",
            "equals",
            "result",
            "arguments",
            "var",
            "yield",
            "record",
            "java",
            "e",
            "it",
            "other",
            "count",
            "clone",
            "dev");
    private static final List<String> NUMBERS = List.of("u8", "u16", "u32", "u64", "i32", "i64", "size");
    private static final List<String> DOCS = List.of("", "/// */ \\u00 <b> @see $x$\n", "/// 大小 &amp; {@code\n");

    private final Random random;
    private final List<String> names;
    private final List<String> scalars = new ArrayList<>(NUMBERS);
    private final List<String> objects = new ArrayList<>();
    private final StringBuilder text = new StringBuilder("api demo {}\nerrors Error: i32 { OK = 0  AGAIN = 1 }\n");

    private RandomSpec(Random random) {
        this.random = random;
        this.names = some(TYPES, 6);
    }

    static String text(Random random) {
        RandomSpec spec = new RandomSpec(random);
        spec.names.forEach(spec::type);
        spec.some(WORDS, 5).forEach(spec::function);
        spec.text.append(
                "device handle Remote storage 8\ndevice fn post(remote: Remote, data: %s)\n".formatted(spec.input("")));
        return spec.text.toString();
    }

    private void type(String name) {
        text.append(pick(DOCS));
        switch (random.nextInt(5)) {
            case 0 -> {
                text.append("%s %s: %s { %s_A = 1  %s_B = 2 }\n"
                        .formatted(pick(List.of("enum", "flags")), name, pick(NUMBERS), name, name));
                scalars.add(name);
            }
            case 1 -> {
                text.append("type %s = %s %s\n".formatted(name, pick(NUMBERS), pick(List.of("", "opaque"))));
                scalars.add(name);
            }
            case 2 -> {
                text.append("struct %s {\n%s}\n"
                        .formatted(
                                name,
                                some(WORDS, 1 + random.nextInt(4)).stream()
                                        .map(it -> pick(DOCS) + it + ": " + input("?") + "\n")
                                        .collect(joining())));
                objects.add(name);
            }
            default -> {
                text.append("handle %s\n".formatted(name));
                objects.add(name);
            }
        }
    }

    private void function(String name) {
        String parameters = some(WORDS, random.nextInt(5)).stream()
                .map(it -> pick(DOCS) + it + ": " + parameter())
                .collect(joining(",\n"));
        String result = pick(List.of(
                "", "-> status", "-> status { retry AGAIN }", "-> status { outcome AGAIN }", "-> " + pick(scalars)));
        text.append("%shost fn %s(%s) %s\n".formatted(pick(DOCS), name, parameters, result));
    }

    private String parameter() {
        return switch (random.nextInt(6)) {
            case 0 -> pick(List.of("out ", "inout ")) + pick(NUMBERS);
            case 1 -> objects.isEmpty() ? "bytes[4]" : "out " + pick(objects);
            default -> input(pick(List.of("", "?")));
        };
    }

    private String input(String optional) {
        return switch (random.nextInt(4)) {
            case 0 -> pick(List.of("string", "pointer")) + optional;
            case 1 -> objects.isEmpty() ? "u8" : pick(objects) + optional;
            default -> pick(scalars);
        };
    }

    private List<String> some(List<String> choices, int count) {
        List<String> shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, random);
        return shuffled.subList(0, count);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
