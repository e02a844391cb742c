package dev.accord.internal.site;

import java.util.List;

/**
 * A family of cases, as the site shows it.
 *
 * @param variants the id of each of its cases
 * @param subjects the ids of the rules that it verifies and the questions that it observes
 * @param derived whether the text is a script in the spec's notation, not Java
 */
public record CaseListing(String id, List<String> variants, List<String> subjects, boolean derived, String text) {}
