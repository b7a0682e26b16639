package dev.tine.processor.check;

import static javax.tools.StandardLocation.CLASS_OUTPUT;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.annotation.processing.Filer;
import javax.annotation.processing.FilerException;
import javax.tools.FileObject;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/**
 * Copies the checker's run-time classes from the processor's jar into the class output, so that a
 * checked build needs no other dependency and an ordinary one carries none of them.
 *
 * <p>Every compilation on a class path uses the same package, so main and test classes share one
 * checker. Two named modules may not hold the same package, so each gets its own.
 */
final class CheckerCopy {
  static final String SOURCE = "dev/tine/processor/check/";
  static final String SCHEDULER = "dev/tine/runtime/scheduler/";

  private static final Set<String> STAND_INS =
      Set.of(
          SCHEDULER + "Worker",
          SCHEDULER + "Calls",
          SCHEDULER + "Call",
          SCHEDULER + "CallRange",
          SCHEDULER + "ResultSlot");

  private final Filer filer;
  private final Set<String> written = new HashSet<>();

  CheckerCopy(Filer filer) {
    this.filer = filer;
  }

  /** The module's name is empty for the unnamed one. */
  void writeOnce(String module) {
    if (!written.add(module)) {
      return;
    }
    Deque<String> waiting =
        new ArrayDeque<>(List.of(Code.PROBES, Code.LIBRARY, Code.SERIAL_TINE, Code.WORKER));
    Set<String> seen = new HashSet<>();
    Remapper toCopy = remapper(module, waiting::add);
    while (!waiting.isEmpty()) {
      String name = waiting.remove();
      if (seen.add(name)) {
        try (InputStream in = CheckerCopy.class.getResourceAsStream("/" + name + ".class")) {
          ClassWriter writer = new ClassWriter(0);
          new ClassReader(Objects.requireNonNull(in, name))
              .accept(new ClassRemapper(writer, toCopy), 0);
          try (OutputStream out = create(module, toCopy.map(name)).openOutputStream()) {
            out.write(writer.toByteArray());
          }
        } catch (IOException failure) {
          throw new UncheckedIOException(failure);
        }
      }
    }
  }

  private FileObject create(String module, String name) throws IOException {
    int slash = name.lastIndexOf('/');
    String place = name.substring(0, slash).replace('/', '.');
    String file = name.substring(slash + 1) + ".class";
    try {
      return filer.createResource(CLASS_OUTPUT, place, file);
    } catch (FilerException ambiguous) {
      // The filer wants the module's name when several are compiled, and refuses it otherwise.
      return filer.createResource(CLASS_OUTPUT, module + "/" + place, file);
    }
  }

  /** Points a class's probes, and its uses of the scheduler, at the copy. */
  static void pointAtCopy(ClassNode node, String module) {
    ClassNode renamed = new ClassNode();
    node.accept(new ClassRemapper(renamed, remapper(module, used -> {})));
    node.superName = renamed.superName;
    node.signature = renamed.signature;
    node.outerMethodDesc = renamed.outerMethodDesc;
    node.fields = renamed.fields;
    node.methods = renamed.methods;
  }

  private static Remapper remapper(String module, Consumer<String> used) {
    String target = "dev/tine/checked/" + (module.isEmpty() ? "" : module.replace('.', '/') + "/");
    return new Remapper(Opcodes.ASM9) {
      @Override
      public String map(String name) {
        String source = STAND_INS.contains(name) ? name.replace(SCHEDULER, Code.TRACKING) : name;
        if (!source.startsWith(SOURCE)) {
          return name;
        }
        used.accept(source);
        return target + source.substring(SOURCE.length());
      }
    };
  }
}
