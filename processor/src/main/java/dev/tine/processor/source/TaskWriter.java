package dev.tine.processor.source;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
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
        holder(task.name(), signature, /* isFinal= */ !task.inLoop())
            .addJavadoc("A call to {@code $L}$L.\n", signature.label(), where)
            .superclass(RuntimeNames.CALL);
    if (task.inLoop()) {
      type.addMethod(factory(task));
    }
    String result = fresh("result", signature);
    return type.addMethod(
            compute(signature, CodeWriter.expression(task.call()), result)
                .addParameter(RuntimeNames.WORKER, fresh("worker", signature))
                .addParameter(RuntimeNames.RESULT_SLOT, result)
                .addExceptions(signature.thrown())
                .build())
        .build();
  }

  /** A class with a field for each parameter, and a constructor that sets them. */
  static TypeSpec.Builder holder(ClassName name, Signature signature, boolean isFinal) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addAnnotation(RuntimeNames.GENERATED) // coverage tools read each class file alone
            .addModifiers(STATIC, FINAL)
            .addTypeVariables(signature.typeVariables());
    MethodSpec.Builder constructor =
        Methods.withParameters(MethodSpec.constructorBuilder(), signature)
            .varargs(signature.varargs());
    for (Plan.Variable argument : signature.parameters()) {
      FieldSpec.Builder field = FieldSpec.builder(argument.type(), argument.name(), PRIVATE);
      type.addField((isFinal ? field.addModifiers(FINAL) : field).build());
      constructor.addStatement("this.$1L = $1L", argument.name());
    }
    return type.addMethod(constructor.build());
  }

  /** Still without its parameters, of which {@code result} names the slot. */
  static MethodSpec.Builder compute(Signature signature, CodeBlock call, String result) {
    MethodSpec.Builder compute =
        MethodSpec.methodBuilder("compute").addAnnotation(Override.class).addModifiers(PROTECTED);
    return signature.returnType().equals(TypeName.VOID)
        ? compute.addCode("$L;\n", call)
        : compute.addCode("$L.set($L);\n", result, call);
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
    TypeName self = ownType(task.name(), signature);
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
    if (!signature.typeVariables().isEmpty()) {
      factory.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "$S", "unchecked")
              .build());
    }
    factory.addStatement("return $L", spare);
    return Methods.withParameters(factory, signature).varargs(signature.varargs()).build();
  }

  /** A generated class, with its own type variables as its arguments. */
  static TypeName ownType(ClassName name, Signature signature) {
    TypeName[] variables = signature.typeVariables().toArray(TypeName[]::new);
    return variables.length == 0 ? name : ParameterizedTypeName.get(name, variables);
  }

  static String fresh(String wanted, Signature signature) {
    NameAllocator names = new NameAllocator();
    signature.parameters().forEach(parameter -> names.newName(parameter.name()));
    return names.newName(wanted);
  }
}
