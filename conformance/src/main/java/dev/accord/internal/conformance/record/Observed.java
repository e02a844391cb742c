package dev.accord.internal.conformance.record;

import dev.accord.internal.model.Struct;
import dev.accord.internal.model.Type;
import dev.accord.internal.results.Condition;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Term;
import dev.accord.runtime.Value;
import java.lang.foreign.MemorySegment;

/** Something that a provider gave, with the term by which a reproducer can find it again. */
public record Observed(Recorder recorder, String label, Type type, Term term, Value value) {
    public Observed field(String name) {
        Type fieldType =
                recorder.api().type(((Struct) type).field(name).orElseThrow().type());
        return new Observed(
                recorder,
                name,
                fieldType,
                new Term.Select(term, name),
                value.asStruct().field(name));
    }

    public Observed element(int index) {
        return new Observed(
                recorder,
                label,
                type,
                new Term.Element(term, index),
                value.asItems().get(index));
    }

    /** The same, under the name that a failure should use. */
    public Observed as(String name) {
        return new Observed(recorder, name, type, term, value);
    }

    /** The integer, or a pointer's address. */
    public long bits() {
        return value instanceof Value.Memory(MemorySegment segment) ? segment.address() : value.asLong();
    }

    /** Compares it with a number, which is named if the type is an enumeration. */
    public Comparison is(Condition.Relation relation, long expected) {
        return is(relation, Symbols.literal(type, expected), expected);
    }

    public Comparison is(Condition.Relation relation, Term expected, long bits) {
        return new Comparison(this, new Condition(term, relation, expected), relation.holds(bits(), bits));
    }

    @Override
    public String toString() {
        if (term instanceof Term.CodeOf && bits() < 0 && recorder.api().errors().negated()) {
            return "+" + -bits() + ", where errors are negative";
        }
        return (type.carrier() == null ? recorder.symbols().term(type, value) : Symbols.literal(type, bits()))
                .toString();
    }

    /** A condition on an observed value, and whether it held. */
    public record Comparison(Observed actual, Condition condition, boolean held) {
        /** Records it as an assertion, and gives the message for a failure. */
        public String record() {
            actual.recorder().add(new Step.Check(actual.label(), condition, held));
            return actual.label() + ": expected " + condition.expectation() + ", was " + actual;
        }
    }
}
