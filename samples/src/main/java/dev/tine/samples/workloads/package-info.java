/** Each sample's input, and its hand-written rivals. */
@NullMarked
package dev.tine.samples.workloads;

import org.jspecify.annotations.NullMarked;
