package dev.tine.processor.analysis.effects.conflict;

import dev.tine.processor.analysis.effects.code.Classes;
import dev.tine.processor.analysis.effects.code.Method;
import dev.tine.processor.analysis.effects.code.Names;
import dev.tine.processor.analysis.effects.model.Trace;
import dev.tine.processor.analysis.effects.solver.Effect;
import dev.tine.processor.plan.Finding;
import dev.tine.processor.plan.MethodRef;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.tree.MethodInsnNode;

/** Words conflicts, once for each offender however many pairs of calls run into it. */
final class Report {
  private final Scope scope;
  private final Map<List<Object>, Finding> findings = new HashMap<>();

  Report(Scope scope) {
    this.scope = scope;
  }

  Finding finding(Rule rule, int call, Effect offender) {
    Trace last = offender.trace().last();
    return findings.computeIfAbsent(
        List.of(last.method(), last.line(), last.offence()),
        unused -> word(rule, call, offender.trace()));
  }

  private Finding word(Rule rule, int call, Trace trace) {
    Trace last = trace.last();
    MethodRef target = Names.target((MethodInsnNode) scope.body().instruction(call));
    String callee = Names.of(scope.classes().resolve(target).map(Method::reference).orElse(target));
    String message =
        "Calls to %s would overlap, but %s %s, %s.%s\n%s. If it is safe, say so with @Independent."
            .formatted(
                callee, last.method(), last.offence(), rule.harm(), trace.listed(), rule.remedy());
    // A class file has no line for a method's modifiers.
    boolean hasLine = last.line() > 0 && !last.offence().equals(Trace.SYNCHRONIZED);
    Classes classes = scope.classes();
    boolean isNear =
        classes.host(last.method().owner().name).equals(classes.host(scope.method().owner().name));
    Trace shown = hasLine && isNear ? last : trace;
    return Finding.error(rule.tag(), shown.method().owner().name, shown.line(), message);
  }
}
