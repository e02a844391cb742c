package dev.accord.internal.contract;

import dev.accord.runtime.Invoker;
import dev.accord.runtime.Reply;
import dev.accord.runtime.Value;
import java.util.Map;
import java.util.Optional;

/** Answers an API's typed provider rules, and passes every other call on to the behaviour. */
public final class Skeleton implements Invoker {
    private final Contract contract;
    private final Invoker behaviour;
    private final Ledger ledger;

    public Skeleton(Contract contract, Invoker behaviour) {
        this.contract = contract;
        this.behaviour = behaviour;
        this.ledger = new Ledger(contract);
    }

    @Override
    public Reply invoke(String function, Map<String, Value> arguments) {
        Contract.Terms terms = contract.terms(function);
        Optional<Node> refusal;
        synchronized (ledger) {
            ledger.closed(arguments).ifPresent(name -> {
                throw new IllegalStateException(function + ": " + name + " is closed, or is another provider's");
            });
            Evaluation call = new Evaluation(ledger, arguments);
            refusal = terms.all("refuse").stream()
                    .filter(it -> call.holds(it.at(3)))
                    .findFirst();
        }
        if (refusal.isPresent()) {
            // Only the behaviour knows what an inout parameter is to be set to, which a failing call does too.
            Map<String, Value> outputs = refusal.get().word(2).equals("true")
                    ? behaviour.invoke(function, arguments).outputs()
                    : Map.of();
            return new Reply(
                    refusal.get().number(1),
                    Value.NULL,
                    outputs,
                    "by the rule " + refusal.get().word(0));
        }
        Reply reply = behaviour.invoke(function, arguments);
        synchronized (ledger) {
            ledger.record(terms, arguments, reply);
        }
        return reply;
    }
}
