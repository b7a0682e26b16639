package dev.tine.processor.source;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tine.processor.plan.Code;
import dev.tine.processor.plan.Plan;
import dev.tine.processor.plan.Plan.Signature;
import java.util.List;

// static final class FibTask extends Call {
//   private final int n;
//
//   FibTask(int n) { this.n = n; }
//
//   @Override
//   protected void compute(Worker worker, ResultSlot result) { result.set(Fib.fib(n)); }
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
      FieldSpec.Builder field = FieldSpec.builder(argument.type(), argument.name(), PRIVATE);
      type.addField((task.inLoop() ? field : field.addModifiers(FINAL)).build());
      constructor.addStatement("this.$1L = $1L", argument.name());
    }
    type.addMethod(constructor.build());
    if (task.inLoop()) {
      type.addMethod(factory(task));
    }
    boolean isVoid = signature.returnType().equals(TypeName.VOID);
    String result = fresh("result", signature);
    MethodSpec compute =
        MethodSpec.methodBuilder("compute")
            .addAnnotation(Override.class)
            .addModifiers(PROTECTED)
            .addParameter(RuntimeNames.WORKER, fresh("worker", signature))
            .addParameter(RuntimeNames.RESULT_SLOT, result)
            .addExceptions(signature.thrown())
            .addCode(isVoid ? "$L;\n" : result + ".set($L);\n", CodeWriter.expression(task.call()))
            .build();
    return type.addMethod(compute).build();
  }

  // new FibTask(n - 1)
  static Code creation(Plan.Task task, List<Code> arguments) {
    String diamond = task.signature().typeVariables().isEmpty() ? "" : "<>";
    return Code.of("new ", task.name(), diamond, "(", Code.commas(arguments), ")");
  }

  // static Call of(Call spare, int n) {
  //   if (!(spare instanceof FibTask)) { return new FibTask(n); }
  //   ((FibTask) spare).n = n;
  //   return spare;
  // }
  private static MethodSpec factory(Plan.Task task) {
    Signature signature = task.signature();
    String spare = fresh("spare", signature);
    TypeName[] variables = signature.typeVariables().toArray(TypeName[]::new);
    TypeName self =
        variables.length == 0 ? task.name() : ParameterizedTypeName.get(task.name(), variables);
    List<Code> arguments = signature.parameters().stream().map(p -> Code.of(p.name())).toList();
    MethodSpec.Builder factory =
        MethodSpec.methodBuilder("of")
            .addJavadoc("Makes the call in a task that a long loop has finished with, if it can.\n")
            .addModifiers(STATIC)
            .addTypeVariables(signature.typeVariables())
            .returns(RuntimeNames.CALL)
            .addParameter(RuntimeNames.CALL, spare)
            .beginControlFlow("if (!($L instanceof $T))", spare, task.name())
            .addCode("return $L;\n", CodeWriter.expression(creation(task, arguments)))
            .endControlFlow();
    for (Plan.Variable argument : signature.parameters()) {
      factory.addStatement("(($1T) $2L).$3L = $3L", self, spare, argument.name());
    }
    if (variables.length > 0) {
      factory.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "$S", "unchecked")
              .build());
    }
    factory.addStatement("return $L", spare);
    return Methods.withParameters(factory, signature).varargs(signature.varargs()).build();
  }

  private static String fresh(String wanted, Signature signature) {
    NameAllocator names = new NameAllocator();
    signature.parameters().forEach(parameter -> names.newName(parameter.name()));
    return names.newName(wanted);
  }
}
