/** What rewritten code calls: the probes, and serial versions of groups, loops and spawns. */
@NullMarked
package dev.tine.processor.check.tracking;

import org.jspecify.annotations.NullMarked;
