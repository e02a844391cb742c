/* The reference's device functions, for OpenCL C and CUDA. platform.cl or platform.cu comes first.
 * The layouts are those of Ring.java and Tally.java, and JvmFunctions.java is the same protocol in Java. */

#define FI_EINVAL 22
#define FI_EOPNOTSUPP 95
#define FI_ECANCELED 125
#define FI_EBADFLAGS 260

enum { FI_XPU_WORK_ITEM, FI_XPU_SUBGROUP, FI_XPU_WORK_GROUP, FI_XPU_DEVICE };

struct fid_xpu {
    xpu_u32 fclass;
    xpu_u32 prov_id;
    xpu_u64 prov_ctx;
};

struct fid_xpu_ep {
    struct fid_xpu fid;
};

struct fid_xpu_cntr {
    struct fid_xpu fid;
};

struct xpu_entry {
    xpu_u64 sequence, buf, len, region, peer, addr, key, context;
};

/* Words that different parties write lie on cache lines of their own. The entries follow. */
struct xpu_ring {
    xpu_u64 reserved, pad0[7];
    xpu_u64 doorbell, pad1[7];
    xpu_u64 consumed, pad2[7];
    xpu_u64 closed, capacity, pad3[6];
};

struct xpu_tally {
    xpu_u64 successes, failures, closed, millis;
};

FI_XPU_FUNC int fi_xpu_write(XPU_GLOBAL struct fid_xpu_ep *ep, const XPU_GLOBAL void *buf, size_t len,
                             XPU_GLOBAL void *desc, xpu_u64 data, XPU_GLOBAL void *dest_addr, xpu_u64 addr,
                             xpu_u64 key, XPU_GLOBAL void *context, xpu_u64 flags, int scope)
{
    (void)data;
    if (scope != FI_XPU_WORK_ITEM)
        return -FI_EOPNOTSUPP;
    if (flags != 0)
        return -FI_EBADFLAGS;
    if (!desc || !dest_addr)
        return -FI_EINVAL;

    XPU_GLOBAL struct xpu_ring *ring = (XPU_GLOBAL struct xpu_ring *)ep->fid.prov_ctx;
    while (!xpu_acquire(&ring->closed)) {
        xpu_u64 ticket = xpu_acquire(&ring->reserved);
        if (ticket >= xpu_acquire(&ring->consumed) + ring->capacity) {
            xpu_pause();
        } else if (xpu_swap_if(&ring->reserved, ticket, ticket + 1)) {
            XPU_GLOBAL struct xpu_entry *entry = (XPU_GLOBAL struct xpu_entry *)(ring + 1) + ticket % ring->capacity;
            entry->buf = (xpu_u64)buf;
            entry->len = len;
            entry->region = *(XPU_GLOBAL xpu_u64 *)desc;
            entry->peer = *(XPU_GLOBAL xpu_u64 *)dest_addr;
            entry->addr = addr;
            entry->key = key;
            entry->context = (xpu_u64)context;
            xpu_release(&entry->sequence, ticket + 1);
            xpu_increment(&ring->doorbell);
            return 0;
        }
    }
    return -FI_ECANCELED;
}

FI_XPU_FUNC xpu_u64 fi_xpu_cntr_read(XPU_GLOBAL struct fid_xpu_cntr *cntr, int scope)
{
    (void)scope;
    return xpu_acquire(&((XPU_GLOBAL struct xpu_tally *)cntr->fid.prov_ctx)->successes);
}

FI_XPU_FUNC void fi_xpu_cntr_wait(XPU_GLOBAL struct fid_xpu_cntr *cntr, xpu_u64 threshold, int timeout, int scope)
{
    (void)scope;
    XPU_GLOBAL struct xpu_tally *tally = (XPU_GLOBAL struct xpu_tally *)cntr->fid.prov_ctx;
    xpu_u64 failures = xpu_acquire(&tally->failures);
    xpu_u64 start = xpu_acquire(&tally->millis);
    while (xpu_acquire(&tally->successes) < threshold && xpu_acquire(&tally->failures) == failures &&
           !xpu_acquire(&tally->closed) && (timeout < 0 || xpu_acquire(&tally->millis) - start < (xpu_u64)timeout))
        xpu_pause();
}
