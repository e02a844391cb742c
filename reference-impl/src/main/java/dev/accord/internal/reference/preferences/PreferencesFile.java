package dev.accord.internal.reference.preferences;

import static java.util.stream.Collectors.joining;

import dev.accord.internal.files.WholeFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes {@code KEY = VALUE} lines. {@link java.util.Properties} would accept any damage, name no line and drop
 * the comments.
 */
record PreferencesFile(Path file) {
    private static final String BACKENDS = "backends";
    private static final String DEFAULT = "default_backend";
    private static final Pattern SETTING = Pattern.compile("([^=:\\s]+)\\s*[=:]\\s*(.*)");

    Preferences read() {
        Preferences found = new Preferences(file, List.of(), null);
        Set<String> seen = new HashSet<>();
        List<String> lines = lines();
        for (int number = 1; number <= lines.size(); number++) {
            String line = lines.get(number - 1).replace('\u00a0', ' ').strip();
            if (isRemark(line)) {
                continue;
            }
            Matcher setting = SETTING.matcher(line);
            if (!setting.matches()) {
                throw new DamagedPreferences(file, number, "expected KEY = VALUE");
            }
            if (!seen.add(setting.group(1))) {
                throw new DamagedPreferences(file, number, setting.group(1) + " appears twice");
            }
            try {
                found = with(found, setting.group(1), setting.group(2).replace("\\:", ":"));
            } catch (IllegalArgumentException e) {
                throw new DamagedPreferences(file, number, String.valueOf(e.getMessage()));
            }
        }
        return found;
    }

    void write(Preferences preferences) throws IOException {
        boolean exists = Files.exists(file);
        List<String> lines = new ArrayList<>(exists ? lines() : List.of());
        lines.removeIf(it -> !isRemark(it.replace('\u00a0', ' ').strip()));
        if (!preferences.backends().isEmpty()) {
            lines.add(BACKENDS + " = " + String.join(", ", preferences.backends()));
        }
        if (preferences.preferred() != null) {
            lines.add(DEFAULT + " = " + preferences.preferred());
        }
        if (lines.stream().allMatch(String::isBlank) && !Files.isSymbolicLink(file)) {
            Files.deleteIfExists(file);
            return;
        }
        WholeFile.write(
                file, lines.stream().map(it -> it + "\n").collect(joining()).getBytes(StandardCharsets.UTF_8));
    }

    private static Preferences with(Preferences before, String key, String value) {
        return switch (key) {
            case BACKENDS -> {
                Preferences after = before;
                for (String name : value.isEmpty() ? new String[0] : value.split(",", -1)) {
                    after = after.add(name.strip());
                }
                yield after;
            }
            case DEFAULT -> before.choose(value);
            default ->
                throw new IllegalArgumentException("there is no key " + key + "; use " + BACKENDS + " or " + DEFAULT);
        };
    }

    private static boolean isRemark(String line) {
        return line.isEmpty() || line.startsWith("#") || line.startsWith("!");
    }

    private List<String> lines() {
        try {
            byte[] bytes = Files.readAllBytes(file);
            boolean wide = bytes.length > 1 && bytes[0] + bytes[1] == (byte) 0xfe + (byte) 0xff;
            Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
            CharBuffer text = CharBuffer.allocate(bytes.length);
            CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
            String good = text.flip().toString().replaceFirst("^\ufeff", "");
            if (result.isError()) {
                throw new DamagedPreferences(
                        file, (int) (good + "?").lines().count(), "it is not UTF-8 text; save it as UTF-8");
            }
            return good.lines().toList();
        } catch (IOException e) {
            throw new DamagedPreferences(
                    file, 0, "it cannot be read (" + e.getClass().getSimpleName() + ")");
        }
    }
}
