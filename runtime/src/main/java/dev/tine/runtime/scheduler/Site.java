package dev.tine.runtime.scheduler;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

/**
 * One loop in the user's source, known by the class of its body.
 *
 * <p>The JIT inlines a function only into a call that has met one or two classes, so code that all
 * loops share would make a virtual call for each index. A loop that has run for long enough
 * therefore gets a copy of the kernel's class to itself.
 */
@SuppressWarnings("ReferenceEquality") // Loaders are told apart by identity.
final class Site {
  /** Until then the JIT would not have compiled a copy anyway. */
  private static final int WARM_ITERATIONS = 1 << 16;

  private static final Kernel SHARED_KERNEL = new InnerLoops();

  /** Stands for all bodies whose class may outlive Tine's own, which they must not pin. */
  private static final Site FOREIGN = new Site(0);

  private static final ClassValue<Object> SITES =
      new ClassValue<>() {
        @Override
        protected Object computeValue(Class<?> body) {
          ClassLoader outer = Site.class.getClassLoader();
          while (outer != null) {
            outer = outer.getParent();
            if (outer == body.getClassLoader()) {
              return false;
            }
          }
          return new Site(WARM_ITERATIONS);
        }
      };

  final History history = new History(/* isLoop= */ true);

  /** Any caller, with no ordering: the iterations in a {@link Grain}'s piece, which is a hint. */
  long piece;

  // Any caller, with no ordering: a kernel has no state, and a second copy does no harm.
  private Kernel kernel = SHARED_KERNEL;
  private long untilWarm;

  private Site(long untilWarm) {
    this.untilWarm = untilWarm;
  }

  static Site of(Class<?> body) {
    return SITES.get(body) instanceof Site own ? own : FOREIGN;
  }

  Kernel kernelFor(long iterations) {
    long left = untilWarm;
    if (left > 0) {
      untilWarm = left - iterations;
      if (left <= iterations) {
        kernel = copyOfKernel();
      }
    }
    return kernel;
  }

  private static Kernel copyOfKernel() {
    try (InputStream file = Site.class.getResourceAsStream("InnerLoops.class")) {
      byte[] bytes = requireNonNull(file).readAllBytes();
      Class<?> copy = MethodHandles.lookup().defineHiddenClass(bytes, true).lookupClass();
      return (Kernel) copy.getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError refused) {
      return SHARED_KERNEL; // It is only slower.
    }
  }
}
