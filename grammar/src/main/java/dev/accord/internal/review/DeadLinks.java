package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Elements;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.Keyword;
import java.util.List;
import java.util.stream.Stream;

/** A link in doc text leads nowhere. */
final class DeadLinks implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Suggestion.Budget suggestions = new Suggestion.Budget();
        Stream.concat(
                        Stream.of(List.<Element>of(api)),
                        api.declarations().stream()
                                .flatMap(it -> Stream.concat(
                                        Stream.of(List.<Element>of(it)),
                                        Elements.inside(it).map(part -> List.of(it, part)))))
                .forEach(path -> {
                    Element element = path.getLast();
                    // A header's name is a path, which an acknowledgement could not spell.
                    String subject = element instanceof Header ? api.name() : Subjects.of(path);
                    DocLink.in(element.doc()).stream()
                            .filter(link -> !link.resolves(api))
                            .forEach(link -> warnings.add(
                                    Code.DEAD_LINK,
                                    subject,
                                    element.span(),
                                    "the text of " + element.name() + " links to " + Keyword.of(link.kind()) + " "
                                            + link.target() + ", which does not exist",
                                    suggestions.didYouMean(link.target(), link.candidates(api))));
                });
    }
}
