package dev.tine.processor.link.versions;

import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import dev.tine.processor.link.Nest;
import dev.tine.processor.link.Pass;
import dev.tine.processor.link.code.Methods;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes these of each annotated method {@code m}, and links its forking version to them.
 *
 * <ul>
 *   <li>{@code m}, the entry: finds the worker, and runs the user's code itself unless it is the
 *       outermost call. So recursion through entries still takes one frame for each level.
 *   <li>{@code m$root}: brackets an outermost call.
 *   <li>{@code m$polling}, {@code m$polling2}...: the user's code, where nearly all time is spent.
 *   <li>{@code m$start}: see {@link Start}.
 *   <li>{@code m$first} and {@code m$unasked}: see {@link Unasked}.
 *   <li>{@code m$asked}: goes to the forking version if the worker agrees, else runs the code.
 *   <li>{@code m$isTwig} and {@code m$twig}: see {@link TwigForecast}.
 *   <li>{@code m$isLeaf} and {@code m$leaf}: see {@link BaseCase}.
 * </ul>
 */
public final class VersionsPass implements Pass {
  @Override
  public void apply(Nest nest) {
    Dispatch dispatch = new Dispatch(nest);
    Map<Annotated, Layout> layouts = new LinkedHashMap<>();
    for (ClassNode owner : nest.classes()) {
      for (MethodNode method : owner.methods) {
        if (Annotated.describes(method)) {
          Annotated annotated = new Annotated(owner, method);
          layouts.put(annotated, Layout.of(annotated, dispatch));
        }
      }
    }
    Retargeter retargeter = new Retargeter(dispatch, layouts);
    layouts.replaceAll((annotated, layout) ->
        new Ring(annotated, layout, retargeter).pays() ? layout : layout.withOneCopy());
    layouts.forEach((annotated, layout) -> addVersions(annotated, layout, retargeter));

    for (ClassNode owner : nest.classes()) {
      for (MethodNode method : owner.methods) {
        if (Methods.has(method.access, ACC_SYNTHETIC) && method.name.matches(".+\\$at\\d+")) {
          int worker = Methods.sizeOf(Methods.inputsOf(owner.name, method)) - 1;
          retargeter.retarget(owner, method, worker, Annotated::callStart);
          method.access &= ~ACC_SYNTHETIC;
        }
      }
    }
    String compute =
        Type.getMethodDescriptor(Type.VOID_TYPE, Scheduler.WORKER, Scheduler.RESULT_SLOT);
    for (ClassNode task : nest.taskClasses()) {
      MethodNode method = Nest.method(task, "compute", compute);
      if (method != null && !Methods.has(method.access, ACC_STATIC)) {
        retargeter.retarget(task, method, 1, Annotated::callStart);
      }
    }
  }

  private static void addVersions(Annotated annotated, Layout layout, Retargeter retargeter) {
    ClassNode owner = annotated.owner();
    owner.methods.addAll(new Ring(annotated, layout, retargeter).methods());
    BaseCase baseCase = layout.baseCase();
    if (baseCase != null) {
      owner.methods.addAll(baseCase.methods());
    }
    MethodInsnNode callForking = annotated.callForking();
    MethodNode forking = annotated.find(callForking);
    if (callForking != null && forking != null) {
      Version asked = Version.copy(annotated, annotated.callAsked()).answering(callForking);
      retargeter.retarget(owner, asked.finish().method, asked.worker);
      owner.methods.add(asked.method);
      retargeter.retarget(owner, forking, Methods.sizeOf(annotated.inputs()), Annotated::callStart);
      owner.methods.add(Start.of(annotated));
      // Else the scheduler is inlined behind them, and each of its rare branches undoes hot code.
      Inlining.forbid(asked.method);
      Inlining.forbid(forking);
      // A short test may run nothing else, and coverage tools skip synthetic methods.
      forking.access &= ~ACC_SYNTHETIC;
    }
    MethodNode isSmall = annotated.find(annotated.callIsSmall());
    if (isSmall != null) {
      // A size such as node.count may throw for a base case, which plain Java would not.
      Methods.answerOnException(isSmall, true);
    }

    boolean needsRoot = forking != null || handsOnItsWorker(annotated, retargeter.dispatch());
    Version entry = Version.entry(annotated);
    if (needsRoot) {
      new Root(annotated, Unasked.addFor(annotated)).add();
      entry.startingARoot();
    }
    retargeter.retarget(owner, entry.polling().finish().method, entry.worker);
  }

  private static boolean handsOnItsWorker(Annotated annotated, Dispatch dispatch) {
    return Arrays.stream(annotated.method().instructions.toArray())
        .anyMatch(node -> dispatch.spawns(node, annotated.owner()));
  }
}
