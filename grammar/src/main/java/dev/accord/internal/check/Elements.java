package dev.accord.internal.check;

import dev.accord.internal.model.Acknowledgement;
import dev.accord.internal.model.Alias;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Callback;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.Definition;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Function;
import dev.accord.internal.model.Generic;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.Profile;
import dev.accord.internal.model.Question;
import dev.accord.internal.model.Setup;
import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Table;
import java.util.stream.Stream;

/** Walks everything in an API that has a name. */
final class Elements {
    private Elements() {}

    static Stream<Element> all(Api api) {
        return Stream.concat(
                Stream.of(api), api.declarations().stream().flatMap(it -> Stream.concat(Stream.of(it), inside(it))));
    }

    private static Stream<? extends Element> inside(Declaration declaration) {
        return switch (declaration) {
            case Enumeration enumeration ->
                Stream.concat(enumeration.members().stream(), enumeration.retired().stream());
            case Struct struct -> struct.fields().stream();
            case Function function -> Stream.<Element>concat(function.parameters().stream(), function.rules().stream());
            case Callback callback -> callback.parameters().stream();
            case Table table -> table.slots().stream();
            case Alias _,
                    Generic _,
                    Handle _,
                    DeviceHandle _,
                    Constant _,
                    Setup _,
                    Question _,
                    Profile _,
                    Definition _,
                    Header _,
                    Acknowledgement _ -> Stream.empty();
        };
    }
}
