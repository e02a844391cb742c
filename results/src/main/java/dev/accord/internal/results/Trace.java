package dev.accord.internal.results;

import java.util.List;

/**
 * All that a case did.
 *
 * @param processes whether each rank was a process of its own, not a thread
 * @param ranks each rank's steps
 */
public record Trace(String api, boolean processes, List<List<Step>> ranks) {}
