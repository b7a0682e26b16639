/**
 * The scheduler. It is public only so that generated code can call it: users call {@link
 * dev.tine.runtime.Tine} and {@link dev.tine.runtime.Pool}.
 *
 * <p>A recursion runs as plain code that tests {@link dev.tine.runtime.scheduler.Worker#ask}. When
 * that is set and {@code Pace} agrees, a group's calls go on a tape ({@code Calls}), whose later
 * part is offered as a {@code Slice} on the worker's {@code WorkDeque}. A {@code Thief} takes it,
 * and the owner helps it at a {@code Join}. The {@code Crew} says how many threads are awake, and
 * the {@code Watcher} notices what nobody announces: long calls and blocked threads.
 *
 * <p>Any call can overflow the stack or the heap, here too. So a step that others rely on is a run
 * of field writes with no call between them, placed after the calls that could fail.
 */
@NullMarked
package dev.tine.runtime.scheduler;

import org.jspecify.annotations.NullMarked;
