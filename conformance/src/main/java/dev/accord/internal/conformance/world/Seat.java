package dev.accord.internal.conformance.world;

/**
 * One rank's place in one run of a case.
 *
 * @param seed what the case's data is drawn from
 * @param timeScale what every time limit is multiplied by
 * @param fresh whether fixtures are made for this case alone
 */
public record Seat(int rank, int ranks, long seed, double timeScale, boolean fresh, SideChannel channel) {}
