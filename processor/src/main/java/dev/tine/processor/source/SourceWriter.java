package dev.tine.processor.source;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Plan;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Stream;

/** Writes the generated class of one top-level class. */
public final class SourceWriter {
  private static final String ABOUT =
      """
      The parallel code for {@code $L}. Tine writes it from $L on every build.

      <p>A forking version runs when another worker wants work. It gathers the calls of each
      group as tasks, then folds their results in source order. The linker moves these versions
      into the user's class, and sends their calls to the fast serial versions there.
      """;

  private SourceWriter() {}

  /**
   * The source for a plan.
   *
   * @param lints javac's names for the warnings that the copied code would repeat
   * @param userText the user's file, which shows what their encoding can hold
   */
  public static GeneratedSource write(Plan plan, SortedSet<String> lints, String userText) {
    // A backslash could start a Unicode escape, even in a comment.
    String file = plan.file().replaceAll("[\\\\\\p{Cntrl}]", "?");
    CodeBlock suppressed =
        Stream.concat(Stream.of("all"), lints.stream())
            .map(lint -> CodeBlock.of("$S", lint))
            .collect(CodeBlock.joining(", "));
    TypeSpec.Builder type =
        TypeSpec.classBuilder(plan.generated())
            .addJavadoc(ABOUT, plan.host().simpleName(), file)
            .addAnnotation(RuntimeNames.GENERATED)
            .addAnnotation(
                AnnotationSpec.builder(SuppressWarnings.class)
                    .addMember("value", lints.isEmpty() ? "$L" : "{$L}", suppressed)
                    .build())
            .addModifiers(FINAL)
            .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    for (Plan.Forking method : plan.methods()) {
      type.addMethod(forking(method, file));
      method.ranges().forEach(range -> type.addMethod(RangeWriter.method(range, file)));
      if (method.cutoff() != null) {
        type.addMethod(cutoff(method, method.cutoff()));
      }
    }
    plan.methods().stream()
        .flatMap(method -> method.ranges().stream())
        .forEach(range -> type.addType(RangeWriter.type(range, file)));
    plan.tasks().forEach(task -> type.addType(TaskWriter.write(task, file)));
    plan.standIns().forEach(standIn -> type.addType(StandInWriter.write(standIn)));
    String marked =
        JavaFile.builder(plan.generated().packageName(), type.build())
            .skipJavaLangImports(true)
            .build()
            .toString();
    return GeneratedSource.fromMarked(marked, userText);
  }

  // static long fib(int n, Worker worker) { ... }
  private static MethodSpec forking(Plan.Forking method, String file) {
    return Methods.named(method.name(), method.signature())
        .addJavadoc(
            "Forking version of {@code $L}, $L line $L.\n",
            method.signature().label(),
            file,
            method.line())
        .addModifiers(STATIC)
        .addParameter(RuntimeNames.WORKER, method.worker())
        .addCode(CodeWriter.statements(method.body()))
        .build();
  }

  // static boolean sortIsSmall(double[] v, int lo, int hi) {
  //   return (hi - lo) < 100000L;
  // }
  private static MethodSpec cutoff(Plan.Forking method, Plan.Cutoff cutoff) {
    Code test =
        Code.of(
            new Code.Line(method.line()),
            "return ",
            cutoff.size(),
            " < " + cutoff.threshold() + "L;");
    return Methods.withParameters(MethodSpec.methodBuilder(cutoff.name()), method.signature())
        .addJavadoc(
            "Whether a call to {@code $L} is below its threshold.\n", method.signature().label())
        .addModifiers(STATIC)
        .addTypeVariables(method.signature().typeVariables())
        .returns(boolean.class)
        .addCode(CodeWriter.statements(List.of(test)))
        .build();
  }
}
