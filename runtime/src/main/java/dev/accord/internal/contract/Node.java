package dev.accord.internal.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** An S-expression: a word, or a list that starts with one. */
record Node(String word, List<Node> rest) {
    private static final Pattern TOKEN = Pattern.compile("[()]|[^\\s()]+");

    static Node parse(String text) {
        Iterator<String> tokens = TOKEN.matcher(text)
                .results()
                .map(java.util.regex.MatchResult::group)
                .iterator();
        return parse(tokens.next(), tokens);
    }

    private static Node parse(String first, Iterator<String> tokens) {
        if (!first.equals("(")) {
            return new Node(
                    first.startsWith("'") ? java.net.URLDecoder.decode(first.substring(1), UTF_8) : first, List.of());
        }
        String head = tokens.next();
        List<Node> rest = new ArrayList<>();
        for (String token = tokens.next(); !token.equals(")"); token = tokens.next()) {
            rest.add(parse(token, tokens));
        }
        return new Node(head, List.copyOf(rest));
    }

    Node at(int index) {
        return rest.get(index);
    }

    String word(int index) {
        return at(index).word();
    }

    long number(int index) {
        return Long.parseLong(word(index));
    }

    List<String> words() {
        return rest.stream().map(Node::word).toList();
    }
}
