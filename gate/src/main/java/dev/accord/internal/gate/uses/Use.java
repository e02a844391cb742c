package dev.accord.internal.gate.uses;

import java.util.List;

/**
 * A line that names something of an API.
 *
 * @param versions those that have it
 * @param conditional whether the line is compiled only under a test of the API's macros, and so narrows nothing
 */
public record Use(String symbol, String file, int line, List<String> versions, boolean conditional) {}
