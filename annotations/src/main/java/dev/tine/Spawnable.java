package dev.tine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets neighbouring calls to {@code @Spawnable} methods, made by this method, run at the same time.
 * The method returns and throws what the serial code would.
 *
 * <p>The author promises two things. Calls to one method within a group touch different parts of
 * any array or linked structure that they write. And code that Tine cannot see and that returns a
 * value, such as a {@code Comparator}, is safe to call from several threads. Every other conflict
 * is a compile error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Spawnable {
  /**
   * How big a call is.
   *
   * @return an expression over parameters and fields, with no effects; by default, the method's
   *     only {@code int} or {@code long} parameter
   */
  String size() default "";

  /**
   * The least size at which a call forks.
   *
   * @return the size, or 0 to let the runtime pick the grain
   */
  long threshold() default 0;
}
