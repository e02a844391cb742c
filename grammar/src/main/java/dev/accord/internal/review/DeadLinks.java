package dev.accord.internal.review;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Declaration;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Elements;
import dev.accord.internal.model.Header;
import dev.accord.internal.model.Keyword;
import java.util.List;

/** A link in doc text leads nowhere. */
final class DeadLinks implements Review {
    @Override
    public void run(Api api, Warnings warnings) {
        Suggestion.Budget suggestions = new Suggestion.Budget();
        check(api, List.of(api), suggestions, warnings);
        for (Declaration declaration : api.declarations()) {
            check(api, List.of(declaration), suggestions, warnings);
            Elements.inside(declaration).forEach(part -> check(api, List.of(declaration, part), suggestions, warnings));
        }
    }

    private static void check(Api api, List<Element> path, Suggestion.Budget suggestions, Warnings warnings) {
        Element element = path.getLast();
        for (DocLink link : DocLink.in(element.doc())) {
            if (!link.resolves(api)) {
                warnings.add(
                        Code.DEAD_LINK,
                        // A header's name is a path, which an acknowledgement could not spell.
                        element instanceof Header ? api.name() : Subjects.of(path),
                        element.span(),
                        "the text of " + element.name() + " links to " + Keyword.of(link.kind()) + " " + link.target()
                                + ", which does not exist",
                        suggestions.didYouMean(link.target(), link.candidates(api)));
            }
        }
    }
}
