package dev.accord.internal.generator.c;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.generator.Dangling;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Versions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Generates the C headers of APIs. Each compiles alone, as C11 and as C++17. */
public final class CTarget {
    private CTarget() {}

    /** The headers, by their paths under an include folder. */
    public static Map<String, String> files(List<Api> apis) {
        Map<String, String> files = new TreeMap<>();
        for (Api given : apis) {
            Api api = newest(given);
            Spelling spelling = new Spelling(api, false);
            Items items = new Items(spelling, "");
            List<Item> host = items.all().stream().filter(it -> !isDevice(it)).toList();
            Includes includes = new Includes(api, items, host);
            for (String header : api.settings().headers()) {
                List<Item> own = host.stream()
                        .filter(it -> api.headerOf(it.owner()).equals(header))
                        .toList();
                String text = new HeaderFile(spelling, items, header, own)
                        .text(doc(api, header), "", includes.plan(header), it -> {
                            String home = api.headerOf(it.owner());
                            return !home.equals(header) && includes.reaches(header, home);
                        });
                add(files, api, header, text);
            }
        }
        return files;
    }

    /**
     * A header is of one version, so what the newest has removed is left out.
     *
     * @throws BadInputException if the API has no C form
     */
    static Api newest(Api api) {
        if (api.settings().javaOnly()) {
            throw javaOnly(api);
        }
        if (api.settings().isImported()) {
            throw Spelling.noCForm(
                    api,
                    api.name() + " was imported, and its headers already exist",
                    "use those; its targets are java and json");
        }
        List<Name> versions = api.settings().versions();
        return versions.isEmpty()
                ? api
                : Dangling.refuse(Versions.at(api, versions.getLast().text()));
    }

    public static BadInputException javaOnly(Api api) {
        return Spelling.noCForm(
                api,
                api.name() + " says `targets java`, and so has no C or device form",
                "its targets are java and json");
    }

    static boolean isDevice(Item item) {
        return item.owner() instanceof Function function && !function.isHost();
    }

    static void add(Map<String, String> files, Api api, String path, String text) {
        if (files.put(path, text) != null) {
            throw Spelling.noCForm(
                    api, "two headers would be called " + path, "rename one, or pick one API with --api");
        }
    }

    private static String doc(Api api, String header) {
        return Stream.concat(
                        Stream.of(header.equals(api.settings().headers().getFirst()) ? api.doc() : ""),
                        api.all(Header.class).stream()
                                .filter(it -> it.name().equals(header))
                                .map(Header::doc))
                .filter(it -> !it.isEmpty())
                .collect(joining("\n\n"));
    }
}
