/**
 * The goals of the Maven plugin. They hold Maven's parameters and decide when to generate; what is generated is the
 * generator's business. Touches the generator, the gate and the site.
 */
@NullMarked
package dev.accord.internal.maven;

import org.jspecify.annotations.NullMarked;
