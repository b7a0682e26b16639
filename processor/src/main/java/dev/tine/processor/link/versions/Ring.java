package dev.tine.processor.link.versions;

import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes the polling versions of one method, as its {@link Layout} says. */
record Ring(Annotated annotated, Layout layout, Retargeter retargeter) {
  /** Whether the JIT can inline the later copies, without which they are of no use. */
  boolean pays() {
    return layout.copies() > 1 && Inlining.isPossible(copy(1, false));
  }

  List<MethodNode> copies() {
    return IntStream.range(0, layout.copies()).mapToObj(this::bestCopy).toList();
  }

  private MethodNode bestCopy(int index) {
    if (layout.copies() == 1) {
      return copy(index, false);
    }
    MethodNode doubled = copy(index, true);
    if (index == 0) {
      Inlining.forbid(doubled);
      return doubled;
    }
    return Inlining.isPossible(doubled) ? doubled : copy(index, false);
  }

  private MethodNode copy(int index, boolean withTwigPath) {
    Version version = Version.copy(annotated, annotated.callPolling(index));
    if (index == 0 || layout.everyCopyPolls()) {
      version.polling();
    }
    MethodNode method = version.finish().method;
    List<LabelNode> realCalls =
        retargeter.retarget(
            annotated.owner(),
            method,
            version.worker,
            callee -> retargeter.callAfter(callee, index));
    if (withTwigPath) {
      TwigPath.add(method, realCalls);
    }
    return method;
  }
}
