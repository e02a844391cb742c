/**
 * Translates kernels from a subset of Java to OpenCL C and CUDA, and writes their binders.
 * The only package of the generator that may touch JavaParser.
 */
@NullMarked
package dev.accord.internal.generator.kernel;

import org.jspecify.annotations.NullMarked;
