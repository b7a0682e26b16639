package dev.tine.processor.link;

import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;

/**
 * The compiler behind a processing environment, and the workarounds needed to reach it.
 *
 * @param environment javac's own, with no build tool's wrapper; generated source must still go
 *     through the wrapped one, which is how the tool learns of it
 */
public record Javac(ProcessingEnvironment environment, JavacTask task, Trees trees) {
  private static final int MOST_WRAPPERS = 8;

  /** Empty under a compiler that is not javac, such as ecj. */
  public static Optional<Javac> behind(ProcessingEnvironment given) {
    ProcessingEnvironment environment = given;
    for (int wrappers = 0; wrappers < MOST_WRAPPERS; wrappers++) {
      try {
        return Optional.of(
            new Javac(environment, JavacTask.instance(environment), Trees.instance(environment)));
      } catch (IllegalArgumentException notJavacsOwn) {
        try {
          environment =
              Proxy.isProxyClass(environment.getClass())
                  ? unwrapIntellij(environment)
                  : unwrapGradle(environment);
        } catch (ReflectiveOperationException | RuntimeException notAWrapper) {
          break;
        }
      } catch (NoClassDefFoundError noCompilerModule) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Gradle's incremental mode wraps the environment, and offers no accessor for the original. */
  private static ProcessingEnvironment unwrapGradle(ProcessingEnvironment wrapper)
      throws ReflectiveOperationException {
    Field delegate = wrapper.getClass().getDeclaredField("delegate");
    delegate.setAccessible(true);
    return (ProcessingEnvironment) delegate.get(wrapper);
  }

  /** IntelliJ's builder passes a proxy, and publishes a method that undoes it. */
  private static ProcessingEnvironment unwrapIntellij(ProcessingEnvironment proxy)
      throws ReflectiveOperationException {
    return (ProcessingEnvironment)
        Class.forName(
                "org.jetbrains.jps.javac.APIWrappers", true, proxy.getClass().getClassLoader())
            .getMethod("unwrap", Class.class, Object.class)
            .invoke(null, ProcessingEnvironment.class, proxy);
  }
}
