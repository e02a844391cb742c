package dev.accord.internal.conformance.world;

/**
 * One rank's place in one run of a case.
 *
 * @param seed what the case's data is drawn from
 * @param timeScale what every time limit is multiplied by
 */
public record Seat(int rank, long seed, double timeScale, SideChannel channel) {}
