/**
 * What all targets share: templates, the folder that output goes to, and the step that a build runs.
 * Touches the model; knows no particular API.
 */
@NullMarked
package dev.accord.internal.generator;

import org.jspecify.annotations.NullMarked;
