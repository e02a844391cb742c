// Checks the bindings against the header. A shape has a letter for the result and one for each parameter.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <string_view>
#include <type_traits>

template <class T> constexpr char letter()
{
    if constexpr (std::is_void_v<T>)
        return 'v';
    else if constexpr (std::is_pointer_v<T>)
        return 'p';
    else
        return std::is_integral_v<T> ? '0' + sizeof(T) : '?';
}

template <class Result, class... Parameters> constexpr bool has_shape(Result (*)(Parameters...), std::string_view shape)
{
    const char letters[] = {letter<Result>(), letter<Parameters>()..., 0};
    return shape == letters;
}

#define CHECK_FUNCTION(name, shape) static_assert(has_shape(name, #shape), #name " has another signature");
#define CHECK_CONSTANT(name, value) static_assert(name == value, #name " has another value");
