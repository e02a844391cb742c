package dev.accord.internal.gate.clang;

import static dev.accord.internal.gate.clang.LibClang.*;
import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.accord.internal.diagnostic.BadInputException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A parsed translation unit. Its cursors and types live until it is closed, and belong to the thread that parsed it. */
public final class Unit implements AutoCloseable {
    private static final int RECORD_MACROS = 0x1;
    private static final int KEEP_GOING = 0x200;
    private static final int ERROR = 3;
    private static final int CONTINUE = 1;
    private static final ThreadLocal<List<byte[]>> VISITED = ThreadLocal.withInitial(ArrayList::new);
    private static final MemorySegment VISITOR = visitor();

    /** An error, or a warning with the option that turns it on. */
    public record Message(boolean error, String text, String option, Position at) {}

    final LibClang clang = LibClang.get();
    final Arena arena = Arena.ofConfined();
    private final MemorySegment index;
    private final MemorySegment unit;
    private final MemorySegment scratch = arena.allocate(24, 8);
    private final Map<Long, String> files = new HashMap<>();

    /**
     * Parses a file.
     *
     * @param text what to take as the file's content, or null for what is on the disk
     */
    public Unit(String file, @Nullable String text, List<String> given) {
        List<String> options =
                Stream.concat(clang.options.stream(), given.stream()).toList();
        index = clang.createIndex();
        MemorySegment arguments = arena.allocate(ADDRESS, options.size() + 1L);
        for (int i = 0; i < options.size(); i++) {
            arguments.setAtIndex(ADDRESS, i, arena.allocateFrom(options.get(i)));
        }
        MemorySegment name = arena.allocateFrom(file);
        MemorySegment content = arena.allocateFrom(text == null ? "" : text);
        MemorySegment unsaved =
                arena.allocateFrom(JAVA_LONG, name.address(), content.address(), content.byteSize() - 1);
        unit = clang.function(
                        "parseTranslationUnit",
                        ADDRESS,
                        ADDRESS,
                        ADDRESS,
                        ADDRESS,
                        JAVA_INT,
                        ADDRESS,
                        JAVA_INT,
                        JAVA_INT)
                .callPointer(
                        index,
                        name,
                        arguments,
                        options.size(),
                        unsaved,
                        text == null ? 0 : 1,
                        RECORD_MACROS | KEEP_GOING);
        if (unit.address() == 0) {
            close();
            throw BadInputException.usage(
                    "libclang could not start on " + file + " with " + String.join(" ", given),
                    "check the -I and -D options");
        }
    }

    @SuppressWarnings("restricted")
    private static MemorySegment visitor() {
        FunctionDescriptor descriptor = FunctionDescriptor.of(JAVA_INT, CURSOR, CURSOR, ADDRESS);
        try {
            MethodHandle visit = MethodHandles.lookup()
                    .findStatic(Unit.class, "visit", MethodType.methodType(int.class, MemorySegment.class));
            return Linker.nativeLinker()
                    .upcallStub(
                            MethodHandles.dropArguments(visit, 1, MemorySegment.class, MemorySegment.class),
                            descriptor,
                            Arena.global());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("no visitor", e);
        }
    }

    static int visit(MemorySegment cursor) {
        VISITED.get().add(cursor.toArray(JAVA_BYTE));
        return CONTINUE;
    }

    /** The macros, includes and declarations at the top level, those of system headers too. */
    public List<Cursor> declarations() {
        return children(
                clang.function("getTranslationUnitCursor", CURSOR, ADDRESS).callPointer(arena, unit));
    }

    List<Cursor> children(MemorySegment parent) {
        clang.function("visitChildren", JAVA_INT, CURSOR, ADDRESS, ADDRESS).run(parent, VISITOR, MemorySegment.NULL);
        List<Cursor> children = VISITED.get().stream()
                .map(it -> new Cursor(this, arena.allocate(CURSOR).copyFrom(MemorySegment.ofArray(it))))
                .toList();
        VISITED.remove();
        return children;
    }

    public List<Message> messages() {
        List<Message> messages = new ArrayList<>();
        int count = clang.function("getNumDiagnostics", JAVA_INT, ADDRESS).callInt(unit);
        for (int i = 0; i < count; i++) {
            MemorySegment it =
                    clang.function("getDiagnostic", ADDRESS, ADDRESS, JAVA_INT).callPointer(unit, i);
            messages.add(new Message(
                    clang.function("getDiagnosticSeverity", JAVA_INT, ADDRESS).callInt(it) >= ERROR,
                    clang.text(clang.function("getDiagnosticSpelling", STRING, ADDRESS)
                            .callPointer(arena, it)),
                    clang.text(clang.function("getDiagnosticOption", STRING, ADDRESS, ADDRESS)
                            .callPointer(arena, it, MemorySegment.NULL)),
                    position(clang.function("getDiagnosticLocation", LOCATION, ADDRESS)
                            .callPointer(arena, it))));
            clang.function("disposeDiagnostic", null, ADDRESS).run(it);
        }
        return messages;
    }

    public Optional<Message> firstError() {
        return messages().stream().filter(Message::error).findFirst();
    }

    /** The machine and system that it was compiled for. */
    public String target() {
        MemorySegment info =
                clang.function("getTranslationUnitTargetInfo", ADDRESS, ADDRESS).callPointer(unit);
        String triple = clang.text(
                clang.function("TargetInfo_getTriple", STRING, ADDRESS).callPointer(arena, info));
        clang.function("TargetInfo_dispose", null, ADDRESS).run(info);
        return triple;
    }

    Position position(MemorySegment location) {
        clang.function("getExpansionLocation", null, LOCATION, ADDRESS, ADDRESS, ADDRESS, ADDRESS)
                .run(location, scratch, scratch.asSlice(8), scratch.asSlice(12), scratch.asSlice(16));
        return new Position(
                fileName(scratch.get(ADDRESS, 0)),
                scratch.get(JAVA_INT, 8),
                scratch.get(JAVA_INT, 12),
                scratch.get(JAVA_INT, 16));
    }

    String fileName(MemorySegment file) {
        return files.computeIfAbsent(
                file.address(),
                _ -> clang.text(clang.function("getFileName", STRING, ADDRESS).callPointer(arena, file)));
    }

    @Override
    public void close() {
        clang.function("disposeTranslationUnit", null, ADDRESS).run(unit);
        clang.function("disposeIndex", null, ADDRESS).run(index);
        arena.close();
    }
}
