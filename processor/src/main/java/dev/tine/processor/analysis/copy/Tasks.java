package dev.tine.processor.analysis.copy;

import com.sun.source.tree.MethodTree;
import com.sun.source.util.TreePath;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.plan.Plan.Signature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** The task classes of one generated class: one for each method that its groups fork. */
final class Tasks {
  private final Host host;
  private final Map<ExecutableElement, Plan.Task> byCallee = new LinkedHashMap<>();

  Tasks(Host host) {
    this.host = host;
  }

  Plan.Task of(ExecutableElement callee, TreePath call, boolean inLoop) {
    Plan.Task task = byCallee.computeIfAbsent(callee, absent -> plan(callee, call));
    if (inLoop) {
      task = new Plan.Task(task.name(), task.signature(), task.line(), task.call(), true);
      byCallee.put(callee, task);
    }
    return task;
  }

  List<Plan.Task> all() {
    return List.copyOf(byCallee.values());
  }

  private Plan.Task plan(ExecutableElement callee, TreePath call) {
    TreePath declaration = host.unit().trees().getPath(callee);
    boolean local =
        declaration != null && declaration.getCompilationUnit().equals(host.unit().tree());
    Names names = new Names().avoidingAll(local ? callee.getParameters() : List.of());
    String self = names.fresh("self");
    Signature signature = host.signatures().detached(callee, self);
    boolean isStatic = callee.getModifiers().contains(Modifier.STATIC);
    if (!local) {
      signature = numbered(signature, isStatic ? 0 : 1);
    }
    TypeElement owner = Access.declaring(callee);
    Receivers receivers = new Receivers(host, owner, self);
    Code receiver =
        isStatic
            ? receivers.ofStatic(owner, callee, call)
            : receivers.on(Code.of(self), callee, call);
    List<Code> arguments =
        signature.parameters().stream().skip(isStatic ? 0 : 1).map(p -> Code.of(p.name())).toList();
    String name = host.classNames().fresh(Names.capitalised(callee.getSimpleName()) + "Task");
    return new Plan.Task(
        host.generated().nestedClass(name),
        signature,
        local ? host.unit().lineOfName((MethodTree) declaration.getLeaf()) : 0,
        Code.of(receiver, "." + callee.getSimpleName() + "(", Code.commas(arguments), ")"),
        false);
  }

  /** A class file may lack the names, and a build must not depend on whether it read one. */
  private static Signature numbered(Signature signature, int first) {
    List<Plan.Variable> parameters = new ArrayList<>(signature.parameters());
    for (int i = first; i < parameters.size(); i++) {
      parameters.set(i, new Plan.Variable(parameters.get(i).type(), "argument" + (i - first + 1)));
    }
    return new Signature(
        signature.label(),
        signature.typeVariables(),
        List.copyOf(parameters),
        signature.varargs(),
        signature.returnType(),
        signature.thrown());
  }
}
