package dev.accord.internal.reference.rma;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.reference.job.Place;
import dev.accord.rma.ErrorClass;
import dev.accord.rma.Flavor;
import dev.accord.rma.RmaException;
import dev.accord.rma.WinSharedQueryResult;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The memory of all a window's ranks, as one of them knows it.
 *
 * @param attachments only in a dynamic window
 */
record WindowMemory(
        Flavor flavor, int self, List<Part> parts, @Nullable Attachments attachments) {
    static final Place NOWHERE = new Place(0, 0, 0);

    /**
     * One rank's.
     *
     * @param here where this rank can load from it, if it can
     */
    record Part(Place place, long size, int unit, @Nullable MemorySegment here) {}

    /** A caller's memory, if other threads and a provider in C can use it. */
    static MemorySegment lent(@Nullable MemorySegment base, long size) {
        Errors.require(size >= 0, ErrorClass.ERR_SIZE, "the size is negative");
        MemorySegment memory = Objects.requireNonNullElse(base, MemorySegment.NULL);
        Errors.require(
                size <= memory.byteSize(),
                ErrorClass.ERR_SIZE,
                "the size is " + size + ", and the memory has " + memory.byteSize() + " bytes");
        Errors.require(
                size == 0
                        || (memory.isNative()
                                && !memory.isReadOnly()
                                && memory.scope().isAlive()
                                && !Cursor.isConfined(memory)),
                ErrorClass.ERR_BASE,
                "a window's memory is native, writable and not freed, and is not from a confined arena");
        return memory.asSlice(0, size);
    }

    MemorySegment own() {
        return requireNonNull(parts.get(self).here());
    }

    Attachments dynamic() {
        if (attachments == null) {
            throw new RmaException(ErrorClass.ERR_RMA_FLAVOR, "the window is not dynamic");
        }
        return attachments;
    }

    /** Sets an operation's place and offset, if all that it reaches is the target's. */
    void locate(Operation operation, int target, long disp) {
        Part part = parts.get(target);
        long first;
        long end;
        try {
            operation.offset = Math.multiplyExact(disp, part.unit());
            first = Math.addExact(operation.offset, operation.target.first());
            end = Math.addExact(operation.offset, operation.target.end());
        } catch (ArithmeticException _) {
            throw new RmaException(ErrorClass.ERR_RMA_RANGE, "the displacement " + disp + " is beyond any memory");
        }
        if (attachments != null) {
            operation.place = attachments
                    .find(target, first, end)
                    .orElseThrow(() -> new RmaException(
                            ErrorClass.ERR_RMA_RANGE,
                            String.format(
                                    Locale.ROOT,
                                    "rank %d has attached no region that holds %#x to %#x",
                                    target,
                                    first,
                                    end)));
        } else if (first < 0 || end > part.size()) {
            throw new RmaException(
                    disp < 0 ? ErrorClass.ERR_DISP : ErrorClass.ERR_RMA_RANGE,
                    "the elements lie at " + first + " to " + end + ", and rank " + target + " has " + part.size()
                            + " bytes");
        } else {
            operation.place = part.place();
        }
    }

    WinSharedQueryResult query(int rank) {
        Errors.require(attachments == null, ErrorClass.ERR_RMA_FLAVOR, "the window is dynamic");
        Part part = rank != Constants.PROC_NULL
                ? parts.get(rank)
                : parts.stream().filter(it -> it.size() > 0).findFirst().orElse(parts.getFirst());
        MemorySegment here = Objects.requireNonNullElse(part.here(), MemorySegment.NULL);
        return new WinSharedQueryResult(here.byteSize(), part.unit(), here);
    }
}
