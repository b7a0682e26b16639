package dev.tine.processor.link.scratch;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.Pass;
import dev.tine.processor.link.code.Methods;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each thread its own value of every {@code @ThreadLocalScratch} field. The field itself
 * stays, never assigned, because a serializable class's identity depends on it.
 */
public final class ScratchPass implements Pass {
  private static final String ANNOTATION = "Ldev/tine/ThreadLocalScratch;";

  @Override
  public void apply(Nest nest) {
    List<ScratchField> fields = new ArrayList<>();
    for (ClassNode owner : nest.classes()) {
      for (FieldNode field : owner.fields) {
        if (Methods.isAnnotated(field.invisibleAnnotations, ANNOTATION)) {
          fields.add(new ScratchField(owner, field));
        }
      }
    }
    // Every initialiser moves out first, since one may read another scratch field.
    fields.forEach(ScratchPass::addStorage);
    for (ScratchField scratch : fields) {
      for (ClassNode user : nest.all()) {
        user.methods.forEach(method -> Accesses.rewrite(scratch, user, method));
      }
    }
  }

  private static void addStorage(ScratchField scratch) {
    List<Initialiser> copies = new ArrayList<>();
    for (MethodNode method : scratch.owner().methods) {
      Initialiser.in(method, scratch).ifPresent(copies::add);
    }
    Storage storage = new Storage(scratch);
    storage.add(!copies.isEmpty());
    if (!copies.isEmpty()) {
      scratch.owner().methods.add(copies.get(0).toMethod());
    }
    copies.forEach(copy -> copy.replaceWith(storage.reset()));
  }
}
