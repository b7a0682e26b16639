package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Body;
import dev.tine.processor.analysis.effects.code.Inflow;
import dev.tine.processor.analysis.effects.code.Instructions;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.code.Operand;
import dev.tine.processor.analysis.effects.code.Site;
import dev.tine.processor.analysis.effects.code.Spelling;
import dev.tine.processor.analysis.effects.model.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Tells a field in which all the nodes of a structure hold one object, such as their statistics,
 * from one in which each holds its own. The code that builds the structure shows which it is.
 */
record CommonField(Inflow inflow, Link field) {
  boolean isHandedRound() {
    List<Site> stores = stores();
    return (field.isRecursive() && field.name().equals("parent"))
        || stores.stream().anyMatch(store -> isLongLived(store) || isRepeated(store, stores));
  }

  /** The assignments, and the calls to constructors and setters that always make one. */
  private List<Site> stores() {
    List<Site> stores = new ArrayList<>(inflow.toField(field.owner(), field.name()));
    for (int next = 0; next < stores.size(); next++) {
      Site store = stores.get(next);
      if (isAlwaysRun(store)) {
        passedOn(store).filter(call -> !stores.contains(call)).forEach(stores::add);
      }
    }
    return stores;
  }

  /**
   * The value is the owner itself, a static, a tree's own field, or what another node still holds.
   */
  private boolean isLongLived(Site store) {
    Body body = store.body();
    int source = store.value().producer();
    if (source < 0 || !(body.instruction(source) instanceof FieldInsnNode read)) {
      return isReceiver(store.method(), store.value());
    }
    return read.getOpcode() == Opcodes.GETSTATIC
        || ((read.name.equals(field.name())
                || (!read.owner.equals(field.owner())
                    && isReceiver(store.method(), body.input(source, 0))))
            && inflow.toField(read.owner, read.name).stream()
                .noneMatch(put ->
                    put.method() == store.method()
                        && new Spelling(body, any -> true).sameSlot(source, put.index())));
  }

  /**
   * One value goes to two nodes: in a loop, by two stores, or down a recursion that builds them.
   */
  private static boolean isRepeated(Site store, List<Site> stores) {
    Body body = store.body();
    if (store.value().sources().stream()
        .allMatch(source -> Instructions.isConstant(body.opcode(source)))) {
      return false;
    }
    List<Integer> uses =
        Stream.concat(
                stores.stream()
                    .filter(other ->
                        other.method() == store.method() && other.value().equals(store.value()))
                    .map(Site::index),
                selfCalls(store))
            .toList();
    return uses.stream()
        .anyMatch(use ->
            uses.stream().anyMatch(next -> followsWithSameValue(body, use, next, store.value())));
  }

  private static Stream<Integer> selfCalls(Site store) {
    Body body = store.body();
    boolean builds =
        body.instruction(store.index()) instanceof MethodInsnNode || isAlwaysRun(store);
    return store.value().sources().stream()
        .filter(source -> builds && source < 0)
        .flatMap(source ->
            body.users(source).stream()
                .filter(user ->
                    body.instruction(user) instanceof MethodInsnNode call
                        && Names.target(call).equals(store.method().reference())
                        && body.input(user, Operand.parameter(source)).equals(store.value())));
  }

  private static boolean followsWithSameValue(Body body, int use, int next, Operand value) {
    return body.reachable(body.successors(use), value.sources()::contains).get(next);
  }

  private Stream<Site> passedOn(Site store) {
    return store.value().sources().stream()
        .filter(source -> source < 0)
        .flatMap(source -> inflow.toParameter(store.method(), Operand.parameter(source)).stream());
  }

  private static boolean isAlwaysRun(Site site) {
    return site.body().reachable(List.of(0), index -> index == site.index()).stream()
        .noneMatch(index -> Instructions.isReturn(site.body().opcode(index)));
  }

  private static boolean isReceiver(Method method, Operand value) {
    return !method.is(Opcodes.ACC_STATIC) && value.sources().equals(List.of(Operand.parameter(0)));
  }
}
