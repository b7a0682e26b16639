package dev.tine.processor.analysis;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.copy.Planner;
import dev.tine.processor.analysis.copy.Signatures;
import dev.tine.processor.analysis.effects.Effects;
import dev.tine.processor.analysis.javac.Declared;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.CallSites;
import dev.tine.processor.analysis.shapes.Group;
import dev.tine.processor.analysis.shapes.GroupFinder;
import dev.tine.processor.analysis.shapes.Groups;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Finding;
import dev.tine.processor.plan.Finding.Severity;
import dev.tine.processor.plan.MethodRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** One {@code @Spawnable} method that has a body, with its groups and its errors. */
public final class AnnotatedMethod {
  private final Unit unit;
  private final TreePath path;
  private final ExecutableElement element;
  private final Groups groups;
  private final List<Finding> errors = new ArrayList<>();

  AnnotatedMethod(Unit unit, TreePath path, Effects effects) {
    this.unit = unit;
    this.path = path;
    this.element = method(path);
    this.groups = GroupFinder.find(unit, path, effects.of(ref()));
    groups().forEach(group -> errors.addAll(group.conflicts()));
    SizeProbes.of(path).ifPresent(probe -> checkSize(probe, effects));
  }

  public MethodRef ref() {
    return unit.ref(element);
  }

  public List<Finding> errors() {
    return errors;
  }

  /** What to copy, if anything in the method overlaps. */
  public Optional<Planner.Forked> forked() {
    if (groups().isEmpty() || isSynchronized()) {
      return Optional.empty();
    }
    long threshold = Grain.of(element).threshold();
    return Optional.of(
        new Planner.Forked(
            path,
            groups,
            SizeProbes.of(path)
                .filter(probe -> threshold > 0)
                .map(probe -> new Planner.Threshold(SizeProbes.expression(probe), threshold))));
  }

  /** The methods that its groups make tasks of. */
  public Stream<MethodRef> callees() {
    return groups().stream()
        .flatMap(g -> g.calls().stream())
        .map(call -> unit.ref(CallSites.callee(unit, call)));
  }

  /** The warning for a method that gains nothing from its annotation. */
  public Optional<Finding> serialWarning(Collection<MethodRef> forkedByAnyGroup) {
    if (forked().isPresent()
        || !errors.isEmpty()
        || (groups().isEmpty() && (forkedByAnyGroup.contains(ref()) || overridesAnnotated()))) {
      return Optional.empty();
    }
    String why =
        groups().isEmpty()
            ? groups.whySerial().stream().distinct().collect(Collectors.joining("; "))
            : "it is synchronized, so its calls need the lock that it holds";
    return Optional.of(
        warning(
            "serial", "nothing in " + name() + " can overlap, so it runs serially: " + why + "."));
  }

  /** The warning for a method whose groups cannot be had in generated source. */
  public Finding notCopied(String why) {
    return warning(
        "not-copied",
        name()
            + " runs serially, because Tine cannot write its forking version: "
            + why
            + ". Moving that code into a helper method avoids this.");
  }

  /** A note for each group. */
  public List<Finding> explanations() {
    return groups().stream().map(this::explain).toList();
  }

  private Finding explain(Group group) {
    String calls =
        group.calls().stream()
            .map(call ->
                CallSites.callee(unit, call).getSimpleName()
                    + " (line "
                    + unit.line(call.getLeaf())
                    + ")")
            .collect(Collectors.joining(", "));
    String end =
        group.iteration().isPresent()
            ? " overlap across the loop's iterations. The group ends with the loop."
            : " overlap. The group ends because "
                + groups.ends().getOrDefault(group, "no other call follows in its block")
                + ".";
    int line = unit.line(group.statements().get(0).getLeaf());
    return new Finding(
        Severity.NOTE,
        "explain",
        ref().owner(),
        line,
        "in " + name() + ", the calls to " + calls + end);
  }

  private void checkSize(TreePath probe, Effects effects) {
    boolean assigns = Syntax.assignsAnything(SizeProbes.expression(probe));
    (assigns ? Optional.of("it assigns a variable") : effects.effectOf(unit.ref(method(probe))))
        .map(why ->
            "the size of "
                + name()
                + " has an effect: "
                + why
                + ". It may be evaluated any number of times, so only read in it.")
        .ifPresent(message ->
            errors.add(Finding.error("size", ref().owner(), unit.line(probe.getLeaf()), message)));
  }

  private boolean overridesAnnotated() {
    TypeElement owner = (TypeElement) Declared.around(element);
    return supertypes(owner.asType())
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .anyMatch(other ->
            Marker.SPAWNABLE.isOn(other) && unit.elements().overrides(element, other, owner));
  }

  private Stream<Element> supertypes(TypeMirror type) {
    return unit.types().directSupertypes(type).stream()
        .flatMap(
            parent -> Stream.concat(Stream.of(unit.types().asElement(parent)), supertypes(parent)));
  }

  private boolean isSynchronized() {
    return element.getModifiers().contains(Modifier.SYNCHRONIZED);
  }

  private Collection<Group> groups() {
    return groups.byFirstStatement().values();
  }

  private String name() {
    return Signatures.label(element);
  }

  private Finding warning(String tag, String message) {
    return new Finding(
        Severity.WARNING,
        tag,
        ref().owner(),
        unit.lineOfName((MethodTree) path.getLeaf()),
        message);
  }

  private ExecutableElement method(TreePath declaration) {
    return (ExecutableElement) Objects.requireNonNull(unit.element(declaration));
  }
}
