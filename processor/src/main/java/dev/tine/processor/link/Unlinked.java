package dev.tine.processor.link;

import java.io.IOException;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.objectweb.asm.MethodTooLargeException;

/** What the user is told when a class cannot be rewritten. */
final class Unlinked {
  private Unlinked() {}

  /**
   * For a class whose file is out of reach, as in a builder that keeps its output to itself. Its
   * methods are still right, but serial. Its scratch fields would be shared between threads.
   */
  static void report(Javac javac, TypeElement type, IOException cause) {
    String reason = "[link] This build does not let Tine rewrite class files (" + cause + "), so ";
    String remedy = ". Build with javac, Maven or Gradle.";
    for (Element member : type.getEnclosedElements()) {
      for (AnnotationMirror annotation : member.getAnnotationMirrors()) {
        switch (annotation.getAnnotationType().toString()) {
          case "dev.tine.Spawnable" ->
              print(javac, Diagnostic.Kind.WARNING, reason + member + " runs serially" + remedy);
          case "dev.tine.ThreadLocalScratch" ->
              print(javac, Diagnostic.Kind.ERROR, reason + member + " would be shared" + remedy);
          default -> {}
        }
      }
    }
  }

  static String describe(Exception failure) {
    if (failure instanceof MethodTooLargeException large) {
      return large.getMethodName()
          + " would pass the JVM's limit of 64 KB of code. Move part of it into a helper method.";
    }
    StackTraceElement[] trace = failure.getStackTrace();
    return failure + (trace.length == 0 ? "" : " (" + trace[0] + ")");
  }

  private static void print(Javac javac, Diagnostic.Kind kind, String message) {
    javac.environment().getMessager().printMessage(kind, message);
  }
}
