package dev.accord.kernel;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method as a kernel. The build translates it to OpenCL C and CUDA, and for a class {@code Blas} writes
 * a class {@code BlasKernels} whose methods bind arguments to a {@link KernelCall}.
 */
@Documented
@Retention(RetentionPolicy.SOURCE)
@Target(ElementType.METHOD)
public @interface Kernel {}
