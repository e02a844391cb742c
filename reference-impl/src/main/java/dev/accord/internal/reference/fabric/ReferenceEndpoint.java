package dev.accord.internal.reference.fabric;

import static java.util.Objects.requireNonNull;

import dev.accord.fabric.Caps;
import dev.accord.fabric.DeviceEndpoint;
import dev.accord.fabric.Endpoint;
import dev.accord.fabric.Errno;
import dev.accord.fabric.FabricException;
import dev.accord.fabric.Fid;
import dev.accord.fabric.OpFlags;
import dev.accord.internal.reference.transport.Address;
import dev.accord.internal.reference.transport.Port;
import dev.accord.internal.reference.transport.Request;
import dev.accord.internal.reference.transport.Response;
import dev.accord.internal.reference.transport.Transport;
import dev.accord.runtime.InOut;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** An endpoint. A transfer completes only when its target has dealt with it, which meets every completion level. */
final class ReferenceEndpoint extends Child implements Endpoint, Port {
    private static final Transport TRANSPORT = Transport.OF_THIS_PROCESS;

    private final Caps caps;
    private final @Nullable ReferenceXpuContext accelerator;
    private final Reporting reporting = new Reporting();
    private final Inbox inbox = new Inbox(reporting);
    private volatile @Nullable ReferenceAv av;
    private volatile @Nullable Address address;
    private volatile boolean closed;
    private @Nullable DeviceQueue deviceQueue;

    ReferenceEndpoint(ReferenceDomain domain, Caps caps, @Nullable ReferenceXpuContext accelerator) {
        super(domain);
        this.caps = caps;
        this.accelerator = accelerator;
    }

    @Override
    public synchronized void epBind(Fid object, OpFlags flags) {
        checkCreated();
        Child child = own(object, Child.class, "that object cannot be bound");
        require(child.domain.equals(domain), Errno.EDOMAIN, "the object is of another domain");
        switch (child) {
            case ReferenceAv vector -> {
                require(av == null, Errno.EINVAL, "an address vector is already bound");
                av = vector;
            }
            case ReferenceCq queue -> reporting.bind(queue, flags);
            case ReferenceCounter counter -> {
                require(
                        counter.accelerator == null || counter.accelerator.equals(accelerator),
                        Errno.EINVAL,
                        "the counter is for another context");
                reporting.bind(counter, flags);
            }
            default -> throw new FabricException(Errno.EINVAL, "that object cannot be bound");
        }
    }

    @Override
    public synchronized void enable() {
        checkCreated();
        require(av != null, Errno.ENOAV, "no address vector is bound");
        if (accelerator != null) {
            deviceQueue = new DeviceQueue(this, accelerator.device, reporting);
        }
        address = TRANSPORT.attach(this);
    }

    @Override
    public void getname(MemorySegment addr, InOut addrlen) {
        Address own = enabled();
        try {
            TRANSPORT.listen();
        } catch (IOException e) {
            throw new FabricException(Errno.EIO, "cannot open a socket in the temporary folder: " + e.getMessage());
        }
        Buffers.answer(own.bytes(), addr, addrlen);
    }

    @Override
    public synchronized void epExportXpu(OpFlags flags, DeviceEndpoint xpuEp) {
        require(deviceQueue != null, Errno.EINVAL, "only an enabled endpoint that was created with XPU is exported");
        requireNonNull(deviceQueue).export(xpuEp);
    }

    @Override
    public Errno send(
            MemorySegment buf, long len, @Nullable MemorySegment desc, long destAddr, @Nullable MemorySegment context) {
        checkPost(Caps.MSG.with(Caps.SEND), OpFlags.SEND, len);
        transmit(OpFlags.SEND, destAddr, new Request.Message(Buffers.first(buf, len)), MemorySegment.NULL, context);
        return Errno.SUCCESS;
    }

    @Override
    public Errno recv(
            MemorySegment buf, long len, @Nullable MemorySegment desc, long srcAddr, @Nullable MemorySegment context) {
        checkPost(Caps.MSG.with(Caps.RECV), OpFlags.RECV, 0);
        inbox.post(Buffers.lent(buf, len), context);
        return Errno.SUCCESS;
    }

    @Override
    public Errno write(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long destAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        checkPost(Caps.RMA.with(Caps.WRITE), OpFlags.WRITE, len);
        transmit(
                OpFlags.WRITE,
                destAddr,
                new Request.Write(key, addr, Buffers.first(buf, len)),
                MemorySegment.NULL,
                context);
        return Errno.SUCCESS;
    }

    @Override
    public Errno read(
            MemorySegment buf,
            long len,
            @Nullable MemorySegment desc,
            long srcAddr,
            long addr,
            long key,
            @Nullable MemorySegment context) {
        checkPost(Caps.RMA.with(Caps.READ), OpFlags.READ, len);
        transmit(OpFlags.READ, srcAddr, new Request.Read(key, addr, len), Buffers.lent(buf, len), context);
        return Errno.SUCCESS;
    }

    /** Sends a request, and reports its end. Whatever data comes back goes {@code into} a buffer. */
    void transmit(OpFlags kind, long peer, Request request, MemorySegment into, @Nullable MemorySegment context) {
        TRANSPORT.send(requireNonNull(av).peer(peer), request, response -> {
            if (!closed) {
                reporting.complete(
                        kind,
                        context,
                        response.succeeded() ? Buffers.copy(response.data(), into) : response.code(),
                        0,
                        0);
            }
        });
    }

    @Override
    public Response serve(Request request) {
        Response refused = Response.of(Errno.EACCES);
        return switch (request) {
            case Request.Message message
            when caps.has(Caps.RECV) -> {
                inbox.deliver(message.data());
                yield Response.DONE;
            }
            case Request.Write write
            when caps.has(Caps.REMOTE_WRITE) ->
                domain.region(write.key())
                        .flatMap(region ->
                                region.part(write.offset(), write.data().byteSize(), OpFlags.REMOTE_WRITE))
                        .map(target -> Response.of(Buffers.copy(write.data(), target)))
                        .orElse(refused);
            case Request.Read read
            when caps.has(Caps.REMOTE_READ) ->
                domain.region(read.key())
                        .flatMap(region -> region.part(read.offset(), read.length(), OpFlags.REMOTE_READ))
                        .map(source -> new Response(Errno.SUCCESS, source))
                        .orElse(refused);
            default -> Response.of(Errno.EOPNOTSUPP);
        };
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (deviceQueue != null) {
            deviceQueue.close();
        }
        reporting.close();
        if (address != null) {
            TRANSPORT.detach(address);
        }
        inbox.close();
    }

    private void checkCreated() {
        require(address == null, Errno.EOPBADSTATE, "the endpoint is already enabled");
    }

    private Address enabled() {
        require(address != null, Errno.EOPBADSTATE, "the endpoint is not enabled");
        return requireNonNull(address);
    }

    private void checkPost(Caps needed, OpFlags kind, long length) {
        enabled();
        require(accelerator == null, Errno.EOPNOTSUPP, "only its accelerator posts to this endpoint");
        require(caps.has(needed), Errno.EOPNOTSUPP, "the endpoint was not granted that capability");
        require(reporting.hasQueue(kind), Errno.ENOCQ, "no completion queue is bound for that direction");
        require(length <= Transport.MAX_SIZE, Errno.EMSGSIZE, "the transfer is longer than max_msg_size");
    }
}
