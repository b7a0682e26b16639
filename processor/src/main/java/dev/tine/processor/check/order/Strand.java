package dev.tine.processor.check.order;

import org.jspecify.annotations.Nullable;

/**
 * A stretch of the run in which nothing forks, joins, locks or unlocks.
 *
 * @param stamp the clock of the serial run
 * @param task the innermost spawned task that it is part of
 */
public record Strand(
    long stamp, @Nullable Frame frame, @Nullable Spawned task, @Nullable Locks locks) {}
