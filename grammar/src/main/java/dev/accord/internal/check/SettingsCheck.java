package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Settings;
import org.jspecify.annotations.Nullable;

/** The strings that end up in generated code as names are fit for it. */
final class SettingsCheck implements Check {
    private static final String IDENTIFIER = "[A-Za-z_]\\w*";

    @Override
    public void run(Api api, Findings findings) {
        Settings settings = api.settings();
        expect(api, "prefix", settings.prefix(), "(" + IDENTIFIER + ")?", findings);
        expect(api, "package", settings.javaPackage(), IDENTIFIER + "(\\." + IDENTIFIER + ")*", findings);
        expect(api, "library", settings.library(), "\\w[\\w+.-]*", findings);
        settings.headers()
                .forEach(header -> expect(api, "header", header, "[\\w+-][\\w+.-]*(/[\\w+-][\\w+.-]*)*", findings));
        for (DeclaredType type : api.all(DeclaredType.class)) {
            expect(type, "C type", type.cName(), "[A-Za-z_][\\w *]*", findings);
            if (type instanceof Enumeration enumeration) {
                expect(type, "prefix", enumeration.prefix(), "(" + IDENTIFIER + ")?", findings);
            }
        }
    }

    private static void expect(Element owner, String what, @Nullable String text, String pattern, Findings findings) {
        if (text != null && !text.matches(pattern)) {
            findings.add(owner.span(), Code.SYNTAX, "\"" + text + "\" cannot be a " + what);
        }
    }
}
