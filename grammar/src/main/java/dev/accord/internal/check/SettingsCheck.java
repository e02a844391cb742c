package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Clause;
import dev.accord.internal.model.DeclaredType;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Settings;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Table;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The strings that end up in generated code as names are fit for it. */
final class SettingsCheck implements Check {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern PREFIX = Pattern.compile("(" + IDENTIFIER + ")?");
    private static final Pattern PACKAGE = Pattern.compile(IDENTIFIER + "(\\." + IDENTIFIER + ")*");
    private static final Pattern LIBRARY = Pattern.compile("\\w[\\w+.-]*");
    private static final Pattern PATH = Pattern.compile("[\\w+-][\\w+.-]*(/[\\w+-][\\w+.-]*)*");
    private static final Pattern C_TYPE = Pattern.compile("[A-Za-z_][\\w *]*");

    @Override
    public void run(Api api, Findings findings) {
        Settings settings = api.settings();
        expect(api, "prefix", settings.prefix(), PREFIX, findings);
        expect(api, "package", settings.javaPackage(), PACKAGE, findings);
        expect(api, "library", settings.library(), LIBRARY, findings);
        Optional.ofNullable(settings.unsupported()).ifPresent(code -> findings.member(code, Enumeration.Kind.ERRORS));
        for (Header header : api.all(Header.class)) {
            Stream.concat(Stream.of(header.name()), header.includes().stream())
                    .forEach(path -> expect(header, "header", path, PATH, findings));
            if (!settings.headers().contains(header.name())) {
                findings.unknown(new Name(header.name(), header.span()), api.name(), "header", settings.headers());
            }
        }
        for (Function function : api.all(Function.class)) {
            function.clauses(Clause.Accessor.class)
                    .forEach(it -> expect(function, "C name", it.cName(), IDENTIFIER, findings));
        }
        api.all(Table.class).forEach(table -> expect(table, "C type", table.cName(), C_TYPE, findings));
        api.all(Struct.class)
                .forEach(struct -> expect(struct, "macro's name", struct.initializer(), IDENTIFIER, findings));
        settings.headers().forEach(header -> expect(api, "header", header, PATH, findings));
        for (DeclaredType type : api.all(DeclaredType.class)) {
            expect(type, "C type", type.cName(), C_TYPE, findings);
            if (type instanceof Enumeration enumeration) {
                expect(type, "prefix", enumeration.prefix(), PREFIX, findings);
            }
        }
    }

    private static void expect(Element owner, String what, @Nullable String text, Pattern pattern, Findings findings) {
        if (text != null && !pattern.matcher(text).matches()) {
            findings.add(owner.span(), Code.SYNTAX, "\"" + text + "\" cannot be a " + what);
        }
    }
}
