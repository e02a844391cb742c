package dev.accord.internal.site;

import org.asciidoctor.Asciidoctor;
import org.asciidoctor.Options;
import org.asciidoctor.SafeMode;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.safety.Safelist;

/** Converts AsciiDoc to HTML. A spec may come from anyone, so its text can neither read files nor run scripts. */
final class AsciiDoc implements AutoCloseable {
    private static final Options OPTIONS =
            Options.builder().safe(SafeMode.SECURE).standalone(false).build();
    private static final Safelist HARMLESS = Safelist.relaxed()
            .removeTags("img")
            .addAttributes(":all", "id", "class")
            .preserveRelativeLinks(true);

    private final Asciidoctor asciidoctor = Asciidoctor.Factory.create();

    String toHtml(String source) {
        // The base is only there so that relative links count as allowed.
        return Jsoup.clean(
                asciidoctor.convert(source, OPTIONS),
                "https://localhost/",
                HARMLESS,
                new Document.OutputSettings().prettyPrint(false));
    }

    @Override
    public void close() {
        asciidoctor.close();
    }
}
