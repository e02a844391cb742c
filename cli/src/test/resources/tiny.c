/* A libfabric plug-in that offers one endpoint, and can open nothing. */
#include <rdma/fabric.h>
#include <rdma/fi_errno.h>
#include <rdma/providers/fi_log.h>
#include <rdma/providers/fi_prov.h>
#include <string.h>

static struct fi_provider tiny;

static int offer(uint32_t version, const char *node, const char *service, uint64_t flags, const struct fi_info *hints,
                 struct fi_info **info)
{
    (void)version, (void)node, (void)service, (void)flags, (void)hints;
    *info = fi_allocinfo();
    if (!*info)
        return -FI_ENOMEM;
    (*info)->caps = FI_MSG | FI_SEND | FI_RECV;
    (*info)->ep_attr->type = FI_EP_RDM;
    (*info)->ep_attr->max_msg_size = 4242;
    (*info)->domain_attr->name = strdup("tiny0");
    (*info)->fabric_attr->name = strdup("tiny");
    return 0;
}

static int open_fabric(struct fi_fabric_attr *attr, struct fid_fabric **fabric, void *context)
{
    (void)attr, (void)fabric, (void)context;
    fi_log(&tiny, FI_LOG_WARN, FI_LOG_FABRIC, __func__, __LINE__, "the firmware is asleep\n");
    return -FI_EIO;
}

static struct fi_provider tiny = {
    .version = FI_VERSION(0, 1),
    .fi_version = FI_VERSION(FI_MAJOR_VERSION, FI_MINOR_VERSION),
    .name = "tiny",
    .getinfo = offer,
    .fabric = open_fabric,
};

struct fi_provider *fi_prov_ini(void)
{
    return &tiny;
}
