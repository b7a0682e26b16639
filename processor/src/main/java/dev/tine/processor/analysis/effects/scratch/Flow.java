package dev.tine.processor.analysis.effects.scratch;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.model.Trace;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.objectweb.asm.tree.MethodInsnNode;

/** Where one method reads a scratch field before it has written it. */
record Flow(Body body, Slot slot, Map<Integer, Use> uses) {
  /** The method as its callers see it. */
  Use whole() {
    Trace read = staleReads(List.of(0)).stream().findFirst().orElse(null);
    boolean endsOnFork =
        forks().stream()
            .anyMatch(fork -> {
              BitSet after = body.reachable(body.successors(fork), at -> use(at).writes());
              return after.stream().anyMatch(this::returns) && !isRewritten(after);
            });
    return new Use(
        read,
        uses.values().stream().anyMatch(Use::writes),
        uses.values().stream().anyMatch(Use::cleans) && (read == null || !mayEndUnclean()),
        endsOnFork);
  }

  /** Whether some path writes and returns, with no cleaning, loop that cleans or test for empty. */
  private boolean mayEndUnclean() {
    IntPredicate settles =
        at ->
            use(at).cleans()
                || (body.instruction(at) instanceof MethodInsnNode call
                    && call.name.equals("isEmpty")
                    && use(at).read() != null)
                || uses.keySet().stream()
                    .anyMatch(
                        clean -> use(clean).cleans() && body.loopAround(at, clean).isPresent());
    List<Integer> writes =
        body.reachable(List.of(0), settles).stream()
            .filter(at -> use(at).writes())
            .boxed()
            .toList();
    return body.reachable(writes, settles).stream().anyMatch(this::returns);
  }

  /** The reads of what an annotated call left behind. */
  List<Trace> readsAfterForks() {
    List<Trace> reads = new ArrayList<>();
    for (int fork : forks()) {
      // Code that cleans up after itself starts from an empty value, whoever used it last.
      boolean wasInUse =
          uses.keySet().stream()
              .filter(index -> use(index).writes() && !use(index).cleans())
              .anyMatch(index -> body.reachable(List.of(index), at -> use(at).cleans()).get(fork));
      BitSet after = body.reachable(body.successors(fork), at -> use(at).forks());
      boolean cleansUp = after.stream().anyMatch(at -> use(at).cleans());
      if (wasInUse || (slot.isWhole() && !cleansUp)) {
        reads.addAll(staleReads(body.successors(fork)));
      }
    }
    return reads;
  }

  /** Whether some step reads what another put there. */
  boolean holdsBetweenSteps() {
    return uses.values().stream().anyMatch(use -> use.read() != null && !use.cleans());
  }

  /**
   * The first reads from these points on that no write can precede. For a buffer, a write that may
   * be skipped counts, since a loop that fills a buffer and one that reads it are skipped together.
   */
  private List<Trace> staleReads(Collection<Integer> starts) {
    BitSet first =
        body.reachable(starts, at -> use(at).read() != null || use(at).writes() || use(at).forks());
    List<Integer> writes =
        first.stream().filter(at -> use(at).writes() && use(at).read() == null).boxed().toList();
    BitSet written = body.reachable(writes, at -> use(at).forks());
    return first.stream()
        .filter(at -> slot.isScalar() || !written.get(at))
        .mapToObj(at -> use(at).read())
        .flatMap(Stream::ofNullable)
        .toList();
  }

  private boolean isRewritten(BitSet instructions) {
    return instructions.stream().anyMatch(at -> use(at).writes() && use(at).read() == null);
  }

  private boolean returns(int index) {
    return Instructions.isReturn(body.opcode(index));
  }

  private List<Integer> forks() {
    return uses.keySet().stream().filter(index -> use(index).forks()).toList();
  }

  private Use use(int index) {
    return uses.getOrDefault(index, Use.NONE);
  }
}
