package dev.tine.runtime.scheduler;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a way into a large or seldom used part of the scheduler. HotSpot would compile that part
 * into each caller, the user's loops included, and again whenever a rare branch in it is first
 * taken. That takes a core from the first second of parallel work.
 *
 * <p>HotSpot heeds only the JDK's annotations, so the build makes the method too long to inline.
 */
@Target(ElementType.METHOD)
@interface NotInlined {}
