package dev.tine;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives each thread its own value of a private field, made by the field's initialiser on first use.
 *
 * <p>After any {@link Spawnable} call the field holds some thread's leftovers, so write before you
 * read. Carrying data in it across such a call, or out of one, is a compile error.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.FIELD)
public @interface ThreadLocalScratch {}
