package dev.accord.internal.conformance.worker;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.accord.internal.conformance.catalog.CaseEntry;
import dev.accord.internal.conformance.provider.Listing;
import dev.accord.internal.conformance.provider.Nic;
import dev.accord.internal.conformance.world.Disposal;
import dev.accord.internal.results.Step;
import dev.accord.internal.results.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a supervisor and a worker say to each other. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "message-kind")
@JsonSubTypes({
    @JsonSubTypes.Type(Message.Hello.class),
    @JsonSubTypes.Type(Message.Stop.class),
    @JsonSubTypes.Type(Message.Start.class),
    @JsonSubTypes.Type(Message.Ready.class),
    @JsonSubTypes.Type(Message.Refused.class),
    @JsonSubTypes.Type(Message.Run.class),
    @JsonSubTypes.Type(Message.Steps.class),
    @JsonSubTypes.Type(Message.Offer.class),
    @JsonSubTypes.Type(Message.Gathered.class),
    @JsonSubTypes.Type(Message.Abort.class),
    @JsonSubTypes.Type(Message.Finished.class),
    @JsonSubTypes.Type(Message.TearDown.class),
    @JsonSubTypes.Type(Message.Idle.class),
    @JsonSubTypes.Type(Message.Trial.class),
    @JsonSubTypes.Type(Message.Tried.class)
})
public sealed interface Message {
    /**
     * From the worker: its JVM has started.
     *
     * @param network equal where loopback is shared
     */
    record Hello(long pid, String network) implements Message {}

    /** To the worker: end. */
    record Stop() implements Message {}

    /**
     * To the worker: load this.
     *
     * @param library how the provider's library's file name starts
     * @param survey whether only to list the providers of that kind
     */
    record Start(
            List<String> specs,
            String api,
            String provider,
            Nic nic,
            @Nullable String shim,
            @Nullable String library,
            String device,
            @Nullable String deviceInclude,
            long seed,
            boolean survey)
            implements Message {}

    /** From the worker: it is loaded. */
    record Ready(
            String version,
            @Nullable String library,
            @Nullable String plugIn,
            String device,
            List<Listing> listings) implements Message {}

    /** From the worker: it cannot be, because something is missing on this machine or else because of bad input. */
    record Refused(boolean missing, String reason, @Nullable String hint) implements Message {}

    /** To the worker: run these ranks of a case, on new fixtures or pooled ones, sending each step or not. */
    record Run(CaseEntry entry, List<Integer> ranks, boolean fresh, boolean traced, double timeScale)
            implements Message {}

    /** From a rank: its steps from an index on. */
    record Steps(int rank, int from, List<Step> steps) implements Message {}

    /** From a rank: it has entered a round of the side channel. */
    record Offer(int rank, String data) implements Message {}

    /** To the ranks: all have. */
    record Gathered(List<String> data) implements Message {}

    /** To the ranks: another has ended the case. */
    record Abort() implements Message {}

    /** From a rank: its verdict. It comes before the tear-down, which a broken provider may not survive. */
    record Finished(int rank, Verdict verdict, String detail) implements Message {}

    /** To the ranks: none uses the provider any more, so each may close what it opened. */
    record TearDown(Disposal disposal) implements Message {}

    /** From a rank: it has. */
    record Idle(int rank, int calls) implements Message {}

    /**
     * To the worker: run all ranks of a case by yourself.
     *
     * @param mutant null for the provider as it is
     * @param watching whether to note which blind mutants would have changed a call
     */
    record Trial(CaseEntry entry, @Nullable String mutant, double timeScale, boolean watching) implements Message {}

    /** From the worker: how it ended, and those mutants. */
    record Tried(Verdict verdict, String detail, List<String> shown) implements Message {}
}
