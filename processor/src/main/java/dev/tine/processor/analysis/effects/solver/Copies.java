package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Loop;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Spelling;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * The heap knows no order, so a shallow copy would seem to share its rows for good. These are the
 * two ways in which code gives it rows of its own.
 */
final class Copies {
  private Copies() {}

  /** The store just before a load, as in {@code next[r] = next[r].clone(); next[r][c] = 1}. */
  static Optional<Operand> justStored(Body body, int load) {
    for (int index = load - 1; index >= 0 && body.onlyFollows(index + 1); index--) {
      if (body.opcode(index) == Opcodes.AASTORE
          && new Spelling(body, any -> true).sameSlot(load, index)) {
        return Optional.of(body.input(index, 2));
      } else if (body.opcode(index) == Opcodes.AASTORE
          || body.instruction(index) instanceof MethodInsnNode) {
        break;
      }
    }
    return Optional.empty();
  }

  /**
   * The loop that replaces each row of a copy, as in {@code for (...) next[r] = next[r].clone()}.
   */
  static Optional<Loop> refill(Body body, int copy) {
    if (!isCopy(body, copy)) {
      return Optional.empty();
    }
    return body.users(copy).stream()
        .filter(
            user -> body.opcode(user) == Opcodes.AASTORE && body.input(user, 0).producer() == copy)
        .filter(store -> isCopy(body, body.input(store, 2).producer()))
        .flatMap(store ->
            body
                .loopAround(store, store)
                .filter(loop -> !loop.contains(copy))
                .filter(loop ->
                    body
                        .reachable(List.of(loop.first()), at -> at == store || !loop.contains(at))
                        .stream()
                        .noneMatch(at -> at == loop.last()))
                .stream())
        .findFirst();
  }

  private static boolean isCopy(Body body, int index) {
    return index >= 0
        && body.instruction(index) instanceof MethodInsnNode call
        && (call.name.equals("clone") || call.name.equals("copyOf"));
  }
}
