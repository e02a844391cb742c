package dev.accord.internal.gate.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.SourceFile;
import dev.accord.internal.diagnostic.Span;
import dev.accord.internal.gate.headers.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The specs and headers of a commit, in a temporary folder. The checkout and its index are left alone. */
final class Revision implements AutoCloseable {
    private static final Pattern ENTRY =
            Pattern.compile("(?s)(\\d+) blob (\\w+)\\t(.*\\.(?:accord|h|hh|hpp|inc|inl|def))");
    private static final Pattern LINK = Pattern.compile("(?s)(120000) blob (\\w+)\\t(.*)");

    private final Path base;
    private final String name;
    private final Git git;
    private final Scratch files = new Scratch();

    /** Uses the repository that holds a path, or else the one that holds the base. */
    Revision(Path base, String name, Path path) {
        this.base = base;
        this.name = name;
        Git.Answer top = new Git(Files.isDirectory(path) ? path : base).run("rev-parse", "--show-toplevel");
        if (!top.ok()) {
            throw new BadInputException(Diagnostic.of(
                            Code.REVISION,
                            "git:" + name + " needs a git checkout, and " + base.toAbsolutePath() + " is in none")
                    .withHint(top.complaint().lines().findFirst().orElse(null)));
        }
        git = new Git(Path.of(top.text()));
    }

    void export() {
        Git.Answer tree = git.run("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{tree}");
        if (!tree.ok()) {
            boolean shallow =
                    git.run("rev-parse", "--is-shallow-repository").text().equals("true");
            throw new BadInputException(Diagnostic.of(
                            Code.REVISION,
                            shallow
                                    ? "this clone is shallow, and does not have the revision " + name
                                    : "there is no revision " + name + " in " + git.folder())
                    .withHint(
                            shallow
                                    ? "run `git fetch --unshallow --tags`; in GitHub Actions, check out with fetch-depth: 0"
                                    : "see `git tag` and `git branch --all`"));
        }
        List<Matcher> entries = Stream.of(
                        new String(checked(git.run("ls-tree", "-r", "-z", tree.text())), UTF_8).split("\0", -1))
                .flatMap(it -> Stream.of(LINK.matcher(it), ENTRY.matcher(it))
                        .filter(Matcher::matches)
                        .limit(1))
                .toList();
        byte[] all = checked(git.feed(
                entries.stream().map(it -> it.group(2) + "\n").collect(joining()),
                "cat-file",
                "--batch=%(objectsize)"));
        Map<String, String> links = new LinkedHashMap<>();
        int next = 0;
        for (Matcher entry : entries) {
            int start = next;
            while (all[start++] != '\n') {}
            String size = new String(all, next, start - next - 1, UTF_8);
            if (!size.matches("\\d{1,9}")) {
                throw new BadInputException(
                        Diagnostic.of(Code.REVISION, "this clone lacks " + entry.group(3) + " of " + name)
                                .withHint("fetch the revision whole"));
            }
            byte[] content = Arrays.copyOfRange(all, start, start + Integer.parseInt(size));
            next = start + content.length + 1;
            if (entry.group(1).equals("120000")) {
                links.put(entry.group(3), new String(content, UTF_8));
            } else {
                files.write(entry.group(3), content);
            }
        }
        // Links come last, so that no file is written through one.
        links.forEach((path, target) -> {
            if (links.keySet().stream().noneMatch(it -> path.startsWith(it + "/"))) {
                files.link(path, Path.of(target));
            }
        });
    }

    private byte[] checked(Git.Answer answer) {
        if (!answer.ok()) {
            throw new BadInputException(
                    Diagnostic.of(Code.REVISION, "git cannot read " + name + ": " + answer.complaint()));
        }
        return answer.bytes();
    }

    /** A path is taken from the working folder, or else, as git would, from the top of the repository. */
    Path locate(String path) {
        return Stream.of(
                        counterpart(base.resolve(path)),
                        files.folder().resolve(path).normalize())
                .filter(it -> it.startsWith(files.folder()) && Files.exists(it))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        Diagnostic.of(Code.REVISION, "the revision " + name + " has no spec and no header at " + path)
                                .withHint("name the place that it had then: git:" + name + ":PATH")));
    }

    /** What stands in the revision for a path of the checkout; the path itself where nothing does. */
    Path counterpart(Path path) {
        Path real = real(path);
        Path copy = real.startsWith(git.folder())
                ? files.folder().resolve(git.folder().relativize(real))
                : path;
        return Files.exists(copy) ? copy : path;
    }

    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        try {
            return absolute.toRealPath();
        } catch (IOException _) {
            return absolute.getParent() == null
                    ? absolute
                    : real(absolute.getParent()).resolve(absolute.getFileName());
        }
    }

    Path inCheckout(Path copy) {
        return base.resolve(real(base)
                        .relativize(git.folder().resolve(files.folder().relativize(copy))))
                .normalize();
    }

    Span inCheckout(Span span) {
        Path file = Path.of(span.file().path());
        return file.startsWith(files.folder()) ? renamed(span, inCheckout(file).toString()) : span;
    }

    /** Says that an error is in the revision, not in the checkout. */
    Diagnostic explain(Diagnostic error) {
        Span at = error.span();
        return new Diagnostic(
                error.code(),
                error.message().replace(files.folder() + "/", name + ":"),
                at == null
                        ? null
                        : renamed(at, name + ":" + inCheckout(at).file().path()),
                error.hint());
    }

    private static Span renamed(Span span, String path) {
        return new Span(new SourceFile(path, span.file().text()), span.line(), span.column(), span.length());
    }

    @Override
    public void close() {
        files.close();
    }
}
