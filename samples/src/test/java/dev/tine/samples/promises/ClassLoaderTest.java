package dev.tine.samples.promises;

import static com.google.common.truth.Truth.assertThat;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.tine.runtime.Pool;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

/** A class loader that used Tine, scratch fields included, is collected after its work ends. */
@Promise
final class ClassLoaderTest {
  /** The pool's threads are kept alive, so they must have let go by themselves. */
  @Test
  void anApplicationIsCollectedWhileASharedTineWorksOn() throws Exception {
    assertThat(Jvm.run(List.of("-Dtine.workers=3"), Server.class, Application.class.getName()))
        .isEqualTo("100, collected");
  }

  @Test
  void anApplicationThatBringsItsOwnTineIsCollectedWithIt() throws Exception {
    assertThat(Jvm.run(List.of("-Dtine.workers=3"), Server.class, "dev.tine."))
        .isEqualTo("100, collected");
  }

  /** Its thread lives on, as a server's do. It takes the prefix of the classes to load apart. */
  static final class Server {
    public static void main(String[] arguments) throws Exception {
      Reference<ClassLoader> loader = deploy(arguments[0]);
      for (int i = 0; i < 150 && !loader.refersTo(null); i++) {
        Overlap.in(Pool.common(), () -> {}, () -> {}, () -> {});
        System.gc();
        LockSupport.parkNanos(MILLISECONDS.toNanos(100));
      }
      System.out.println(loader.refersTo(null) ? "collected" : "pinned");
    }

    private static Reference<ClassLoader> deploy(String prefix) throws Exception {
      ClassLoader loader = new Apart(prefix);
      Thread.currentThread().setContextClassLoader(loader);
      Object application =
          loader.loadClass(Application.class.getName()).getConstructor().newInstance();
      System.out.print(((Callable<?>) application).call() + ", ");
      Thread.currentThread().setContextClassLoader(null);
      return new WeakReference<>(loader);
    }
  }

  private static final class Apart extends ClassLoader {
    private final String prefix;

    Apart(String prefix) {
      this.prefix = prefix;
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      if (!name.startsWith(prefix) || findLoadedClass(name) != null) {
        return super.loadClass(name, resolve);
      }
      try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
        byte[] bytes = file.readAllBytes();
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException failure) {
        throw new ClassNotFoundException(name, failure);
      }
    }
  }
}
