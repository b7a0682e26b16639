package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.model.Access.Kind;
import dev.tine.processor.analysis.effects.model.Link;
import dev.tine.processor.analysis.effects.model.Place;
import dev.tine.processor.analysis.effects.scratch.ScratchChecks;
import dev.tine.processor.analysis.effects.solver.Effect;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells which steps of a loop's arguments could run on any thread, many at once, with nobody able
 * to tell that they ran out of order. The author has promised nothing about them, so they may only
 * read plain data and change what is their own.
 */
record Arguments(Scope scope, ScratchChecks scratch, Loop loop) {
  boolean canGoWith(int index, int call) {
    return scope.evaluation().effects(index).stream().allMatch(effect -> isSafe(index, effect))
        && common(index).noneMatch(read -> mayChange(call, read.part()))
        && !scope.asksTimeOrPlace(index);
  }

  private boolean isSafe(int index, Effect effect) {
    if (effect.kind() == Kind.OUTSIDE
        || effect.kind() == Kind.THREAD
        || effect.kind() == Kind.UNCHECKED
        || effect.kind() == Kind.FORK) {
      return false;
    }
    Optional<Link> scratchField = effect.access().scratchField();
    if (scratchField.isPresent()) {
      return !scratch.isHeldBetweenSteps(scope.method(), scratchField.get())
          && !meetsScratchOutsideTheLoop();
    }
    return scope.isMadeAnew(index, effect, loop)
        || (effect.kind() == Kind.READ && (effect.part().isField() || isOnArray(index, effect)));
  }

  /** Any two objects count as one here: the author has not promised that they differ. */
  private boolean mayChange(int call, Link part) {
    return common(call)
        .anyMatch(effect ->
            effect.kind() == Kind.UNCHECKED
                || effect.kind() == Kind.CALLBACK
                || (effect.kind().modifies() && effect.part().overlaps(part)));
  }

  /** An instruction's effects on what another iteration may reach too. */
  private Stream<Effect> common(int index) {
    return scope.evaluation().effects(index).stream()
        .filter(effect -> !effect.place().isScratch() && !scope.isMadeAnew(index, effect, loop));
  }

  /** A local could then take one thread's value to another. */
  private boolean meetsScratchOutsideTheLoop() {
    return IntStream.range(0, scope.body().size())
        .filter(index -> !loop.contains(index))
        .anyMatch(index ->
            scope.evaluation().effects(index).stream()
                .map(Effect::place)
                .anyMatch(Place::isScratch));
  }

  /** Reading a library's object may change it, as it does a map that keeps the order of access. */
  private boolean isOnArray(int index, Effect effect) {
    if (Instructions.isArrayLoad(scope.body().opcode(index))
        || effect.place().field().filter(field -> field.descriptor().startsWith("[")).isPresent()) {
      return true;
    }
    if (!(scope.body().instruction(index) instanceof MethodInsnNode call)
        || !effect.below().isEmpty()) {
      return false;
    }
    int position = effect.via() - (call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1);
    return position >= 0 && Type.getArgumentTypes(call.desc)[position].getSort() == Type.ARRAY;
  }
}
