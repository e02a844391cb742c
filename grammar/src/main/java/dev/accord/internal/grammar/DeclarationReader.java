package dev.accord.internal.grammar;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.grammar.antlr.AccordParser;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Settings;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.TypeRef;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Turns a file's parse tree into declarations. */
final class DeclarationReader {
    private final Tokens tokens;
    private final ExprReader exprs;

    DeclarationReader(Tokens tokens) {
        this.tokens = tokens;
        this.exprs = new ExprReader(tokens);
    }

    ParsedFile file(AccordParser.FileContext node) {
        List<AccordParser.DocContext> docs = node.doc();
        List<Declaration> declarations = new ArrayList<>();
        for (AccordParser.DeclarationContext declaration : node.declaration()) {
            declarations.add(declaration(declaration, Tokens.doc(docs.get(declarations.size() + 1))));
        }
        Name api = tokens.name(node.name());
        return new ParsedFile(
                api,
                Tokens.doc(docs.getFirst()),
                node.block == null ? null : settings(api, node.setting()),
                declarations);
    }

    private Settings settings(Name api, List<AccordParser.SettingContext> nodes) {
        String prefix = "";
        List<Name> versions = List.of();
        String library = null;
        List<String> headers = List.of(api + ".h");
        String javaPackage = "api." + api.text().toLowerCase(Locale.ROOT);
        Set<String> seen = new HashSet<>();
        for (AccordParser.SettingContext node : nodes) {
            if (!seen.add(node.start.getText())) {
                tokens.report(Diagnostic.at(
                        tokens.span(node.start), Code.DUPLICATE_NAME, node.start.getText() + " is set twice"));
            }
            switch (node) {
                case AccordParser.PrefixSettingContext it -> prefix = Tokens.string(it.STRING());
                case AccordParser.VersionsSettingContext it ->
                    versions = it.version().stream().map(tokens::name).toList();
                case AccordParser.LibrarySettingContext it -> library = Tokens.string(it.STRING());
                case AccordParser.HeadersSettingContext it ->
                    headers = it.STRING().stream().map(Tokens::string).toList();
                case AccordParser.PackageSettingContext it -> javaPackage = Tokens.string(it.STRING());
                default -> throw new IllegalStateException(node.getClass().getName());
            }
        }
        return new Settings(prefix, versions, library, headers, javaPackage);
    }

    private Declaration declaration(AccordParser.DeclarationContext node, String doc) {
        return switch (node.getChild(0)) {
            case AccordParser.AliasContext it ->
                new Alias(
                        it.name().getText(),
                        doc,
                        tokens.span(it.name()),
                        tokens.primitive(it.ID()),
                        Tokens.cName(it.cName()),
                        it.opaque != null);
            case AccordParser.ConstantContext it ->
                new Constant(
                        it.name().getText(),
                        doc,
                        tokens.span(it.name()),
                        tokens.since(it.since()),
                        new TypeRef(tokens.name(it.ID()), null, false),
                        tokens.number(it.number()));
            case AccordParser.EnumerationContext it -> enumeration(it, doc);
            case AccordParser.StructContext it -> struct(it, doc);
            case AccordParser.HandleContext it -> handle(it, doc);
            case AccordParser.DeviceHandleContext it ->
                new DeviceHandle(
                        it.name().getText(),
                        doc,
                        tokens.span(it.name()),
                        tokens.since(it.since()),
                        Tokens.cName(it.cName()),
                        tokens.number(it.number()));
            case AccordParser.FunctionContext it -> new FunctionReader(tokens, exprs).function(it, doc);
            case AccordParser.SetupContext it ->
                new Setup(
                        it.name(0).getText(),
                        doc,
                        tokens.span(it.name(0)),
                        it.call().stream().map(exprs::call).toList(),
                        it.name().stream().skip(1).map(tokens::name).toList());
            case AccordParser.QuestionContext it ->
                new Question(
                        it.id().getText(),
                        doc,
                        tokens.span(it.id()),
                        tokens.name(it.name()),
                        Tokens.source(it.source()));
            default ->
                throw new IllegalStateException(node.getChild(0).getClass().getName());
        };
    }

    private Enumeration enumeration(AccordParser.EnumerationContext node, String doc) {
        return new Enumeration(
                node.name().getText(),
                doc,
                tokens.span(node.name()),
                tokens.since(node.since()),
                Keyword.parse(Enumeration.Kind.class, node.kind.getText()),
                tokens.primitive(node.ID()),
                Tokens.cName(node.cName()),
                node.STRING() == null ? null : Tokens.string(node.STRING()),
                node.negated != null,
                node.member().stream().map(this::member).toList());
    }

    private Enumeration.Member member(AccordParser.MemberContext node) {
        long value = tokens.number(node.number());
        if (node.bit != null) {
            if (value < 0 || value >= Long.SIZE) {
                tokens.report(Diagnostic.at(tokens.span(node.number()), Code.OUT_OF_RANGE, "there is no bit " + value)
                        .withHint("bits run from 0 to 63"));
            }
            value = 1L << value;
        }
        return new Enumeration.Member(
                node.name().getText(),
                Tokens.doc(node.doc()),
                tokens.span(node.name()),
                tokens.since(node.since()),
                value,
                node.role == null ? null : Keyword.parse(Enumeration.Role.class, node.role.getText()));
    }

    private Struct struct(AccordParser.StructContext node, String doc) {
        AccordParser.OwnershipContext owned = node.ownership();
        return new Struct(
                node.name().getText(),
                doc,
                tokens.span(node.name()),
                tokens.since(node.since()),
                Tokens.cName(node.cName()),
                owned == null ? null : new Struct.Ownership(tokens.name(owned.name(0)), tokens.name(owned.name(1))),
                node.field().stream()
                        .map(it -> new Struct.Field(
                                it.name().getText(),
                                Tokens.doc(it.doc()),
                                tokens.span(it.name()),
                                tokens.since(it.since()),
                                exprs.type(it.typeRef())))
                        .toList());
    }

    private Handle handle(AccordParser.HandleContext node, String doc) {
        return new Handle(
                node.name(0).getText(),
                doc,
                tokens.span(node.name(0)),
                tokens.since(node.since()),
                Tokens.cName(node.cName()),
                tokens.optionalName(node.base),
                tokens.optionalName(node.parent),
                node.states() == null
                        ? List.of()
                        : node.states().name().stream().map(tokens::name).toList(),
                node.keeps().stream()
                        .map(it -> new Struct.Field(
                                it.name().getText(), "", tokens.span(it.name()), null, exprs.type(it.typeRef())))
                        .toList());
    }
}
