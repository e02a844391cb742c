package dev.accord.internal.conformance.fabric;

import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricApi;
import dev.accord.fabric.Msg;
import dev.accord.fabric.MsgTagged;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.results.Payload;
import java.lang.foreign.MemorySegment;

/** Posts a message or a receive in whichever form and family a call asks for. */
record Messages(Peer peer) {
    private static final long TAG = 0x9D3C_5A69_C3A5_7E1BL;

    Transfer send(Call call, Payload message) {
        Local data = peer.buffers(OpFlags.SEND, call, message.length(), peer.node.prefix())
                .fill(message);
        long number = call.form() == Form.DATA
                        || call.form() == Form.INJECT_DATA
                        || call.flags().has(OpFlags.REMOTE_CQ_DATA)
                ? peer.node.number()
                : 0;
        long to = call.address().orElse(peer.other());
        return peer.post(OpFlags.SEND, call, data, context -> {
            var _ = isTagged(call)
                    ? sendTagged(call, data, to, number, context)
                    : sendUntagged(call, data, to, number, context);
        });
    }

    Transfer receive(Call call, long size) {
        Local data = peer.buffers(OpFlags.RECV, call, size, peer.node.prefix());
        Endpoint ep = peer.endpoint;
        long from = call.address().orElse(FabricApi.ADDR_UNSPEC);
        MemorySegment buf = data.memory();
        return peer.post(OpFlags.RECV, call, data, context -> {
            var _ = switch (call.form().receiving()) {
                case VECTOR ->
                    isTagged(call)
                            ? ep.trecvv(
                                    data.vector(),
                                    data.descriptors(),
                                    data.count(),
                                    from,
                                    tag(call),
                                    call.ignore(),
                                    context)
                            : ep.recvv(data.vector(), data.descriptors(), data.count(), from, context);
                case MESSAGE ->
                    isTagged(call)
                            ? ep.trecvmsg(tagged(call, data, from, 0, context), call.flags())
                            : ep.recvmsg(untagged(data, from, 0, context), call.flags());
                default ->
                    isTagged(call)
                            ? ep.trecv(buf, buf.byteSize(), data.descriptor(), from, tag(call), call.ignore(), context)
                            : ep.recv(buf, buf.byteSize(), data.descriptor(), from, context);
            };
        });
    }

    private Errno sendUntagged(Call call, Local data, long to, long number, MemorySegment context) {
        Endpoint ep = peer.endpoint;
        MemorySegment buf = data.memory();
        return switch (call.form()) {
            case PLAIN -> ep.send(buf, buf.byteSize(), data.descriptor(), to, context);
            case VECTOR -> ep.sendv(data.vector(), data.descriptors(), data.count(), to, context);
            case MESSAGE -> ep.sendmsg(untagged(data, to, number, context), call.flags());
            case DATA -> ep.senddata(buf, buf.byteSize(), data.descriptor(), number, to, context);
            case INJECT -> ep.inject(buf, buf.byteSize(), to);
            case INJECT_DATA -> ep.injectdata(buf, buf.byteSize(), number, to);
        };
    }

    private Errno sendTagged(Call call, Local data, long to, long number, MemorySegment context) {
        Endpoint ep = peer.endpoint;
        MemorySegment buf = data.memory();
        long tag = tag(call);
        return switch (call.form()) {
            case PLAIN -> ep.tsend(buf, buf.byteSize(), data.descriptor(), to, tag, context);
            case VECTOR -> ep.tsendv(data.vector(), data.descriptors(), data.count(), to, tag, context);
            case MESSAGE -> ep.tsendmsg(tagged(call, data, to, number, context), call.flags());
            case DATA -> ep.tsenddata(buf, buf.byteSize(), data.descriptor(), number, to, tag, context);
            case INJECT -> ep.tinject(buf, buf.byteSize(), to, tag);
            case INJECT_DATA -> ep.tinjectdata(buf, buf.byteSize(), number, to, tag);
        };
    }

    private static Msg untagged(Local data, long address, long number, MemorySegment context) {
        return Msg.builder()
                .msgIov(data.vector())
                .desc(data.descriptors())
                .iovCount(data.count())
                .addr(address)
                .context(context)
                .data(number)
                .build();
    }

    private MsgTagged tagged(Call call, Local data, long address, long number, MemorySegment context) {
        return MsgTagged.builder()
                .msgIov(data.vector())
                .desc(data.descriptors())
                .iovCount(data.count())
                .addr(address)
                .tag(tag(call))
                .ignore(call.ignore())
                .context(context)
                .data(number)
                .build();
    }

    private boolean isTagged(Call call) {
        return call.tag().isPresent() || !peer.node.setup.has(Need.MSG);
    }

    private long tag(Call call) {
        return call.tag().orElse(TAG & peer.node.tagBits());
    }
}
