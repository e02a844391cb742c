/**
 * The device that runs translated kernels through OpenCL.
 * Touches the kernel API and the system's ICD loader.
 */
@NullMarked
package dev.accord.internal.reference.opencl;

import org.jspecify.annotations.NullMarked;
