package dev.accord.internal.check;

import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.model.Api;
import dev.accord.internal.model.Constant;
import dev.accord.internal.model.DeviceHandle;
import dev.accord.internal.model.Element;
import dev.accord.internal.model.Enumeration;
import dev.accord.internal.model.Keyword;
import dev.accord.internal.model.Primitive;

/** Constants and members fit their types, and the kinds of enumeration are used as they are meant. */
final class ValueCheck implements Check {
    @Override
    public void run(Api api, Findings findings) {
        for (Constant constant : api.all(Constant.class)) {
            findings.type(constant.type().name()).ifPresent(type -> {
                Primitive carrier = type.carrier();
                if (carrier == null) {
                    findings.add(constant.type().name().span(), Code.TYPE_MISMATCH, "a constant is an integer");
                } else {
                    fits(constant, constant.value(), carrier, findings);
                }
            });
        }
        for (DeviceHandle handle : api.all(DeviceHandle.class)) {
            if (handle.storage() < 1) {
                findings.add(handle.span(), Code.OUT_OF_RANGE, handle.name() + " needs at least one byte of storage");
            }
        }
        api.all(Enumeration.class).forEach(enumeration -> enumeration(api, enumeration, findings));
    }

    private static void enumeration(Api api, Enumeration enumeration, Findings findings) {
        for (Enumeration.Member member : enumeration.members()) {
            fits(member, member.value(), enumeration.carrier(), findings);
            if (member.role() != null && enumeration.kind() != Enumeration.Kind.CAPABILITIES) {
                findings.add(member.span(), Code.BAD_CLAUSE, "only a capability can be " + Keyword.of(member.role()));
            }
        }
        if (enumeration.kind() != Enumeration.Kind.ERRORS) {
            if (enumeration.negated()) {
                findings.add(enumeration.span(), Code.BAD_CLAUSE, "only errors can be negated");
            }
        } else if (!enumeration.equals(api.errors())) {
            findings.add(
                    enumeration.span(),
                    Code.DUPLICATE_NAME,
                    "an API has one set of errors",
                    "the first is at " + api.errors().span());
        } else if (enumeration.membersOf(0).isEmpty()) {
            findings.add(
                    enumeration.span(),
                    Code.BAD_CLAUSE,
                    enumeration.name() + " has no code for success",
                    "add a member whose value is 0");
        }
    }

    private static void fits(Element element, long value, Primitive carrier, Findings findings) {
        if (!carrier.holds(value)) {
            findings.add(element.span(), Code.OUT_OF_RANGE, element.name() + " does not fit in " + carrier);
        }
    }
}
