package dev.tine.processor.plan;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeVariableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is generated for one top-level class.
 *
 * @param host the user's class
 * @param generated the class to write beside it
 * @param file the name of the user's source file
 */
public record Plan(
    ClassName host,
    ClassName generated,
    String file,
    List<Forking> methods,
    List<Task> tasks,
    List<StandIn> standIns) {

  /** A parameter or a field. */
  public record Variable(TypeName type, String name) {}

  /**
   * An annotated method seen from outside its class.
   *
   * @param label how a reader would name it: {@code Fib.fib(int)}
   * @param typeVariables those of the classes around it, then its own
   * @param parameters starts with the receiver, if there is one
   */
  public record Signature(
      String label,
      List<TypeVariableName> typeVariables,
      List<Variable> parameters,
      boolean varargs,
      TypeName returnType,
      List<TypeName> thrown) {}

  /**
   * The forking version of an annotated method.
   *
   * @param name its name in the generated class, which has no overloads
   * @param worker the name of the parameter that it gains
   */
  public record Forking(
      MethodRef original,
      int line,
      String name,
      Signature signature,
      String worker,
      List<Code> body,
      @Nullable Cutoff cutoff,
      List<Range> ranges) {}

  /**
   * The class whose instance stands for all calls of a counted loop, and the method that makes one.
   *
   * @param signature the method's, up to the index and the worker; its parameters are the fields
   */
  public record Range(
      ClassName name,
      String method,
      Signature signature,
      Variable index,
      String worker,
      int line,
      List<Code> body) {}

  /** The test for an explicit threshold, as a method called {@code name}. */
  public record Cutoff(String name, Code size, long threshold) {}

  /**
   * The class whose instances are waiting calls to one method.
   *
   * @param line the method's line, or 0 if it is in another file
   * @param call the call, in terms of the signature's parameters
   * @param inLoop whether any loop makes such calls
   */
  public record Task(ClassName name, Signature signature, int line, Code call, boolean inLoop) {}
}
