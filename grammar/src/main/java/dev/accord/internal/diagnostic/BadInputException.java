package dev.accord.internal.diagnostic;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Stops a command whose input is wrong. The command prints the diagnostics and no stack trace. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Diagnostic> diagnostics;

    public BadInputException(List<Diagnostic> diagnostics) {
        super(diagnostics.stream().map(Diagnostic::render).collect(joining("\n")));
        this.diagnostics = List.copyOf(diagnostics);
    }

    public BadInputException(Diagnostic diagnostic) {
        this(List.of(diagnostic));
    }

    public static BadInputException usage(String message, @Nullable String hint) {
        return new BadInputException(Diagnostic.of(Code.USAGE, message).withHint(hint));
    }

    public static BadInputException unreadable(Path path, IOException cause) {
        return new BadInputException(Diagnostic.of(Code.UNREADABLE, "cannot read " + path + ": " + reason(cause)));
    }

    public static BadInputException unwritable(Path path, IOException cause) {
        return new BadInputException(Diagnostic.of(Code.UNWRITABLE, "cannot write to " + path + ": " + reason(cause)));
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Why a file could not be read or written, in a few words. */
    public static String reason(IOException cause) {
        return switch (cause) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException e -> e.getFile() + " is in the way";
            case FileSystemException e
            when e.getReason() != null -> e.getReason().toLowerCase(Locale.ROOT);
            default -> String.valueOf(cause.getMessage());
        };
    }
}
