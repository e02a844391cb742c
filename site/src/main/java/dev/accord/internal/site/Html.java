package dev.accord.internal.site;

import dev.accord.internal.generator.Templates;

/** The HTML templates, in which every string is text. */
final class Html {
    static final Templates TEMPLATES = new Templates(Html.class, "html.stg", Html::escape);
    static final String STYLE = Templates.resource(Html.class, "style.css");

    private Html() {}

    private static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
