package dev.tine.processor.analysis.effects.solver;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Implementations;
import dev.tine.processor.analysis.effects.code.Lambda;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.library.Call;
import dev.tine.processor.analysis.effects.library.JdkTypes;
import dev.tine.processor.analysis.effects.library.Library;
import dev.tine.processor.analysis.effects.model.Summary;
import dev.tine.processor.plan.MethodRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/** Finds what a call may run, without regard to which other classes happen to be compiled. */
final class Dispatch {
  private final Classes classes;
  private final Implementations implementations;
  private final Library library;
  private final Map<List<Object>, Candidates> virtual = new HashMap<>();

  /** What a call on a receiver of unknown class may run. */
  record Candidates(List<Method> methods, List<Lambda> lambdas, @Nullable Summary rest) {}

  Dispatch(Classes classes, Library library, String topLevel) {
    this.library = library;
    this.classes = classes;
    this.implementations = new Implementations(classes, topLevel);
  }

  /** The target of a static, private or {@code super} call, or of one on a known class. */
  Target direct(Call call, Callees callees) {
    return withCode(call.method())
        .map(callees::target)
        .orElseGet(() -> new Target(model(call), null));
  }

  /** The method with code that a reference resolves to. */
  Optional<Method> withCode(MethodRef reference) {
    return Library.prefersModel(reference.owner())
        ? Optional.empty()
        : classes.resolve(reference).filter(method -> method.body().isPresent());
  }

  boolean isSpawnable(MethodRef reference) {
    return classes.resolve(reference).filter(Method::isSpawnable).isPresent();
  }

  boolean isReadable(String type) {
    return !type.endsWith(";") && classes.find(type).isPresent();
  }

  Candidates virtual(Call call, String caller) {
    return virtual.computeIfAbsent(
        List.of(call, classes.host(caller)), unused -> search(call, caller));
  }

  private Candidates search(Call call, String caller) {
    MethodRef reference = call.method();
    boolean isFunction = Library.isFunctionCall(reference);
    Optional<Method> declared =
        Library.prefersModel(reference.owner()) ? Optional.empty() : classes.resolve(reference);
    if (declared.isEmpty() && !isFunction) {
      return new Candidates(overridesOfLibrary(reference, caller), List.of(), model(call));
    } else if (declared.filter(one -> !one.isOverridable() && one.body().isPresent()).isPresent()) {
      return new Candidates(List.of(declared.get()), List.of(), null);
    }
    List<Method> methods =
        implementations.methods(reference, caller, call.resultUsed()).stream()
            .filter(method -> method.body().isPresent())
            .toList();
    List<Lambda> lambdas = implementations.lambdas(reference, caller);
    boolean isHook = declared.map(Dispatch::isHook).orElse(true);
    boolean exemplified = !lambdas.isEmpty() || methods.stream().anyMatch(Dispatch::isExample);
    boolean isOpen = isHook && !implementations.isClosed(reference.owner());
    boolean isNative = declared.filter(one -> one.is(Opcodes.ACC_NATIVE)).isPresent();
    boolean isVouched = declared.filter(one -> one.isIndependent() && isHook).isPresent();
    if (isVouched) {
      return new Candidates(List.of(), List.of(), null);
    }
    return new Candidates(
        methods, lambdas, isOpen || isNative ? library.unseen(call, exemplified) : null);
  }

  /** A user's subclass of a library class may override what it inherits. */
  private List<Method> overridesOfLibrary(MethodRef reference, String caller) {
    return (JdkTypes.isModelled(reference.owner())
            ? implementations.within(reference, caller)
            : implementations.methods(reference, caller, true))
        .stream().filter(method -> method.body().isPresent()).toList();
  }

  /** One that only hands the call on to its parts does not show what a leaf does. */
  private static boolean isExample(Method method) {
    return !isHook(method)
        && method
            .find(instruction ->
                instruction instanceof MethodInsnNode call
                    && call.name.equals(method.name())
                    && call.desc.equals(method.node().desc))
            .findAny()
            .isEmpty();
  }

  /** A method with no body, or an empty one, is there to be overridden. */
  private static boolean isHook(Method method) {
    return method
        .body()
        .map(
            body -> IntStream.range(0, body.size()).filter(at -> body.opcode(at) >= 0).count() == 1)
        .orElse(true);
  }

  /** The model of the library class that a method is inherited from, if it is one. */
  private Summary model(Call call) {
    MethodRef reference = call.method();
    if (JdkTypes.isModelled(reference.owner())) {
      return library.model(call);
    }
    List<String> unread =
        classes.supertypes(reference.owner()).stream()
            .filter(type -> classes.find(type).isEmpty())
            .toList();
    if (classes.resolve(reference).isPresent() || !unread.stream().allMatch(JdkTypes::isModelled)) {
      return library.unseen(call, false);
    }
    String owner = JdkTypes.declaring(unread, reference.name());
    MethodRef inherited = new MethodRef(owner, reference.name(), reference.descriptor());
    Call modelled = new Call(inherited, call.isStatic(), call.resultUsed());
    return Library.isFunctionCall(inherited)
        ? library.unseen(modelled, false)
        : library.model(modelled);
  }
}
