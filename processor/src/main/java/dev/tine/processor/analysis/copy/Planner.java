package dev.tine.processor.analysis.copy;

import com.palantir.javapoet.ClassName;
import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.analysis.shapes.Groups;
import dev.tine.processor.analysis.shapes.Syntax;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.plan.StandIn;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Makes the plan for one top-level class from the groups of its methods. */
public final class Planner {
  /** A method with at least one group. */
  public record Forked(TreePath method, Groups groups, Optional<Threshold> threshold) {}

  /** An explicit threshold, with the expression that gives a call's size. */
  public record Threshold(TreePath size, long value) {}

  private final Host host;
  private final Tasks tasks;
  private final Names methodNames = new Names();

  private Planner(Host host) {
    this.host = host;
    this.tasks = new Tasks(host);
  }

  /**
   * Copies the methods into a plan for the class {@code generated}.
   *
   * @throws NotCopied if one of them cannot be
   */
  public static Plan plan(Unit unit, TypeElement type, ClassName generated, List<Forked> methods) {
    Access access = new Access(unit, type);
    // Declaring a stand-in may hide its supertype, which code copied before has named directly.
    while (true) {
      int hidden = access.hiddenOnRequest();
      Plan plan = new Planner(Host.of(unit, generated, access)).plan(type, methods);
      if (access.hiddenOnRequest() == hidden) {
        return plan;
      }
    }
  }

  private Plan plan(TypeElement type, List<Forked> methods) {
    List<Plan.Forking> forkings = methods.stream().map(this::forking).toList();
    List<StandIn> standIns = new StandInTypes(host).declareAll();
    return new Plan(
        ClassName.get(type),
        host.generated(),
        host.unit().fileName(),
        forkings,
        tasks.all(),
        standIns);
  }

  private Plan.Forking forking(Forked forked) {
    Unit unit = host.unit();
    MethodTree tree = (MethodTree) forked.method().getLeaf();
    ExecutableElement method =
        (ExecutableElement) Objects.requireNonNull(unit.element(forked.method()));
    Names names = new Names().avoiding(forked.method());
    String self = names.fresh("self");
    String worker = names.fresh("worker");
    Receivers receivers = new Receivers(host, Access.declaring(method), self);
    String name = methodNames.fresh(method.getSimpleName().toString());
    Plan.Signature signature = host.signatures().detached(method, self);
    RangeCopier ranges = new RangeCopier(host, method, signature, methodNames);
    Copier copier = new Copier(host, receivers, names, tasks, ranges, worker, forked.groups());
    return new Plan.Forking(
        unit.ref(method),
        unit.lineOfName(tree),
        name,
        signature,
        worker,
        copier.statements.block(Syntax.child(forked.method(), tree.getBody())),
        forked
            .threshold()
            .map(t ->
                new Plan.Cutoff(
                    methodNames.fresh(name + "IsSmall"), copier.copy(t.size()), t.value()))
            .orElse(null),
        ranges.all());
  }
}
