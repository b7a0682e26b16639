package dev.tine.runtime.build;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * The step of the build that gives {@code @NotInlined} its effect, by adding code that never runs.
 * Maven launches this file as source. It stands among the tests so that it is checked as they are.
 */
public final class Padder extends ClassVisitor {
  /** HotSpot's {@code FreqInlineSize}: it inlines no method with more bytes of code. */
  private static final int LIMIT = 325;

  private Padder(ClassWriter writer) {
    super(Opcodes.ASM9, writer);
  }

  /** Takes the folder of the scheduler's class files. */
  public static void main(String[] arguments) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(arguments[0]), "*.class")) {
      for (Path file : files) {
        byte[] before = Files.readAllBytes(file);
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(before).accept(new Padder(writer), 0);
        if (!Arrays.equals(before, writer.toByteArray())) {
          Files.write(file, writer.toByteArray());
        }
      }
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new Padding(super.visitMethod(access, name, descriptor, signature, exceptions));
  }

  private static final class Padding extends MethodVisitor {
    private boolean isMarked;

    Padding(MethodVisitor writer) {
      super(Opcodes.ASM9, writer);
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      if (descriptor.equals("Ldev/tine/runtime/scheduler/NotInlined;")) {
        isMarked = true;
        return null;
      }
      return super.visitAnnotation(descriptor, visible);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
      Label end = new Label();
      visitLabel(end);
      if (isMarked && end.getOffset() <= LIMIT) {
        visitFrame(Opcodes.F_FULL, 0, null, 1, new Object[] {"java/lang/Throwable"});
        for (int length = end.getOffset(); length < LIMIT; length++) {
          visitInsn(Opcodes.NOP);
        }
        visitInsn(Opcodes.ATHROW);
      }
      super.visitMaxs(maxStack, maxLocals);
    }
  }
}
