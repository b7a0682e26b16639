package dev.tine.processor;

import com.palantir.javapoet.ClassName;
import dev.tine.processor.analysis.AnnotatedClass;
import dev.tine.processor.analysis.AnnotatedMethod;
import dev.tine.processor.analysis.copy.Planner;
import dev.tine.processor.analysis.javac.Source;
import dev.tine.processor.analysis.javac.Unit;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.source.GeneratedSource;
import dev.tine.processor.source.SourceWriter;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A generated class that the user's compiler has not seen yet. */
record Draft(
    AnnotatedClass host, List<AnnotatedMethod> methods, Plan plan, GeneratedSource generated) {
  /** The public API gives a warning's category only as part of its text. */
  private static final Pattern LINT = Pattern.compile("\\A[^\\n]*?:\\d+: [^\\n\\[]*\\[([a-z-]+)]");

  static Draft of(AnnotatedClass host, ClassName name, List<AnnotatedMethod> methods) {
    List<Planner.Forked> forked =
        methods.stream().map(method -> method.forked().orElseThrow()).toList();
    Plan plan = Planner.plan(host.unit(), host.type(), name, forked);
    return new Draft(
        host, methods, plan, SourceWriter.write(plan, new TreeSet<>(), host.unit().text()));
  }

  Source source() {
    return new Source(
        plan.generated().canonicalName().replace('.', '/') + ".java", generated.text());
  }

  /** The user has seen, or suppressed, each warning on their own line already. */
  Draft silencing(Unit trial) {
    SortedSet<String> lints = new TreeSet<>();
    for (var diagnostic : trial.diagnostics()) {
      Matcher lint = LINT.matcher(diagnostic.toString());
      if (lint.find()) {
        lints.add(lint.group(1));
      }
    }
    return lints.isEmpty()
        ? this
        : new Draft(host, methods, plan, SourceWriter.write(plan, lints, host.unit().text()));
  }
}
