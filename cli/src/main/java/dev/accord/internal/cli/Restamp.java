package dev.accord.internal.cli;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Gives a jar's classes the format of Java 8, and leaves their code as it is. The launcher does this to picocli, which
 * is built for Java 5: a class cache cannot hold such classes, and loading them takes a third of a quick command's time.
 */
public final class Restamp {
    private Restamp() {}

    /** Rewrites the jar that the argument names. Its classes must be on the class path. */
    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]));
                Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            for (Path entry :
                    entries.filter(it -> it.toString().endsWith(".class")).toList()) {
                Files.write(entry, restamped(Files.readAllBytes(entry)));
            }
        }
    }

    private static byte[] restamped(byte[] bytes) {
        if (ClassFile.of().parse(bytes).majorVersion() >= ClassFile.JAVA_8_VERSION) {
            return bytes;
        }
        ClassTransform version = (out, element) -> out.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0) : element);
        // Code that passes through a transform gets the stack maps that the newer format demands.
        ClassFile files = ClassFile.of(ClassFile.StackMapsOption.GENERATE_STACK_MAPS);
        return files.transformClass(
                files.parse(bytes), version.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
