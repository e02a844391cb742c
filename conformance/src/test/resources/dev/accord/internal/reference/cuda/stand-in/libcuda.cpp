// A libcuda.so.1 for tests, which runs kernels on the host. It has what Accord calls, and refuses what a driver does.
#include "driver.h"

using namespace stand_in;

namespace {

using DevicePointer = unsigned long long;

constexpr unsigned HOST_PORTABLE = 1, HOST_MAPPED = 2;
constexpr int KERNEL_THREADS = 0, KERNEL_STATIC_SHARED = 1, KERNEL_DYNAMIC_SHARED = 8;

bool fits(Dim3 size, Dim3 limit)
{
    return size.volume() > 0 && size.x <= limit.x && size.y <= limit.y && size.z <= limit.z;
}

Slot *live(Slot *handle)
{
    require(handle >= slots && handle < slots + DEVICES && handle->context, INVALID_CONTEXT, "a context is gone");
    return handle;
}

int attribute_of(const Model &model, int attribute)
{
    const std::map<int, unsigned> values{
        {1, BLOCK_THREADS},
        {2, BLOCK_EXTENTS.x}, {3, BLOCK_EXTENTS.y}, {4, BLOCK_EXTENTS.z},
        {5, GRID_EXTENTS.x}, {6, GRID_EXTENTS.y}, {7, GRID_EXTENTS.z},
        {16, MULTIPROCESSORS},
        {19, true}, // It maps host memory,
        {41, true}, // at the host's addresses.
        {75, model.architecture / 10}, {76, model.architecture % 10},
        {97, MOST_SHARED_BYTES}};
    require(values.count(attribute), INVALID_VALUE, "the stand-in has no such attribute");
    return int(values.at(attribute));
}

// Copies an argument. A pointer becomes one that the host can follow, if the GPU could follow it.
std::vector<char> take_argument(const Call &call, const Parameter &parameter, const void *argument)
{
    auto *bytes = static_cast<const char *>(argument);
    std::vector<char> copy(bytes, bytes + parameter.bytes);
    if (void *pointer = parameter.is_pointer ? *static_cast<void *const *>(argument) : nullptr) {
        char *target = call.context().memory.for_kernel(reinterpret_cast<uintptr_t>(pointer));
        target = target ? target : call.host_bytes(pointer, 0, Place::MAPPED);
        require(target, ILLEGAL_ADDRESS, "a kernel is passed memory that is neither its GPU's nor mapped");
        std::memcpy(copy.data(), &target, sizeof target);
    }
    return copy;
}

} // namespace

extern "C" {

Status cuInit(unsigned flags)
{
    const char *visible = std::getenv("CUDA_VISIBLE_DEVICES");
    if (visible && !*visible)
        return NO_DEVICE;
    std::lock_guard lock(driver_mutex);
    initialized |= flags == 0;
    return flags == 0 ? SUCCESS : INVALID_VALUE;
}

Status cuDriverGetVersion(int *version)
{
    *version = 12040;
    return SUCCESS;
}

Status cuGetErrorName(int status, const char **name)
{
#define X(known, value, text) status == value ? "CUDA_ERROR_" #known:
    *name = STAND_IN_STATUSES(X) nullptr;
#undef X
    return *name ? SUCCESS : INVALID_VALUE;
}

Status cuGetErrorString(int status, const char **description)
{
#define X(known, value, text) status == value ? text:
    *description = STAND_IN_STATUSES(X) nullptr;
#undef X
    return *description ? SUCCESS : INVALID_VALUE;
}

Status cuDeviceGetCount(int *count)
{
    return call([=](Call &) { *count = DEVICES; });
}

Status cuDeviceGet(int *device, int number)
{
    return call([=](Call &c) { *device = int(&c.slot(number) - slots); });
}

Status cuDeviceGetName(char *name, int room, int device)
{
    return call([=](Call &c) { std::snprintf(name, size_t(room), "%s", MODELS[&c.slot(device) - slots].name); });
}

Status cuDeviceGetAttribute(int *value, int attribute, int device)
{
    return call([=](Call &c) { *value = attribute_of(MODELS[&c.slot(device) - slots], attribute); });
}

Status cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    return call([=](Call &c) {
        c.slot(device);
        *bytes = device_bytes();
    });
}

Status cuDevicePrimaryCtxRetain(Slot **handle, int device)
{
    return call([=](Call &c) {
        Slot &slot = c.slot(device);
        if (!slot.context)
            slot.context = new Context(MODELS[device]);
        slot.context->references++;
        *handle = &slot;
    });
}

Status cuDevicePrimaryCtxRelease_v2(int device)
{
    return call([=](Call &c) {
        Slot &slot = c.slot(device);
        require(slot.context, INVALID_CONTEXT, "a context is released more often than it was retained");
        if (--slot.context->references == 0) {
            delete slot.context;
            slot.context = nullptr;
        }
    });
}

Status cuCtxPushCurrent_v2(Slot *handle)
{
    return call([=](Call &) { current_contexts.push_back(live(handle)); });
}

Status cuCtxPopCurrent_v2(Slot **handle)
{
    return call([=](Call &) {
        require(!current_contexts.empty(), INVALID_CONTEXT, "a thread pops a context that it did not push");
        *handle = current_contexts.back();
        current_contexts.pop_back();
    });
}

Status cuCtxSetCurrent(Slot *handle)
{
    return call([=](Call &) {
        if (!current_contexts.empty())
            current_contexts.pop_back();
        if (handle)
            current_contexts.push_back(live(handle));
    });
}

Status cuMemAlloc_v2(DevicePointer *address, size_t size)
{
    return call([=](Call &c) { *address = c.context().memory.allocate(size, Place::DEVICE); });
}

Status cuMemFree_v2(DevicePointer address)
{
    return call([=](Call &c) { c.idle_context().memory.free(address); });
}

Status cuMemHostAlloc(uintptr_t *address, size_t size, unsigned flags)
{
    return call([=](Call &c) {
        require((flags & ~HOST_MAPPED) == HOST_PORTABLE, INVALID_VALUE, "the stand-in has only portable host memory");
        *address = c.context().host_memory.allocate(size, flags & HOST_MAPPED ? Place::MAPPED : Place::PINNED);
    });
}

Status cuMemFreeHost(uintptr_t address)
{
    return call([=](Call &c) { c.idle_context().host_memory.free(address); });
}

// Kernels here can follow any pointer of the host's, so this only keeps the list that the next function asks for.
Status cuMemHostRegister_v2(void *address, size_t size, unsigned flags)
{
    return call([=](Call &c) {
        require(size > 0 && flags == (HOST_PORTABLE | HOST_MAPPED), INVALID_VALUE, "the stand-in registers only to map");
        require(!c.is_pinned(address, size) && c.context().registered.insert(address).second, INVALID_VALUE,
                "memory is pinned twice");
    });
}

Status cuMemHostUnregister(void *address)
{
    return call([=](Call &c) {
        require(c.idle_context().registered.erase(address), INVALID_VALUE, "that memory is not registered");
    });
}

Status cuMemHostGetDevicePointer_v2(DevicePointer *mapped, void *address, unsigned flags)
{
    return call([=](Call &c) {
        require(flags == 0 && c.context().registered.count(address), INVALID_VALUE, "that memory is not registered");
        *mapped = reinterpret_cast<uintptr_t>(address);
    });
}

// Pageable memory has been read when it returns, and pinned memory is read later.
Status cuMemcpyHtoDAsync_v2(DevicePointer to, const char *from, size_t size, Stream *stream)
{
    return call([=](Call &c) {
        char *target = c.context().bytes(to, size);
        auto staged = c.is_pinned(from, size) ? nullptr : std::make_shared<std::string>(from, size);
        c.context().stream(stream)->enqueue([=] { std::memcpy(target, staged ? staged->data() : from, size); });
    });
}

Status cuMemcpyDtoHAsync_v2(char *to, DevicePointer from, size_t size, Stream *stream)
{
    return call([=](Call &c) {
        const char *source = c.context().bytes(from, size);
        c.context().stream(stream)->enqueue([=] { std::memcpy(to, source, size); });
        if (!c.is_pinned(to, size))
            c.await(c.context().stream(stream));
    });
}

Status cuMemcpyDtoDAsync_v2(DevicePointer to, DevicePointer from, size_t size, Stream *stream)
{
    return call([=](Call &c) {
        char *target = c.context().bytes(to, size);
        const char *source = c.context().bytes(from, size);
        require(to + size <= from || from + size <= to, INVALID_VALUE, "the ranges of a copy overlap");
        c.context().stream(stream)->enqueue([=] { std::memcpy(target, source, size); });
    });
}

Status cuMemsetD32Async(DevicePointer to, unsigned value, size_t count, Stream *stream)
{
    return call([=](Call &c) {
        require(to % sizeof value == 0, INVALID_VALUE, "a fill is not aligned");
        auto *target = reinterpret_cast<unsigned *>(c.context().bytes(to, count * sizeof value));
        c.context().stream(stream)->enqueue([=] { std::fill_n(target, count, value); });
    });
}

Status cuStreamCreate(Stream **handle, unsigned flags)
{
    return call([=](Call &c) {
        require(flags <= 1, INVALID_VALUE, "a stream has unknown flags");
        auto stream = std::make_shared<Stream>();
        c.context().streams.emplace(stream.get(), stream);
        *handle = stream.get();
    });
}

Status cuStreamGetCtx(Stream *stream, Slot **handle)
{
    return call([=](Call &) {
        *handle = std::find_if(slots, slots + DEVICES,
                               [=](Slot slot) { return slot.context && slot.context->streams.count(stream); });
        require(*handle != slots + DEVICES, INVALID_HANDLE, "a stream is of no context");
    });
}

Status cuStreamSynchronize(Stream *stream)
{
    return call([=](Call &c) {
        c.await(c.context().stream(stream));
        c.context();
    });
}

Status cuStreamDestroy_v2(Stream *stream)
{
    return call([=](Call &c) {
        c.await(c.context().stream(stream));
        c.context().streams.erase(stream);
    });
}

Status cuModuleLoadData(Library **handle, const Image *image)
{
    return call([=](Call &c) {
        Context &context = c.idle_context();
        auto library = std::make_unique<Library>(*image, context.model.architecture);
        *handle = library.get();
        context.libraries.emplace(*handle, std::move(library));
    });
}

Status cuModuleUnload(Library *handle)
{
    return call([=](Call &c) {
        Context &context = c.idle_context();
        context.libraries.erase(&context.library(handle));
    });
}

Status cuModuleGetFunction(Function **function, Library *handle, const char *name)
{
    return call([=](Call &c) { *function = c.context().library(handle).find(name); });
}

Status cuFuncGetAttribute(int *value, int attribute, Function *function)
{
    return call([=](Call &c) {
        c.context().function(function);
        require(attribute == KERNEL_THREADS || attribute == KERNEL_STATIC_SHARED, INVALID_VALUE,
                "the stand-in has no such attribute");
        *value = attribute == KERNEL_THREADS ? int(c.context().model.kernel_threads) : 0;
    });
}

Status cuFuncSetAttribute(Function *function, int attribute, int value)
{
    return call([=](Call &c) {
        require(attribute == KERNEL_DYNAMIC_SHARED && unsigned(value) <= MOST_SHARED_BYTES, INVALID_VALUE,
                "a kernel cannot be given that attribute");
        c.context().function(function).most_shared_bytes = unsigned(value);
    });
}

Status cuLaunchKernel(Function *handle, unsigned grid_x, unsigned grid_y, unsigned grid_z, unsigned block_x,
                      unsigned block_y, unsigned block_z, unsigned shared_bytes, Stream *stream, void **arguments,
                      void **extra)
{
    return call([=](Call &c) {
        Context *context = &c.context();
        const Function &function = context->function(handle);
        Launch launch{function.kernel, {grid_x, grid_y, grid_z}, {block_x, block_y, block_z}, shared_bytes, {}};
        require(arguments && !extra, INVALID_VALUE, "the stand-in takes only a list of arguments");
        require(fits(launch.grid_size, GRID_EXTENTS), INVALID_VALUE, "a grid is empty or too big");
        require(fits(launch.block_size, BLOCK_EXTENTS) && launch.block_size.volume() <= BLOCK_THREADS, INVALID_VALUE,
                "a block is empty or too big");
        require(launch.block_size.volume() <= context->model.kernel_threads, LAUNCH_OUT_OF_RESOURCES,
                "a block is too big for its kernel");
        require(shared_bytes <= function.most_shared_bytes, INVALID_VALUE, "a kernel is not allowed that much memory");
        for (unsigned i = 0; i < function.kernel->parameter_count; i++)
            launch.arguments.push_back(take_argument(c, function.kernel->parameters[i], arguments[i]));
        context->stream(stream)->enqueue([context, launch]() mutable {
            Porthole::Opening opening;
            if (Status status = context->failure == SUCCESS ? Grid::run(launch) : SUCCESS)
                context->failure = status;
        });
    });
}

// The rest are for tests to ask.

int stand_in_misuses()
{
    return misuses;
}

int stand_in_current_contexts()
{
    return int(current_contexts.size());
}

// Buffers, streams and modules. Host memory is left out, since a garbage collector frees it.
int stand_in_objects()
{
    std::lock_guard lock(driver_mutex);
    size_t count = 0;
    for (const Slot &slot : slots)
        if (const Context *context = slot.context)
            count += context->memory.count() + context->streams.size() + context->libraries.size();
    return int(count);
}

} // extern "C"
