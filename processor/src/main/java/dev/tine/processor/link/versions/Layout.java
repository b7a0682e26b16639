package dev.tine.processor.link.versions;

import dev.tine.processor.link.code.Loop;
import dev.tine.processor.link.code.Methods;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * How one method's serial code is arranged for the JIT.
 *
 * <p>HotSpot inlines a method into itself once. Copies that call each other in a ring are different
 * methods to it. The first is too long to inline and takes in the others, so each real call does as
 * many levels of the recursion as there are copies, in whatever order the JIT comes to them.
 *
 * @param copies how many polling versions make up the ring
 * @param everyCopyPolls false if a level takes so little time that one poll for each turn will do
 */
record Layout(int copies, boolean everyCopyPolls, @Nullable BaseCase baseCase) {
  /** The JIT treats a call in a loop much as it does this many in a row. */
  private static final int CALLS_IN_A_LOOP = 3;

  static Layout of(Annotated annotated, Dispatch dispatch) {
    MethodNode method = annotated.method();
    Purity purity = new Purity(dispatch.nest(), annotated.owner());
    List<Loop> loops = Loop.in(method);
    int width = 0;
    boolean callsOtherCode = false;
    for (AbstractInsnNode node : method.instructions) {
      if (dispatch.spawns(node, annotated.owner())) {
        width += loops.stream().anyMatch(loop -> loop.body().contains(node)) ? CALLS_IN_A_LOOP : 1;
      } else if (node instanceof MethodInsnNode && !purity.holdsFor(node)) {
        callsOtherCode = true;
      }
    }
    return new Layout(
        Methods.has(method.access, Opcodes.ACC_SYNCHRONIZED) ? 1 : copies(width, callsOtherCode),
        callsOtherCode || !loops.isEmpty(),
        BaseCase.of(annotated, dispatch).orElse(null));
  }

  /**
   * Past about seven inlined bodies, spills cost more than calls. Beside other code, of unknown
   * size, copies gain nothing and only take longer to compile.
   */
  private static int copies(int width, boolean callsOtherCode) {
    if (width == 0 || width > 4 || callsOtherCode) {
      return 1;
    }
    return width > 2 ? 2 : 3;
  }

  /** A wider method, with fewer copies, has used up what the JIT will inline. */
  boolean hasRoomForTwig() {
    return copies > 2;
  }

  Layout withOneCopy() {
    return new Layout(1, true, baseCase);
  }

  /** Which copy is called from copy {@code caller} of this method or of another. */
  int copyAfter(int caller) {
    return caller + 1 < copies ? caller + 1 : 0;
  }
}
