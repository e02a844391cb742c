package dev.accord.internal.gate.specs;

import dev.accord.internal.gate.change.Change;
import dev.accord.internal.gate.change.ChangeKind;
import dev.accord.internal.gate.change.Report;
import dev.accord.internal.gate.change.Severity;
import dev.accord.internal.gate.change.Trait;
import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The api block, and the notes beside a spec: its open questions and the flaws that it acknowledges. */
final class SettingChanges implements Comparison {
    @Override
    public void compare(Api before, Api after, List<Change> changes) {
        Report report = new Report(changes, after.name(), after.span());
        report.traits(ChangeKind.SETTING_CHANGED, settings(before.settings()), settings(after.settings()));
        List<String> was = versions(before);
        List<String> is = versions(after);
        report.compare(
                ChangeKind.SETTING_CHANGED,
                Severity.RISKY,
                "the order of its versions",
                was.stream().filter(is::contains).toList(),
                is.stream().filter(was::contains).toList());
        report.traits(ChangeKind.NOTE_CHANGED, notes(before), notes(after));
    }

    private static Stream<Trait> settings(Settings settings) {
        List<Trait> traits = new ArrayList<>(List.of(Trait.offer("has the Java package " + settings.javaPackage())));
        settings.versions().forEach(it -> traits.add(Trait.safeguard("lists the version " + it)));
        Stream.ofNullable(settings.unsupported())
                .forEach(it -> traits.add(Trait.promise("answers " + it + " for what a provider lacks")));
        if (!settings.javaOnly()) {
            traits.add(Trait.offer("has a C form, in " + settings.headers().getFirst()));
            settings.headers().stream().skip(1).forEach(it -> traits.add(Trait.offer("has the header " + it)));
            Stream.ofNullable(settings.library()).forEach(it -> traits.add(Trait.offer("links as -l" + it)));
        }
        return traits.stream();
    }

    private static List<String> versions(Api api) {
        return api.settings().versions().stream().map(Name::text).toList();
    }

    private static Stream<Trait> notes(Api api) {
        return Stream.concat(
                        api.all(Question.class).stream().map(it -> "leaves " + it.name() + " open"),
                        api.all(Acknowledgement.class).stream()
                                .map(it -> "acknowledges " + it.warning() + " on " + it.name()))
                .map(text -> Trait.either(Severity.COMPATIBLE, text));
    }
}
