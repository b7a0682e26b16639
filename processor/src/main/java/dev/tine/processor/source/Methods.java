package dev.tine.processor.source;

import com.palantir.javapoet.MethodSpec;
import dev.tine.processor.plan.Plan.Signature;

/** Fills in the heads of methods. */
final class Methods {
  private Methods() {}

  /** Everything but the modifiers. Varargs are left as the array that they are. */
  static MethodSpec.Builder named(String name, Signature signature) {
    return withParameters(MethodSpec.methodBuilder(name), signature)
        .addTypeVariables(signature.typeVariables())
        .returns(signature.returnType())
        .addExceptions(signature.thrown());
  }

  static MethodSpec.Builder withParameters(MethodSpec.Builder method, Signature signature) {
    signature
        .parameters()
        .forEach(parameter -> method.addParameter(parameter.type(), parameter.name()));
    return method;
  }
}
