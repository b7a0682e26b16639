package dev.tine.samples.promises;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;

/** Marks the tests of one promise. A broken promise is often a hang, so each has a time limit. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Tag("promise")
@Timeout(value = 50, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@interface Promise {}
