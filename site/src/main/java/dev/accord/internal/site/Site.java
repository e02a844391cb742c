package dev.accord.internal.site;

import dev.accord.internal.generator.Templates;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.CNames;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Builds the manual of some APIs: static pages that work from a folder, with no outside request. */
public final class Site {
    private static final Templates PAGES = new Templates(Site.class, "pages.stg");

    private record Link(String href, String text, boolean current) {}

    private record NavGroup(String title, List<Link> links) {}

    private record Frame(
            String title,
            String heading,
            String root,
            List<Link> top,
            List<NavGroup> groups,
            Templates.Verbatim body) {}

    private final AsciiDoc asciiDoc;
    private final Map<String, String> files = new TreeMap<>(Map.of("style.css", Html.STYLE));

    private Site(AsciiDoc asciiDoc) {
        this.asciiDoc = asciiDoc;
    }

    /** The files, by their paths from the site's root. */
    public static Map<String, String> files(SequencedMap<Api, List<CaseListing>> apis) {
        List<Manual> manuals = apis.entrySet().stream()
                .map(it -> new Manual(it.getKey(), it.getValue()))
                .toList();
        try (AsciiDoc asciiDoc = new AsciiDoc()) {
            Site site = new Site(asciiDoc);
            site.add(IndexPages.home(manuals), null);
            for (Manual manual : manuals) {
                site.add(IndexPages.overview(manual), manual);
                site.add(IndexPages.rules(manual), manual);
                manual.api.all(Function.class).forEach(it -> site.add(FunctionPage.of(manual, it), manual));
                manual.api.all(DeclaredType.class).forEach(it -> site.add(TypePage.of(manual, it), manual));
                manual.api.all(Table.class).forEach(it -> site.add(TablePage.of(manual, it), manual));
                manual.cases.forEach(it -> site.add(IndexPages.listing(manual, it), manual));
            }
            return site.files;
        }
    }

    private void add(Page page, @Nullable Manual manual) {
        List<Link> top = new ArrayList<>(List.of(link(page, "index.html", "Accord")));
        if (manual != null) {
            top.add(link(page, manual.paths.overview(), manual.api.name()));
            top.add(link(page, manual.paths.rules(), "Rules"));
        }
        String title = manual == null || page.heading().equals(manual.api.name())
                ? page.heading()
                : page.heading() + " · " + manual.api.name();
        files.put(
                page.path(),
                Html.TEMPLATES.render(
                        "page",
                        new Frame(
                                title,
                                page.heading(),
                                Paths.toRoot(page.path()),
                                top,
                                manual == null ? List.of() : navigation(page, manual),
                                new Templates.Verbatim(asciiDoc.toHtml(PAGES.render("page", page))))));
    }

    /** One group for each file of the spec, which is how its authors have divided the subject. */
    private static List<NavGroup> navigation(Page page, Manual manual) {
        CNames c = new CNames(manual.api);
        Map<String, List<Link>> groups = new LinkedHashMap<>();
        BiConsumer<Element, Link> add = (element, link) -> groups.computeIfAbsent(
                        String.valueOf(Path.of(element.span().file().path()).getFileName())
                                .replaceFirst("\\.accord$", ""),
                        _ -> new ArrayList<>())
                .add(link);
        manual.api.all(Function.class).forEach(it -> add.accept(it, link(page, manual.paths.of(it), c.function(it))));
        manual.api.all(DeclaredType.class).forEach(it -> add.accept(it, link(page, manual.paths.of(it), it.name())));
        manual.api.all(Table.class).forEach(it -> add.accept(it, link(page, manual.paths.of(it), it.name())));
        return groups.entrySet().stream()
                .map(it -> new NavGroup(it.getKey(), it.getValue()))
                .toList();
    }

    private static Link link(Page from, String path, String text) {
        return new Link(Paths.toRoot(from.path()) + path, text, path.equals(from.path()));
    }
}
