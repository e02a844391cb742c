package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.DocLink;
import dev.accord.internal.model.Keyword;

/** Each link in doc text leads somewhere. */
final class DocLinkCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        Elements.all(api)
                .forEach(element -> DocLink.in(element.doc()).stream()
                        .filter(link -> !link.resolves(api))
                        .forEach(link -> findings.add(
                                element.span(),
                                Code.DEAD_LINK,
                                "the text of " + element.name() + " links to " + Keyword.of(link.kind()) + " "
                                        + link.target() + ", which does not exist",
                                Suggestion.didYouMean(link.target(), link.candidates(api)))));
    }
}
