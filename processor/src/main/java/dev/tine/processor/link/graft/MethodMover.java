package dev.tine.processor.link.graft;

import dev.tine.processor.link.Nest;
import dev.tine.processor.plan.MethodRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Moves copied code back into the user's class, with the user's line numbers. There it has the same
 * access as the original, and traces, breakpoints and coverage show the user's file.
 */
final class MethodMover {
  private final Nest nest;
  private final ClassNode generated;
  private final List<Integer> userLines;
  private final Map<String, Handle> movedLambdas = new HashMap<>();

  MethodMover(Nest nest, ClassNode generated, List<Integer> userLines) {
    this.nest = nest;
    this.generated = generated;
    this.userLines = userLines;
  }

  /** Moves the generated method called {@code name} next to {@code original}. */
  void move(String name, MethodRef original, String suffix) {
    ClassNode owner = Objects.requireNonNull(nest.find(original.owner()), original.owner());
    MethodNode method = take(name);
    method.name = original.name() + suffix;
    settle(method, owner);
    for (ClassNode caller : nest.taskClasses()) {
      caller.methods.forEach(code -> redirect(code, name, owner, method.name));
    }
  }

  private void redirect(MethodNode code, String name, ClassNode owner, String newName) {
    for (AbstractInsnNode instruction : code.instructions) {
      if (instruction instanceof MethodInsnNode call
          && call.owner.equals(generated.name)
          && call.name.equals(name)) {
        call.owner = owner.name;
        call.name = newName;
        call.itf = (owner.access & Opcodes.ACC_INTERFACE) != 0;
      }
    }
  }

  /** Fixes what stays behind: copies of local classes, and the switch for {@code assert}. */
  void finish() {
    for (ClassNode node : nest.taskClasses()) {
      if (isCopied(node)) {
        node.outerMethod = null;
        node.outerMethodDesc = null;
        node.sourceFile = nest.host().sourceFile;
        node.methods.forEach(this::renumber);
      }
      for (MethodNode method : node.methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof LdcInsnNode constant
              && Type.getObjectType(generated.name).equals(constant.cst)) {
            constant.cst = Type.getObjectType(nest.host().name);
          }
        }
      }
    }
  }

  /** javac numbers local and anonymous classes, and no task's name starts with a digit. */
  private boolean isCopied(ClassNode node) {
    int next = generated.name.length() + 1;
    return node.name.length() > next && Character.isDigit(node.name.charAt(next));
  }

  private MethodNode take(String name) {
    MethodNode method =
        generated.methods.stream().filter(m -> m.name.equals(name)).findFirst().orElseThrow();
    generated.methods.remove(method);
    return method;
  }

  private void settle(MethodNode method, ClassNode owner) {
    method.access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    method.signature = null;
    owner.methods.add(method);
    renumber(method);
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode site) {
        for (int i = 0; i < site.bsmArgs.length; i++) {
          if (site.bsmArgs[i] instanceof Handle lambda
              && lambda.getOwner().equals(generated.name)) {
            site.bsmArgs[i] = moved(lambda, owner);
          }
        }
      }
    }
  }

  private Handle moved(Handle lambda, ClassNode owner) {
    Handle moved = movedLambdas.get(lambda.getName());
    if (moved == null) {
      MethodNode body = take(lambda.getName());
      body.name += "$forking";
      boolean inInterface = (owner.access & Opcodes.ACC_INTERFACE) != 0;
      moved = new Handle(lambda.getTag(), owner.name, body.name, body.desc, inInterface);
      movedLambdas.put(lambda.getName(), moved);
      settle(body, owner);
    }
    return moved;
  }

  private void renumber(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof LineNumberNode line) {
        line.line = userLines.get(line.line - 1);
      }
    }
  }
}
