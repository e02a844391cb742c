package dev.accord.internal.conformance.fabric.rma;

import dev.accord.fabric.OpFlags;
import dev.accord.fabric.RmaIov;
import dev.accord.internal.conformance.fabric.Call;
import dev.accord.internal.conformance.fabric.Form;
import dev.accord.internal.conformance.fabric.Local;
import dev.accord.internal.conformance.fabric.Network;
import dev.accord.internal.conformance.fabric.Window;
import java.util.List;
import java.util.stream.IntStream;

/** As many stretches as one access may have, of uneven lengths, each in a region of its own. */
record Stretches(List<Window> windows, List<Long> lengths) {
    /** Sees one stretch, and where its bytes lie among those of all. */
    interface Visitor {
        void visit(Window window, long offset, long length);
    }

    static Stretches of(Network network, long total, OpFlags access) {
        long limit = Math.clamp(network.node.tx().rmaIovLimit(), 1, 16);
        List<Long> lengths = Local.sizes(Call.of(Form.MESSAGE).split(limit, false), limit, total, 1)
                .reversed();
        return new Stretches(
                lengths.stream()
                        .map(it -> network.window(it + 2 * WriteCases.OFFSET, access))
                        .toList(),
                lengths);
    }

    List<RmaIov> list() {
        return IntStream.range(0, windows.size())
                .mapToObj(i -> windows.get(i).at(WriteCases.OFFSET).stretch(lengths.get(i)))
                .toList();
    }

    void forEach(Visitor visitor) {
        long offset = 0;
        for (int i = 0; i < windows.size(); i++) {
            visitor.visit(windows.get(i), offset, lengths.get(i));
            offset += lengths.get(i);
        }
    }
}
