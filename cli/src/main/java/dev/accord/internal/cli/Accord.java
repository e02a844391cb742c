package dev.accord.internal.cli;

import static java.util.Objects.requireNonNull;

import dev.accord.internal.conformance.provider.Release;
import dev.accord.internal.diagnostic.BadInputException;
import dev.accord.internal.diagnostic.Code;
import dev.accord.internal.diagnostic.Diagnostic;
import dev.accord.internal.diagnostic.Suggestion;
import dev.accord.internal.files.OnExit;
import dev.accord.runtime.UnavailableException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code accord} command. */
@Command(
        name = "accord",
        description = "Checks API specs, and judges providers by them.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Accord.Version.class,
        usageHelpAutoWidth = false,
        usageHelpWidth = 100,
        footer = "%nExit status: 0 nothing found, 1 findings, 2 bad usage or input, 3 something is missing.")
public final class Accord {
    private static final List<Class<?>> COMMANDS = List.of(
            CheckCommand.class,
            FmtCommand.class,
            InitCommand.class,
            GenerateCommand.class,
            CoverageCommand.class,
            ProvidersCommand.class,
            ConformCommand.class,
            ExploreCommand.class,
            ReproduceCommand.class,
            MutateCommand.class,
            ImportCommand.class,
            DiffCommand.class,
            UsesCommand.class,
            SiteCommand.class,
            BackendCommand.class,
            DoctorCommand.class,
            LspCommand.class,
            CompletionCommand.class);

    // As in stat(2).
    private static final int FILE_TYPE = 0170000;
    private static final int PIPE = 0010000;
    private static final int SOCKET = 0140000;

    private Accord() {}

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"accord " + Release.version()};
        }
    }

    public static void main(String[] args) {
        // picocli would otherwise open every jar in search of Groovy, and look up types that no option has.
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        String terminals = System.getProperty("accord.terminals", "");
        System.exit(run(
                args,
                Colours.writer(System.out, terminals.contains("out"), System.getenv()),
                Colours.writer(System.err, terminals.contains("err"), System.getenv())));
    }

    static int run(String[] args, PrintWriter out, PrintWriter err) {
        int status = PlainCall.of(args).map(it -> call(it, out, err)).orElseGet(() -> parseAndCall(args, out, err));
        if (out.checkError() && !isPipe(Path.of("/dev/stdout"))) {
            status = explain(
                    new BadInputException(Diagnostic.of(Code.UNWRITABLE, "cannot write to standard output")
                            .withHint("its disk may be full")),
                    err);
        }
        err.flush();
        return status;
    }

    private static int call(Subcommand command, PrintWriter out, PrintWriter err) {
        command.printTo(out, err);
        try {
            return command.call();
        } catch (Exception e) {
            return explain(e, err);
        }
    }

    private static int parseAndCall(String[] args, PrintWriter out, PrintWriter err) {
        return commandLine(args)
                .setOut(out)
                .setErr(err)
                .setColorScheme(Help.defaultColorScheme(out instanceof Colours ? Help.Ansi.ON : Help.Ansi.OFF))
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, _) -> explain(usage(e), err))
                .setExecutionStrategy(parsed -> {
                    parsed.asCommandLineList().stream()
                            .map(it -> it.<Object>getCommand())
                            .filter(Subcommand.class::isInstance)
                            .forEach(it -> ((Subcommand) it).printTo(out, err));
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExecutionExceptionHandler((e, _, _) -> explain(e, err))
                .execute(args);
    }

    /** picocli is slow to read a command's options, so where the arguments name one it gets that one alone. */
    static CommandLine commandLine(String... args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(it -> args.length > 0
                        && requireNonNull(it.getAnnotation(Command.class))
                                .name()
                                .equals(args[0]))
                .toList();
        CommandLine line = new CommandLine(new Accord());
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        Examples.addTo(line);
        return line;
    }

    private static BadInputException usage(ParameterException e) {
        CommandLine command = e.getCommandLine();
        String message = String.valueOf(e.getMessage());
        String near = e instanceof CommandLine.UnmatchedArgumentException unmatched
                        && !unmatched.getUnmatched().isEmpty()
                ? Suggestion.didYouMean(
                        unmatched.getUnmatched().getFirst(),
                        Stream.concat(
                                        command.getSubcommands().keySet().stream(),
                                        command.getCommandSpec().optionsMap().keySet().stream())
                                .toList())
                : null;
        return BadInputException.usage(
                message.substring(0, 1).toLowerCase(Locale.ROOT) + message.substring(1),
                near == null ? "see " + command.getCommandSpec().qualifiedName() + " --help" : near);
    }

    /** The reader of a pipe, such as head, may want no more. */
    private static boolean isPipe(Path file) {
        try {
            int type = (Integer) Files.getAttribute(file, "unix:mode") & FILE_TYPE;
            return type == PIPE || type == SOCKET;
        } catch (IOException | UnsupportedOperationException _) {
            return false;
        }
    }

    private static int explain(Exception e, PrintWriter err) {
        if (OnExit.hasBegun()) {
            // It was stopped, and the signal gives the status.
            return Exit.INTERNAL;
        }
        return switch (e) {
            case InvalidPathException bad ->
                explain(
                        BadInputException.usage(
                                "cannot use the path " + bad.getInput() + ": " + bad.getReason(),
                                "one that is not ASCII needs a locale such as C.UTF-8"),
                        err);
            case BadInputException _ -> {
                err.print(e.getMessage());
                yield Exit.BAD_INPUT;
            }
            case UnavailableException _ -> {
                err.print(Diagnostic.of(Code.MISSING, String.valueOf(e.getMessage()))
                        .render());
                yield Exit.MISSING;
            }
            default -> {
                err.println("error: this is a fault in Accord; please report it with what follows");
                e.printStackTrace(err);
                yield Exit.INTERNAL;
            }
        };
    }
}
