package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Handle;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Name;
import dev.accord.internal.model.Profile;

/** What a member implies, excludes, modifies or serializes exists, and so does what a profile lists. */
final class RelationCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Enumeration owner : api.all(Enumeration.class)) {
            owner.members()
                    .forEach(member -> member.relations().forEach(related -> check(owner, member, related, findings)));
        }
        api.all(Profile.class)
                .forEach(profile -> profile.capabilities().forEach(it -> findings.capability(it.type(), it.member())));
    }

    private static void check(
            Enumeration owner, Enumeration.Member member, Enumeration.Related related, Findings findings) {
        Name other = related.other();
        boolean applies = switch (related.relation()) {
            case IMPLIES, EXCLUDES -> owner.isBits();
            case OF -> member.role() == Enumeration.Role.MODIFIER;
            case SERIALIZES -> owner.kind() == Enumeration.Kind.THREADING;
        };
        if (!applies) {
            findings.add(
                    other.span(),
                    Code.BAD_CLAUSE,
                    "`" + Keyword.of(related.relation()) + "` does not apply to " + member.name(),
                    "implies and excludes are for bits, of for modifiers, and serializes for threading models");
        } else if (related.relation() == Enumeration.Relation.SERIALIZES) {
            findings.type(other, Handle.class, "a handle");
        } else {
            findings.member(other, owner);
        }
    }
}
