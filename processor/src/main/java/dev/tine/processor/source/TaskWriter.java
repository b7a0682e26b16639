package dev.tine.processor.source;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.plan.Plan.Signature;

// static final class FibTask extends Call {
//   private final int n;
//
//   FibTask(int n) { this.n = n; }
//
//   @Override
//   protected void compute(Worker worker) { result(Fib.fib(n)); }
// }
/** Writes the class of one method's waiting calls. */
final class TaskWriter {
  private TaskWriter() {}

  static TypeSpec write(Plan.Task task, String file) {
    Signature signature = task.signature();
    String where = task.line() == 0 ? "" : ", " + file + " line " + task.line();
    TypeSpec.Builder type =
        TypeSpec.classBuilder(task.name())
            .addJavadoc("A call to {@code $L}$L.\n", signature.label(), where)
            .addAnnotation(RuntimeNames.GENERATED) // coverage tools read each class file alone
            .addModifiers(STATIC, FINAL)
            .addTypeVariables(signature.typeVariables())
            .superclass(RuntimeNames.CALL);
    MethodSpec.Builder constructor =
        Methods.withParameters(MethodSpec.constructorBuilder(), signature)
            .varargs(signature.varargs());
    for (Plan.Variable argument : signature.parameters()) {
      type.addField(argument.type(), argument.name(), PRIVATE, FINAL);
      constructor.addStatement("this.$1L = $1L", argument.name());
    }
    boolean isVoid = signature.returnType().equals(TypeName.VOID);
    MethodSpec compute =
        MethodSpec.methodBuilder("compute")
            .addAnnotation(Override.class)
            .addModifiers(PROTECTED)
            .addParameter(RuntimeNames.WORKER, task.worker())
            .addExceptions(signature.thrown())
            .addCode(isVoid ? "$L;\n" : "result($L);\n", CodeWriter.expression(task.call()))
            .build();
    return type.addMethod(constructor.build()).addMethod(compute).build();
  }
}
