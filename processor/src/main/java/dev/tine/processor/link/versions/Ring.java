package dev.tine.processor.link.versions;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes the polling versions of one method, as its {@link Layout} says. */
record Ring(Annotated annotated, Layout layout, Retargeter retargeter) {
  /** Whether the JIT can inline the later copies, without which they are of no use. */
  boolean pays() {
    return layout.copies() > 1 && Inlining.isPossible(copy(1, /* triesTwig= */ false).method);
  }

  List<MethodNode> methods() {
    int last = layout.copies() - 1;
    Optional<MethodNode> forecast =
        layout.hasRoomForTwig()
            ? TwigForecast.of(annotated, retargeter)
                .filter(found -> Inlining.isPossible(copy(last, /* triesTwig= */ true).method))
            : Optional.empty();
    List<MethodNode> methods = new ArrayList<>();
    for (int index = 0; index <= last; index++) {
      methods.add(bestCopy(index, index == last && forecast.isPresent()));
    }
    if (forecast.isPresent()) {
      MethodNode twig = copy(last, /* triesTwig= */ false).method;
      twig.name = annotated.callTwig().name;
      methods.addAll(List.of(forecast.get(), twig));
    }
    return methods;
  }

  private MethodNode bestCopy(int index, boolean triesTwig) {
    Copy best = copy(index, triesTwig);
    if (layout.copies() > 1) {
      TwigPath.add(best.method, best.realCalls);
      if (index == 0) {
        Inlining.forbid(best.method);
      } else if (!Inlining.isPossible(best.method)) {
        best = copy(index, triesTwig);
      }
    }
    return best.method;
  }

  private record Copy(MethodNode method, List<LabelNode> realCalls) {}

  private Copy copy(int index, boolean triesTwig) {
    Version version = Version.copy(annotated, annotated.callPolling(index));
    if (index == 0 || layout.everyCopyPolls()) {
      version.polling();
    }
    MethodNode method = version.finish().method;
    return new Copy(
        method,
        retargeter.retarget(
            annotated.owner(),
            method,
            version.worker,
            callee -> retargeter.callAfter(callee, index),
            callee -> triesTwig && callee.equals(annotated)));
  }
}
